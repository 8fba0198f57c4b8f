//! One key between editing a level and playing it.

use bevy::prelude::*;

use crate::game::core::{Frame, Go, Screen, on_top};
use crate::game::data::{LevelAddress, Source};
use crate::game::editor::files::Leave;
use crate::game::editor::state::Session;
use crate::game::input::{FLIP_KEY, KeyPress};
use crate::game::level::{Origin, Stage, Start};

pub(super) fn plugin(app: &mut App) {
    let reloaded = in_state(Screen::Play).and_then(resource_exists::<Session>);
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
    commands.trigger(Start(trial_stage(&session)));
}

pub fn trial_stage(session: &Session) -> Stage {
    let (pack, level) = (session.document().head(), session.level());
    Stage {
        pack_id: pack.id.clone(),
        level: level.clone(),
        country: session.country(),
        origin: Origin::Editor,
        resumes: false,
    }
}

fn follow_reload(
    mut commands: Commands,
    (session, stage): (Res<Session>, Res<Stage>),
    screen: Res<State<Screen>>,
) {
    // A reported try may have just been opened on a board that the level no longer has.
    let is_trial = matches!(stage.origin, Origin::Editor) && !screen.is_changed();
    let differs = || stage.level != *session.level() || stage.country != session.country();
    if is_trial && session.is_changed() && differs() {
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
