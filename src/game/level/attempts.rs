//! Applies the player's moves to an [`Attempt`], for any puzzle that has one. All else reacts to the result.

use bevy::prelude::*;

use super::header::Banner;
use super::meter::Energy;
use super::progression::Finish;
use super::stage::Stage;
use crate::attempt::{Attempt, Puzzle, Refused};
use crate::game::core::{Dialog, Phase, Phrase, Screen, Sound, on_top};
use crate::game::data::{Save, SavedProgress};
use crate::game::input::{BoardPointer, Intent};
use crate::save::Resume;
use crate::score::Outcome;
use crate::sounds::Effect;

pub fn attempt_plugin<P: Puzzle>(app: &mut App) {
    app.init_resource::<Dragging>()
        .add_observer(follow_drag::<P>)
        .add_observer(play::<P>)
        .add_observer(undo_or_redo::<P>.run_if(on_top(Screen::Play)))
        .add_observer(restart_from_pause::<P>.run_if(in_state(Dialog::Pause)))
        .add_observer(settle::<P>)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Current<P>>();
            commands.remove_resource::<Energy>();
        });
}

/// The try in progress. It exists once the level has been solved.
#[derive(Resource, Deref, DerefMut)]
pub struct Current<P: Puzzle>(Attempt<P>);

/// Asks for a move.
#[derive(Event)]
pub struct Play<P: Puzzle>(pub P::Move);

/// The move asked for was not made. The puzzle says so, with a sound too.
#[derive(Event)]
pub struct MoveRefused<P: Puzzle>(pub P::Move, pub Refused<P::Obstacle>);

/// The position is new: after a start, a move, an undo or a redo.
#[derive(Event)]
pub struct PositionChanged;

/// The level has started or restarted.
#[derive(Event)]
pub struct AttemptBegan;

/// Starts the level on stage, or says that it has no solution.
pub fn begin<P: Puzzle>(fresh: Option<Attempt<P>>, world: &mut World) {
    let Some(fresh) = fresh else {
        return world.insert_resource(Banner(Some(Phrase::new("no-solution"))));
    };
    let stage = world.resource::<Stage>();
    let saved = world.resource::<SavedProgress>().resume.as_ref();
    let resumed = saved
        .filter(|saved| {
            stage.resumes && is_of(saved, stage) && saved.board == fresh.start().to_code()
        })
        .and_then(|saved| {
            let mut attempt = fresh.resumed(&saved.moves, saved.done)?;
            attempt.hinted = saved.hinted;
            Some(attempt)
        });
    let attempt = resumed.unwrap_or(fresh);
    stage.log_start(attempt.energy());
    world.insert_resource(Current(attempt));
    world.trigger(AttemptBegan);
    world.trigger(PositionChanged);
}

fn is_of(saved: &Resume, stage: &Stage) -> bool {
    saved.pack == stage.pack_id && saved.level == stage.level.id
}

fn play<P: Puzzle>(play: On<Play<P>>, mut commands: Commands, mut attempt: If<ResMut<Current<P>>>) {
    match attempt.play(play.0) {
        Ok(()) => {
            commands.write_message(Sound(Effect::Move));
            commands.trigger(PositionChanged);
        }
        Err(Refused::Ended) => {}
        Err(why) => {
            if why == Refused::TooCostly {
                commands.insert_resource(Banner(Some(Phrase::new("too-costly"))));
            }
            commands.trigger(MoveRefused::<P>(play.0, why));
        }
    }
}

/// Nobody loses in the middle of a drag, since dragging back is free.
#[derive(Resource, Default)]
struct Dragging(bool);

fn follow_drag<P: Puzzle>(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut dragging: ResMut<Dragging>,
    attempt: If<Res<Current<P>>>,
) {
    match *pointer {
        BoardPointer::Drag(_) => dragging.0 = dragging.0 || attempt.outcome().is_none(),
        BoardPointer::Release
            if std::mem::take(&mut dragging.0) && attempt.outcome() == Some(Outcome::Lost) =>
        {
            commands.trigger(PositionChanged);
        }
        _ => {}
    }
}

fn undo_or_redo<P: Puzzle>(
    intent: On<Intent>,
    mut commands: Commands,
    mut attempt: If<ResMut<Current<P>>>,
    dragging: Res<Dragging>,
) {
    let has_stepped = match *intent {
        Intent::Undo if dragging.0 => attempt.step_back().is_some(),
        Intent::Undo => attempt.undo().is_some(),
        Intent::Redo => attempt.redo().is_some(),
        Intent::Restart => return restart(&attempt, commands),
        _ => false,
    };
    if has_stepped {
        commands.write_message(Sound(Effect::Undo));
        commands.trigger(PositionChanged);
    }
}

fn restart_from_pause<P: Puzzle>(
    intent: On<Intent>,
    mut commands: Commands,
    attempt: If<Res<Current<P>>>,
) {
    if *intent == Intent::Restart {
        commands.set_state(Dialog::None);
        restart(&attempt, commands);
    }
}

fn restart<P: Puzzle>(attempt: &Attempt<P>, mut commands: Commands) {
    let fresh = attempt.restarted();
    commands.set_state(Phase::Playing);
    commands.queue(move |world: &mut World| {
        world
            .resource_mut::<Stage>()
            .bypass_change_detection()
            .resumes = false;
        begin(Some(fresh), world);
    });
}

/// Brings the energy, the save and the outcome into line with the position.
fn settle<P: Puzzle>(
    _: On<PositionChanged>,
    mut commands: Commands,
    attempt: If<Res<Current<P>>>,
    stage: Res<Stage>,
    progress: Res<SavedProgress>,
    dragging: Res<Dragging>,
) {
    commands.insert_resource(Energy::of(&attempt));
    commands.insert_resource(Banner(None));

    let (moves, done) = attempt.history();
    let is_under_way = attempt.outcome().is_none() && !moves.is_empty();
    let resume = is_under_way.then(|| Resume {
        pack: stage.pack_id.clone(),
        level: stage.level.id.clone(),
        board: attempt.start().to_code(),
        moves,
        done,
        hinted: attempt.hinted,
    });
    // Only looking at another level does not cost the player the one that they left.
    if is_under_way
        || progress
            .resume
            .as_ref()
            .is_some_and(|saved| is_of(saved, &stage))
    {
        commands.save_progress(move |progress| progress.resume = resume.clone());
    }

    let stands = |outcome: &Outcome| *outcome != Outcome::Lost || !dragging.0;
    if let Some(outcome) = attempt.outcome().filter(stands) {
        let (spent, minimum) = (attempt.spent(), attempt.minimum());
        let id = if spent == minimum {
            "spent-least"
        } else {
            "spent-more"
        };
        commands.trigger(Finish {
            outcome,
            hinted: attempt.hinted,
            summary: Phrase::new(id)
                .with("spent", spent.0)
                .with("minimum", minimum.0),
        });
    }
}

/// Notes that this try has had a hint, in the save too.
pub fn note_hint<P: Puzzle>(
    mut commands: Commands,
    mut attempt: ResMut<Current<P>>,
    stage: Res<Stage>,
) {
    attempt.hinted = true;
    let stage = stage.clone();
    commands.write_message(Sound(Effect::Hint));
    commands.save_progress(move |progress| {
        if let Some(saved) = progress
            .resume
            .as_mut()
            .filter(|saved| is_of(saved, &stage))
        {
            saved.hinted = true;
        }
    });
}
