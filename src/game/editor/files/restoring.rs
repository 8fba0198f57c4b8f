//! Offers the work that an earlier run left unsaved.

use serde::{Deserialize, Serialize};
use std::path::PathBuf;

use bevy::prelude::*;

use super::opening::begin;
use super::question::{Leave, Problem, Question, ask};
use super::recovery::{Recovery, drop_recovery_copy, throw_away};
use crate::game::core::{Dialog, LOADED, Launch, Screen};
use crate::game::data::PlayerHome;
use crate::game::editor::state::Session;
use crate::game::platform::{Awaited, StartJob};
use crate::opening::Opening;
use crate::pack::{Document, RecoveryCopy};

pub(super) fn plugin(app: &mut App) {
    let end_session = |mut commands: Commands| commands.remove_resource::<Session>();
    let starts_at_rest =
        |launch: Res<Launch>| matches!(launch.0, Opening::Title | Opening::Editor(Some(_)));
    app.add_systems(LOADED, offer.run_if(starts_at_rest))
        .add_systems(
            OnEnter(Screen::Packs),
            (drop_recovery_copy, end_session, offer).chain(),
        )
        .add_observer(reopen)
        .add_observer(|choice: On<LeftOverChoice>, mut commands: Commands| {
            commands.run_system_cached_with(answer, *choice);
        });
}

#[derive(Event, Clone, Copy, Debug)]
pub enum LeftOverChoice {
    Restore,
    Discard,
}

/// Goes on with a pack, unasked, from the recovery copy that it left or else from its file.
#[derive(Event, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reopen {
    pub file: PathBuf,
    pub index: usize,
}

fn reopen(reopen: On<Reopen>, mut commands: Commands, home: Res<PlayerHome>) {
    let (Reopen { file, index }, folder) = (reopen.clone(), home.recovery());
    let sought = file.clone();
    let find = move || RecoveryCopy::all_left_over(&folder).find(|(_, work)| work.path() == sought);
    let go_on = move |found, world: &mut World| match found {
        Some((copy, work)) => restore(work, copy, index, world),
        None => world.trigger(Leave::Open(file, index)),
    };
    commands.job(find, go_on).insert(Awaited);
}

fn restore(work: Document, copy: RecoveryCopy, index: usize, world: &mut World) {
    begin(work, index, world);
    world.insert_resource(Recovery::new(copy));
}

fn offer(mut commands: Commands, home: Res<PlayerHome>) {
    let folder = home.recovery();
    let show = |found: Option<(RecoveryCopy, Document)>, world: &mut World| {
        if let Some((copy, work)) = found {
            let work = Box::new(work);
            ask(
                Problem::LeftOver { work, copy },
                None,
                &mut world.commands(),
            );
        }
    };
    commands
        .job(move || RecoveryCopy::left_over(&folder), show)
        .insert(Awaited);
}

fn answer(In(choice): In<LeftOverChoice>, world: &mut World) {
    let Problem::LeftOver { work, copy } = &world.resource::<Question>().problem else {
        return;
    };
    let (work, copy) = (Document::clone(work), copy.clone());
    match choice {
        LeftOverChoice::Restore => restore(work, copy, 0, world),
        LeftOverChoice::Discard => {
            throw_away(&copy);
            world.commands().set_state(Dialog::None);
        }
    }
}
