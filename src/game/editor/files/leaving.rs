//! Closing the pack, opening another, and quitting.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::opening::{begin, read_document};
use super::question::{Leave, Problem, ask};
use super::recovery::drop_recovery_copy;
use crate::game::core::{Frame, Go, Notify, Phrase, Screen};
use crate::game::data::{OpenFile, Words, import_progress};
use crate::game::editor::state::Session;
use crate::game::platform::{Awaited, StartJob};
use crate::pack::is_pack_file;
use crate::save::progress_in;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (close_window, accept_drops).in_set(Frame::React))
        .add_observer(leave)
        .add_observer(|go: On<Go>, mut commands: Commands| {
            if matches!(*go, Go::Quit) {
                commands.trigger(Leave::Quit);
            }
        });
}

fn close_window(mut commands: Commands, mut requests: MessageReader<WindowCloseRequested>) {
    if requests.read().count() > 0 {
        commands.trigger(Leave::Quit);
    }
}

fn accept_drops(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let (file, path) = (path_buf.clone(), path_buf.clone());
            let edits = (session.is_some() || *screen == Screen::Packs) && is_pack_file(&file);
            let open = move |progress, world: &mut World| match progress {
                Some(found) => import_progress(&file, found, world),
                None if edits => world.trigger(Leave::Open(file, 0)),
                None => world.trigger(OpenFile { file, play: true }),
            };
            commands.job(move || progress_in(&path), open);
        }
    }
}

fn leave(leave: On<Leave>, mut commands: Commands, session: Option<Res<Session>>) {
    match session.is_some_and(|session| session.document().is_dirty()) {
        true => ask(Problem::Unsaved, Some(leave.clone()), &mut commands),
        false => commands.run_system_cached_with(depart, leave.clone()),
    }
}

/// Leaves with no further question.
pub fn depart(In(leave): In<Leave>, mut commands: Commands, words: Res<Words>) {
    match leave {
        Leave::Close => commands.trigger(Go::To(Screen::Packs)),
        Leave::Quit => {
            commands.queue(drop_recovery_copy);
            commands.write_message(AppExit::Success);
        }
        Leave::Open(file, index) => {
            let language = words.language();
            let opened = move |document, world: &mut World| match document {
                Ok(document) => begin(document, index, world),
                Err(fault) => world.warn(Phrase::new("editor-unreadable").with("fault", fault)),
            };
            commands
                .job(move || read_document(&file, language), opened)
                .insert(Awaited);
        }
    }
}
