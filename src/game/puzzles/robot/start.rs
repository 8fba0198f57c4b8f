//! Starting, restarting and leaving a robot level. It has no energy, so its par stands in the log.

use bevy::prelude::*;

use super::draft::{Draft, Version};
use super::hints::Hints;
use super::in_play::InPlay;
use super::playback::{Drive, Playback};
use super::{draft, playback};
use crate::game::core::{Dialog, Phase, Screen};
use crate::game::data::{Save, SavedProgress};
use crate::game::input::Intent;
use crate::game::level::{Manner, Recording, Showing, Stage};
use crate::pack::Content;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), set_up)
        .add_systems(OnExit(Screen::Play), (draft::save, clear_away).chain())
        .add_observer(restart.run_if(resource_exists::<InPlay>));
}

/// The draft of the robot level that was left last.
#[derive(Resource)]
struct LastDraft(Draft);

fn set_up(
    mut commands: Commands,
    stage: Res<Stage>,
    progress: Res<SavedProgress>,
    last: Option<Res<LastDraft>>,
    showing: Option<Res<Showing>>,
    mut recording: Recording,
) {
    if let Content::Robot(level) = stage.level.content.clone() {
        stage.log_start(level.bytes);
        let mut draft = Draft::open(&stage, &progress);
        if let Some(last) = last {
            draft.take_up(&last.0);
        }
        if let Some(text) = showing.as_ref().map(|it| it.moves.clone()) {
            draft.write(Version { text, caret: 0 });
        }
        recording.note(|_| ());
        commands.insert_resource(draft);
        commands.insert_resource(Playback::new(&level.field));
        commands.insert_resource(InPlay(level));
        commands.insert_resource(Hints::default());
        commands.insert_resource(Manner::plain("won-robot", "rules-robot"));
        // Someone else's program is watched as the player's own is.
        if showing.is_some() {
            commands.set_state(Phase::Playing);
            commands.run_system_cached_with(playback::drive, Drive::RunOrPause);
        }
    }
}

fn clear_away(mut commands: Commands) {
    commands.remove_resource::<InPlay>();
    commands.queue(|world: &mut World| {
        if let Some(draft) = world.remove_resource::<Draft>() {
            world.insert_resource(LastDraft(draft));
        }
    });
    commands.remove_resource::<Hints>();
    commands.remove_resource::<Playback>();
}

/// The robot goes back. The program stays, and so do the hints that may have shaped it.
fn restart(
    intent: On<Intent>,
    mut commands: Commands,
    stage: Res<Stage>,
    level: Res<InPlay>,
    dialog: Res<State<Dialog>>,
) {
    if *intent == Intent::Restart && matches!(dialog.get(), Dialog::None | Dialog::Pause) {
        stage.log_start(level.bytes);
        let place = stage.place();
        commands.save_progress(move |progress| progress.look_at(&place));
        commands.run_system_cached(playback::reset);
        commands.set_state(Dialog::None);
        commands.set_state(Phase::Playing);
    }
}
