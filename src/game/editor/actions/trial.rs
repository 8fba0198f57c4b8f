//! One key between editing a level and playing it.

use bevy::prelude::*;

use crate::game::core::{Frame, Go, Screen, on_top};
use crate::game::data::{LevelAddress, Source};
use crate::game::editor::files::Leave;
use crate::game::editor::state::Session;
use crate::game::input::{FLIP_KEY, KeyPress};
use crate::game::level::{Origin, Stage, Start};

pub(super) fn plugin(app: &mut App) {
    let reloaded = in_state(Screen::Play).and_then(resource_exists_and_changed::<Session>);
    app.add_systems(Update, follow_reload.run_if(reloaded).in_set(Frame::React))
        .add_observer(play)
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
        theme: session.theme(),
        origin: Origin::Editor,
        resumes: false,
    }));
}

fn follow_reload(mut commands: Commands, session: Res<Session>, stage: Res<Stage>) {
    if matches!(stage.origin, Origin::Editor) && stage.level != *session.level() {
        commands.trigger(Try);
    }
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
