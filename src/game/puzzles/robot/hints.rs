//! The ladder of hints: a piece of the path, then the program's shape, and only then its text.

use bevy::prelude::*;

use super::in_play::InPlay;
use crate::game::core::{Frame, Phrase, Screen, Sound};
use crate::game::data::{Save, Words};
use crate::game::level::{Banner, Recording, Stage};
use crate::game::platform::{Awaited, StartJob};
use crate::report::Recorder;
use crate::robot::{self, Hint, PathPiece};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Hints>.or_eager(resource_changed::<Words>);
    let explain = explain.run_if(resource_exists::<Hints>.and_then(changed));
    app.add_systems(Update, explain.in_set(Frame::React));
}

/// Those taken so far, in order.
#[derive(Resource, Default)]
pub struct Hints(Vec<Hint>);

impl Hints {
    pub fn are_taken(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn path(&self) -> Option<&PathPiece> {
        match self.0.first()? {
            Hint::Path(piece) => Some(piece),
            _ => None,
        }
    }

    /// As much of the solution as has been given away.
    pub fn program(&self) -> Option<&str> {
        match self.0.last()? {
            Hint::Path(_) => None,
            Hint::Shape(text) | Hint::Text(text) => Some(text),
        }
    }
}

/// The ladder comes from a run of the solution, which may take a million steps.
pub fn ask(mut commands: Commands, level: Res<InPlay>) {
    let level = level.0.clone();
    let ladder = move || {
        robot::ladder(
            &level.field,
            level.grey,
            &level.solution.unwrap_or_default(),
        )
    };
    let climb = |ladder, world: &mut World| {
        world.commands().run_system_cached_with(climb, ladder);
        world.flush();
    };
    (commands.job(ladder, climb)).insert((Awaited, DespawnOnExit(Screen::Play)));
}

fn climb(
    In(mut ladder): In<Vec<Hint>>,
    mut commands: Commands,
    mut hints: ResMut<Hints>,
    stage: Res<Stage>,
    mut recording: Recording,
) {
    if ladder.is_empty() {
        return commands.insert_resource(Banner(Some(Phrase::new("survey-no-hint"))));
    }
    ladder.truncate(hints.0.len() + 1);
    hints.0 = ladder;
    recording.note(Recorder::hint);
    let place = stage.place();
    commands.save_progress(move |progress| progress.note_help(&place));
    commands.write_message(Sound(Effect::Hint));
}

fn explain(hints: Res<Hints>, words: Res<Words>, mut banner: ResMut<Banner>) {
    if let Some(hint) = hints.0.last() {
        banner.0 = Some(Phrase::verbatim(words.explainer().robot_hint(hint)));
    }
}
