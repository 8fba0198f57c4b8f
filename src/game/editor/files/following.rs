//! Takes in what other programs write to the pack's file.

use bevy::prelude::*;

use super::opening::{DiskTrouble, read_document};
use crate::game::core::{Notify, Phrase};
use crate::game::data::{OpenFile, Words};
use crate::game::editor::state::Session;
use crate::game::platform::{StartJob, real_path};
use crate::pack::{Clash, Document, FileState, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |open: On<OpenFile>, mut commands: Commands, session: If<Res<Session>>| {
            if real_path(&open.file) == real_path(&session.document().path()) {
                commands.run_system_cached_with(reload, None);
            }
        },
    );
}

/// With the side that the designer has given the clashes to.
#[derive(Component)]
pub struct Reloading(Option<Side>);

pub fn reload(
    In(mut winner): In<Option<Side>>,
    mut commands: Commands,
    session: Res<Session>,
    words: Res<Words>,
    earlier: Query<(Entity, &Reloading)>,
) {
    // A slow reading must not overtake a later one, which takes over its answer.
    for (job, reading) in &earlier {
        winner = winner.or(reading.0);
        commands.entity(job).despawn();
    }
    let (document, language) = (session.document().clone(), words.language());
    let file = document.path();
    let read = move || match document.file_state() {
        FileState::Changed => {
            read_document(&document.path(), language).map_err(DiskTrouble::Broken)
        }
        FileState::Gone => Err(DiskTrouble::Gone),
        FileState::New | FileState::Same | FileState::ReadOnly => Err(DiskTrouble::None),
    };
    let take = move |found: Result<Document, DiskTrouble>, world: &mut World| {
        if (world.get_resource::<Session>()).is_none_or(|session| session.document().path() != file)
        {
            return;
        }
        let taken =
            found.and_then(|theirs| take_in(theirs, winner, world).map_err(|_| DiskTrouble::Clash));
        if world
            .resource_mut::<DiskTrouble>()
            .set_if_neq(taken.err().unwrap_or_default())
        {
            // Whether the work is saved is looked at again.
            world.resource_mut::<Session>().set_changed();
        }
    };
    commands.job(read, take).insert(Reloading(winner));
}

/// As a step that can be undone. With clashes and no `winner` for them, nothing changes.
pub fn take_in(
    theirs: Document,
    winner: Option<Side>,
    world: &mut World,
) -> Result<(), Vec<Clash>> {
    let mut session = world.resource_mut::<Session>();
    let ours = session.document();
    let (taken, news) = match winner {
        _ if !ours.is_dirty() => (theirs.succeeding(ours), "editor-reloaded"),
        Some(winner) => (ours.settled_with(&theirs, winner), "editor-merged"),
        None => (ours.merged_with(&theirs)?, "editor-merged"),
    };
    let id = &session.level().id;
    let same = taken.levels().iter().position(|level| level.id == *id);
    let index = same.unwrap_or(session.index());
    session.replace(taken, index);
    world.tell(Phrase::new(news));
    Ok(())
}
