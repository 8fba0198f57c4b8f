//! What the puzzle on stage tells the frame about itself.

use bevy::prelude::*;

use crate::game::core::Phrase;

/// Each puzzle sets it as its level opens.
#[derive(Resource, Default)]
pub struct Manner {
    /// The message that heads a win.
    pub won: &'static str,
    /// For the pause menu.
    pub rules: Vec<Phrase>,
    /// The rules that this board uses, the most basic first, as the message `lesson` names them.
    pub lessons: Vec<&'static str>,
    /// How many tracks a line takes, where that is more than one.
    pub gauge: Option<usize>,
    /// Whether it has the pencil, rehearsal and the review, and its board stays in view beside the award.
    pub can_be_studied: bool,
}

impl Manner {
    /// For a puzzle with one rule, and nothing more.
    pub fn plain(won: &'static str, rule: &'static str) -> Self {
        let rules = vec![Phrase::new(rule)];
        Self {
            won,
            rules,
            ..default()
        }
    }
}
