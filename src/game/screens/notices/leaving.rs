//! Quitting, which asks first if there is progress that could not be saved.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::game::core::{Dialog, Frame, Go, Phrase, Quitting};
use crate::game::data::{ExportProgress, Exported, SavedProgress, Words, save_now};
use crate::game::input::Intent;
use crate::game::platform::Page;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let exported = resource_changed::<Exported>;
    app.add_systems(
        Update,
        (
            close_window.in_set(Frame::React),
            guard_page.in_set(Frame::React),
            view(Dialog::Unsaved, Layer::Dialog, exported, draw),
        ),
    )
    .add_observer(|go: On<Go>, mut commands: Commands| {
        if matches!(*go, Go::Quit) {
            commands.queue(ask_or_quit);
        }
    })
    .add_observer(|_: On<QuitAnyway>, mut commands: Commands| {
        commands.set_state(Dialog::None);
        commands.queue(quit);
    });
}

#[derive(Event, Clone, Debug)]
struct QuitAnyway;

fn close_window(mut commands: Commands, mut requests: MessageReader<WindowCloseRequested>) {
    if requests.read().count() > 0 {
        commands.trigger(Go::Quit);
    }
}

/// Only the browser may ask as a tab closes. If the player then stays, that counts as a request to close the window.
fn guard_page(page: If<Res<Page>>, progress: Res<SavedProgress>, mut is_guarded: Local<bool>) {
    if std::mem::replace(&mut *is_guarded, progress.is_failing()) != progress.is_failing() {
        (page.guard_leaving)(progress.is_failing());
    }
}

fn ask_or_quit(world: &mut World) {
    if !save_now(world) {
        world.insert_resource(Exported::default());
        world.trigger(Go::Open(Dialog::Unsaved));
    } else if !world.contains_resource::<Page>() {
        quit(world);
    }
}

fn quit(world: &mut World) {
    let mut quitting = Quitting::default();
    world.trigger_ref(&mut quitting);
    if !quitting.is_held {
        world.write_message(AppExit::Success);
    }
}

fn draw(words: Res<Words>, exported: Res<Exported>, page: Option<Res<Page>>) -> Element {
    let sentence = exported.0.clone().unwrap_or(Phrase::new("unsaved-why"));
    let stay = button(words.get("unsaved-stay"), Intent::Back).flat();
    let quit = button(words.get("unsaved-quit"), QuitAnyway).flat();
    let export = button(words.get("export-progress"), ExportProgress).primary();
    let answers = [stay].into_iter().chain(page.is_none().then_some(quit));
    question_dialog(
        (words.get("unsaved"), words.say(&sentence)),
        answers.chain([export]),
    )
}
