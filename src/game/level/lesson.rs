//! A rule is taught in a line, in whatever pack the player first meets it, until a level with it is won.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::manner::Manner;
use super::stage::{Origin, Stage};
use crate::game::core::{Phase, Phrase};
use crate::game::data::{Save, SavedProgress, Words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Celebrating), note_learnt);
}

/// Any more wait for a later level.
const MOST_AT_ONCE: usize = 2;
/// In characters: what the banner holds on a phone.
const ROOM: usize = 165;

#[derive(SystemParam)]
pub(super) struct Lessons<'w> {
    manner: Res<'w, Manner>,
    stage: Res<'w, Stage>,
    progress: Res<'w, SavedProgress>,
}

fn key_of(rule: &str) -> String {
    format!("lesson-{rule}")
}

impl Lessons<'_> {
    fn due(&self) -> impl Iterator<Item = &'static str> {
        let is_trial = matches!(self.stage.origin, Origin::Editor);
        let is_new = move |rule: &&str| !is_trial && !self.progress.was_shown(&key_of(rule));
        self.manner
            .lessons
            .iter()
            .copied()
            .filter(is_new)
            .take(MOST_AT_ONCE)
    }

    /// The lesson and the level's note. If both do not fit, the note takes over at the first move.
    pub fn with_note(&self, has_moved: bool, words: &Words) -> Option<String> {
        let lesson = |rule: &str| words.say(&Phrase::new("lesson").with("rule", rule.to_owned()));
        let lesson = Vec::from_iter(self.due().map(lesson)).join(" ");
        let note = words
            .text(self.stage.level.note.as_ref())
            .unwrap_or_default();
        // The two may be in different languages.
        let gap = if lesson.is_empty() || note.is_empty() {
            ""
        } else {
            " · "
        };
        let said = match format!("{lesson}{gap}{note}") {
            both if both.chars().count() <= ROOM || gap.is_empty() => both,
            _ if has_moved => note,
            _ => lesson,
        };
        Some(said.trim().to_owned()).filter(|said| !said.is_empty())
    }
}

fn note_learnt(mut commands: Commands, lessons: Lessons) {
    for key in lessons.due().map(key_of) {
        commands.save_progress(move |progress| progress.note_shown(&key));
    }
}
