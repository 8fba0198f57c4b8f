//! What is kept of a level until it is won.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    /// The first `done` are made; the rest were undone, and can be redone.
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(default)]
    pub done: usize,
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    pub marks: Marks,
    /// Whether there has been a hint, in this try or an earlier one.
    #[serde(default)]
    pub(super) helped: bool,
}

impl Unfinished {
    pub(super) fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.marks.is_empty() && !self.helped
    }
}

/// The player's own notes on a board's lines, each named by its leftmost column from 0. Nothing checks them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marks {
    pub crossed_out: BTreeSet<usize>,
    pub pencilled: BTreeMap<usize, u32>,
}

impl Marks {
    /// Crosses a line out, or takes its cross away.
    pub fn toggle_cross(&mut self, line: usize) {
        if !self.crossed_out.remove(&line) {
            self.crossed_out.insert(line);
        }
    }

    /// Writes a number under a line, or rubs it out.
    pub fn pencil(&mut self, line: usize, number: Option<u32>) {
        match number {
            Some(number) => self.pencilled.insert(line, number),
            None => self.pencilled.remove(&line),
        };
    }

    pub fn is_empty(&self) -> bool {
        self.crossed_out.is_empty() && self.pencilled.is_empty()
    }
}
