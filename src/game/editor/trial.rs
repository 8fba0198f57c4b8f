//! One key between editing a level and playing it.

use bevy::prelude::*;

use super::files::Leave;
use super::session::Session;
use crate::game::input::KeyPress;
use crate::game::packs::{Source, Stop};
use crate::game::progression::{Go, Origin, Stage, Start, theme};
use crate::game::state::{Screen, on_top};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_observer(flip_to_play.run_if(on_top(Screen::Editor)))
        .add_observer(flip_to_edit.run_if(on_top(Screen::Play)));
}

/// Not a letter, so that it also works while typing a name or a robot's program.
pub const FLIP_KEY: &str = "F4";

/// Plays the level at hand as it stands, saved or not.
#[derive(Event, Clone, Debug)]
pub struct Try;

fn play(_: On<Try>, mut commands: Commands, mut session: ResMut<Session>) {
    session.end_gesture();
    let (pack, level) = (session.document().head(), session.level());
    commands.trigger(Start(Stage {
        pack_id: pack.id.clone(),
        level: level.clone(),
        theme: theme(pack.theme.as_deref(), &level.content),
        origin: Origin::Editor,
        resumes: false,
    }));
}

fn flip_to_play(key: On<KeyPress>, mut commands: Commands) {
    if key.name == FLIP_KEY {
        commands.trigger(Try);
    }
}

/// It also opens any level of the player's own packs.
fn flip_to_edit(key: On<KeyPress>, mut commands: Commands, stage: Res<Stage>) {
    match &stage.origin {
        _ if key.name != FLIP_KEY => {}
        Origin::Editor => commands.trigger(Go::Back),
        Origin::Pack(Stop {
            source: Source::File(file),
            index,
        }) => commands.trigger(Leave::Open(file.clone(), *index)),
        _ => {}
    }
}
