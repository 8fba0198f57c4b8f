//! Messages for the edge of the window.

use bevy::prelude::*;

use super::phrase::Phrase;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Notice {
    pub phrase: Phrase,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Done,
    /// With the name of its icon.
    Remark(&'static str),
    Warning,
}

/// What this notice said is no longer so.
#[derive(Event)]
pub struct Outdated(pub Phrase);

pub trait Notify {
    fn notify(&mut self, notice: Notice);

    /// Says that something has been done.
    fn tell(&mut self, phrase: Phrase) {
        let tone = Tone::Done;
        self.notify(Notice { phrase, tone });
    }

    /// Says why something is as it is.
    fn explain(&mut self, symbol: &'static str, phrase: Phrase) {
        let tone = Tone::Remark(symbol);
        self.notify(Notice { phrase, tone });
    }

    /// Says that something went wrong.
    fn warn(&mut self, phrase: Phrase) {
        let tone = Tone::Warning;
        self.notify(Notice { phrase, tone });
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
