//! One key between editing a level and playing it.

use bevy::prelude::*;

use super::files::Leave;
use super::session::Session;
use crate::game::core::{Go, Screen, on_top};
use crate::game::data::{LevelAddress, Source};
use crate::game::input::{FLIP_KEY, KeyPress};
use crate::game::level::{Origin, Stage, Start, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_observer(flip_to_play.run_if(on_top(Screen::Editor)))
        .add_observer(flip_to_edit.run_if(on_top(Screen::Play)));
}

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
        Origin::Pack(LevelAddress {
            source: Source::File(file),
            index,
        }) => commands.trigger(Leave::Open(file.clone(), *index)),
        _ => {}
    }
}
