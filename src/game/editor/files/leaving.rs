//! Leaving the pack that is being edited: for the list, for another, or by quitting.

use bevy::prelude::*;

use super::opening::{begin, read_document};
use super::question::{Leave, Problem, ask};
use super::recovery::drop_recovery_copy;
use crate::game::core::{Dropped, Go, Notify, Phrase, Quitting, Screen};
use crate::game::data::Words;
use crate::game::editor::state::Session;
use crate::game::platform::{Awaited, StartJob};
use crate::pack::is_pack_file;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave)
        .add_observer(hold_quitting)
        .add_observer(take_dropped);
}

fn hold_quitting(mut quitting: On<Quitting>, mut commands: Commands, _: If<Res<Session>>) {
    quitting.is_held = true;
    commands.trigger(Leave::Quit);
}

fn take_dropped(
    mut dropped: On<Dropped>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) {
    if (session.is_some() || *screen == Screen::Packs) && is_pack_file(&dropped.file) {
        dropped.is_taken = true;
        commands.trigger(Leave::Open(dropped.file.clone(), 0));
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
