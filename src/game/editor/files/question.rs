//! What the designer is asked before work could be lost.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::core::Dialog;
use crate::pack::{Clash, Document, RecoveryCopy};

/// The ways out of the pack being edited. Each asks first if there is unsaved work.
#[derive(Event, Clone, Debug)]
pub enum Leave {
    /// To the list of packs.
    Close,
    /// Edits another file, at this level.
    Open(PathBuf, usize),
    Quit,
}

#[derive(Resource)]
pub struct Question {
    pub problem: Problem,
    /// What the designer was about to do.
    pub then: Option<Leave>,
}

pub enum Problem {
    Unsaved,
    /// There are no clashes to name if the file cannot be read.
    ChangedOnDisk(Vec<Clash>),
    ReadOnly,
    NotSaved(String),
    /// An earlier run left this work in a recovery copy.
    LeftOver {
        work: Box<Document>,
        copy: RecoveryCopy,
    },
}

pub fn ask(problem: Problem, then: Option<Leave>, commands: &mut Commands) {
    commands.insert_resource(Question { problem, then });
    commands.set_state(Dialog::Question);
}
