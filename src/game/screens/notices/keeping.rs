//! Asks a browser to keep the save, and tells the player, once, if it may still be cleared.

use bevy::prelude::*;

use crate::game::core::{Dialog, Frame, Go, Phase, Phrase, Screen, is_changing, on_top};
use crate::game::data::{ExportProgress, Exported, ProgressFrozen, Save, SavedProgress, Words};
use crate::game::input::Intent;
use crate::game::platform::{MayBeCleared, Page};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    // Some browsers put the request to the player, so it too waits for a pause, and for something to keep.
    let is_due = || {
        (on_top(Phase::Won))
            .or_else(on_top(Screen::Map))
            .or_else(on_top(Screen::Title))
            .and_then(not(is_changing))
            .and_then(has_progress)
    };
    let (ask, exported) = (
        |page: Res<Page>| (page.ask_to_keep)(),
        resource_changed::<Exported>,
    );
    app.add_systems(
        Update,
        (
            (
                ask.run_if((resource_exists::<Page>.and_then(is_due())).and_then(run_once)),
                tell.run_if(resource_exists::<MayBeCleared>.and_then(is_due())),
            )
                .in_set(Frame::Animate),
            view(Dialog::Keeping, Layer::Dialog, exported, draw),
        ),
    );
}

fn has_progress(progress: Res<SavedProgress>, frozen: Res<ProgressFrozen>) -> bool {
    progress.has_begun() && !frozen.0
}

fn tell(mut commands: Commands, progress: Res<SavedProgress>) {
    const NAME: &str = "may be cleared";
    if !progress.was_shown(NAME) {
        commands.save_progress(|progress| progress.note_shown(NAME));
        commands.insert_resource(Exported::default());
        commands.trigger(Go::Open(Dialog::Keeping));
    }
}

fn draw(words: Res<Words>, exported: Res<Exported>, when: Res<MayBeCleared>) -> Element {
    let why = Phrase::new(match *when {
        MayBeCleared::WhenUnvisited => "keeping-unvisited",
        MayBeCleared::InAFrame => "keeping-in-frame",
    });
    let sentence = words.say(exported.0.as_ref().unwrap_or(&why));
    let export = button(words.get("export-progress"), ExportProgress).flat();
    let go_on = button(words.get("continue"), Intent::Back).primary();
    question_dialog((words.get("keeping"), sentence), [export, go_on])
}
