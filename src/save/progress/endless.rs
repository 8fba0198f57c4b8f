//! A run of endless boards.

use serde::{Deserialize, Serialize};

use super::place::Place;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Endless {
    pub run: Run,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<Deal>,
}

/// The board that waits to be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    pub place: Place,
    pub difficulty: u8,
}

/// Boards won in a row, with none passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub current: u32,
    pub best: u32,
}

impl Endless {
    pub fn waits_for(&self, place: &Place) -> bool {
        self.deal.as_ref().is_some_and(|deal| deal.place == *place)
    }

    /// Passing over a board that was not won ends the run.
    pub fn deal(&mut self, deal: Deal) {
        if self.deal.replace(deal).is_some() {
            self.run.current = 0;
        }
    }

    pub fn win(&mut self) {
        self.deal = None;
        self.run.current = self.run.current.saturating_add(1);
        self.run.best = self.run.best.max(self.run.current);
    }
}
