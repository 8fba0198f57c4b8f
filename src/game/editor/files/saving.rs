//! Writing the pack, and what the designer may do when that cannot simply be done.

use bevy::prelude::*;

use super::following::{Reloading, reload, take_in};
use super::leaving::depart;
use super::naming::free_path;
use super::opening::{DiskTrouble, begin, file_name, watch};
use super::question::{Problem, Question, ask};
use crate::game::core::{Dialog, Notify, Phrase};
use crate::game::editor::state::Session;
use crate::game::platform::{Page, is_marked_read_only};
use crate::pack::{Document, SaveError, Side, is_shared};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|choice: On<SaveChoice>, mut commands: Commands| {
        commands.run_system_cached_with(carry_out, *choice);
    });
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SaveChoice {
    Save,
    /// Settles each clash for this side, and writes whatever is on disk. The other version is kept beside it.
    Replace,
    /// Under a free name among the player's packs.
    SaveCopy,
    /// Settles each clash for the version on disk, as a step that can be undone.
    Reload,
    Discard,
}

fn carry_out(In(choice): In<SaveChoice>, world: &mut World) {
    let is_answer = *world.resource::<State<Dialog>>() == Dialog::Question;
    let question = world.get_resource::<Question>().filter(|_| is_answer);
    let mut then = question.and_then(|question| question.then.clone());
    // This also has the pack analysed again.
    world.resource_mut::<Session>().end_gesture();
    let done = match choice {
        SaveChoice::Save | SaveChoice::Replace if can_only_be_copied(world) => save_copy(world),
        SaveChoice::Save => save(None, world),
        SaveChoice::Replace => save(Some(Side::Ours), world),
        SaveChoice::SaveCopy => save_copy(world),
        SaveChoice::Reload => {
            then = None;
            world
                .commands()
                .run_system_cached_with(reload, Some(Side::Theirs));
            Ok(())
        }
        SaveChoice::Discard => Ok(()),
    };
    let mut commands = world.commands();
    if let Err(problem) = done {
        return ask(problem, then, &mut commands);
    }
    commands.set_state(Dialog::None);
    if let Some(leave) = then {
        commands.run_system_cached_with(depart, leave);
    }
}

impl From<SaveError> for Problem {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::ChangedOnDisk => Self::ChangedOnDisk(Vec::new()),
            SaveError::ReadOnly => Self::ReadOnly,
            other => Self::NotSaved(other.to_string()),
        }
    }
}

fn document(world: &World) -> &Document {
    world.resource::<Session>().document()
}

/// A zip or a link is not written back, and a page cannot write to the file that it was given.
fn can_only_be_copied(world: &World) -> bool {
    let file = document(world).path();
    is_shared(&file) || (world.contains_resource::<Page>() && is_marked_read_only(&file))
}

fn save(winner: Option<Side>, world: &mut World) -> Result<(), Problem> {
    if document(world).changed_on_disk()
        && let Ok(theirs) = Document::open(&document(world).path())
    {
        take_in(theirs, winner, world).map_err(Problem::ChangedOnDisk)?;
    }
    let kept = match winner {
        Some(_) => document(world).replace()?,
        None => document(world).save()?,
    };
    if let Some(kept) = kept {
        world.tell(Phrase::new("editor-kept").with("file", file_name(&kept)));
    }
    note_saved(world);
    Ok(())
}

fn save_copy(world: &mut World) -> Result<(), Problem> {
    let file = free_path(&document(world).head().id.clone(), world);
    let copy = document(world).save_copy(&file)?;
    begin(copy, world.resource::<Session>().index(), world);
    world.tell(Phrase::new("editor-copied").with("file", file_name(&file)));
    Ok(())
}

fn note_saved(world: &mut World) {
    // A reading from before the save would bring back what was replaced.
    let readings = Vec::from_iter(
        world
            .query_filtered::<Entity, With<Reloading>>()
            .iter(world),
    );
    for job in readings {
        world.despawn(job);
    }
    world.insert_resource(DiskTrouble::None);
    watch(&document(world).clone(), &mut world.commands());
}
