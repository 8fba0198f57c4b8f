//! Messages for the edge of the window.

use bevy::prelude::*;

use super::phrase::Phrase;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Notice {
    pub phrase: Phrase,
    pub is_warning: bool,
}

/// What this notice said is no longer so.
#[derive(Event)]
pub struct Outdated(pub Phrase);

pub trait Notify {
    fn notify(&mut self, notice: Notice);

    /// Says that something has been done.
    fn tell(&mut self, phrase: Phrase) {
        let is_warning = false;
        self.notify(Notice { phrase, is_warning });
    }

    /// Says that something went wrong.
    fn warn(&mut self, phrase: Phrase) {
        let is_warning = true;
        self.notify(Notice { phrase, is_warning });
    }
}

impl Notify for Commands<'_, '_> {
    fn notify(&mut self, notice: Notice) {
        self.trigger(notice);
    }
}

impl Notify for World {
    fn notify(&mut self, notice: Notice) {
        self.trigger(notice);
    }
}
