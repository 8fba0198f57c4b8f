//! Applies the player's moves to an [`Attempt`], for any puzzle that has one. All else reacts to the result.

use bevy::prelude::*;

use super::banner::{Banner, Offer};
use super::codes::{CopySolution, share_replay};
use super::manner::Manner;
use super::meter::Energy;
use super::progression::Finish;
use super::recording::Recording;
use super::stage::Stage;
use super::watching::{Showing, TakeOver};
use crate::attempt::{Attempt, History, Puzzle, Refused};
use crate::game::core::{Dialog, Go, Phase, Phrase, Screen, Sound, on_top};
use crate::game::core::{Frame, Notify};
use crate::game::data::{Save, SavedProgress};
use crate::game::input::{BoardPointer, Intent};
use crate::game::platform::Site;
use crate::report::{Recorder, joined, steps, take_step};
use crate::score::Outcome;
use crate::sounds::Effect;

pub fn attempt_plugin<P: Puzzle>(app: &mut App) {
    app.init_resource::<Dragging>()
        .add_observer(follow_drag::<P>)
        .add_observer(play::<P>)
        .add_observer(undo_or_redo::<P>.run_if(on_top(Screen::Play)))
        .add_observer(restart_from_pause::<P>.run_if(in_state(Dialog::Pause)))
        .add_observer(rehearse::<P>.run_if(on_top(Screen::Play)))
        .add_observer(go_back::<P>)
        .add_observer(settle::<P>)
        .add_observer(record_start::<P>)
        .add_observer(record_moves::<P>)
        .add_observer(copy_solution::<P>)
        .add_systems(Update, show_moves::<P>.in_set(Frame::React))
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

/// Goes on from the position after this many of the try's moves, even if it has ended.
#[derive(Event, Clone, Debug)]
pub struct GoBack(pub usize);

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
    let left = world.resource::<SavedProgress>().unfinished(&stage.place());
    let resumed = (left.filter(|_| stage.resumes)).and_then(|left| {
        fresh.resumed(&History {
            moves: left.moves.clone(),
            done: left.done,
        })
    });
    let attempt = resumed.unwrap_or(fresh);
    stage.log_start(attempt.energy());
    world.insert_resource(Current(attempt));
    world.trigger(AttemptBegan);
    world.trigger(PositionChanged);
}

fn play<P: Puzzle>(
    play: On<Play<P>>,
    mut commands: Commands,
    mut attempt: If<ResMut<Current<P>>>,
    manner: Res<Manner>,
) {
    match attempt.play(play.0) {
        Ok(()) => {
            commands.write_message(Sound(Effect::Move));
            commands.trigger(PositionChanged);
        }
        Err(Refused::Ended) => {}
        Err(why) => {
            if why == Refused::TooCostly {
                commands.insert_resource(Banner(Some(Phrase::new("too-costly"))));
                if manner.can_be_studied {
                    commands.insert_resource(Offer::of("rehearse", Intent::Rehearse));
                }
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
    phase: Res<State<Phase>>,
) {
    let has_changed = match (*intent, phase.get()) {
        (Intent::Undo, Phase::Playing | Phase::Lost) => attempt.step_back(),
        (Intent::Redo, Phase::Playing) => attempt.step_forward(),
        (Intent::Restart, _) => return commands.run_system_cached(restart::<P>),
        _ => false,
    };
    if has_changed {
        commands.write_message(Sound(Effect::Undo));
        play_on(&mut commands, &phase);
    }
}

/// Begins a rehearsal, or ends one.
fn rehearse<P: Puzzle>(
    intent: On<Intent>,
    mut commands: Commands,
    mut attempt: If<ResMut<Current<P>>>,
    phase: Res<State<Phase>>,
    manner: Res<Manner>,
) {
    let is_offered = manner.can_be_studied && matches!(phase.get(), Phase::Playing | Phase::Lost);
    if *intent == Intent::Rehearse && is_offered && (attempt.rehearse() || attempt.end_rehearsal())
    {
        commands.write_message(Sound(Effect::Select));
        play_on(&mut commands, &phase);
    }
}

fn go_back<P: Puzzle>(
    back: On<GoBack>,
    mut commands: Commands,
    mut attempt: If<ResMut<Current<P>>>,
    phase: Res<State<Phase>>,
) {
    attempt.go_back_to(back.0);
    commands.write_message(Sound(Effect::Undo));
    play_on(&mut commands, &phase);
}

fn restart_from_pause<P: Puzzle>(
    intent: On<Intent>,
    mut commands: Commands,
    _: If<Res<Current<P>>>,
) {
    if *intent == Intent::Restart {
        commands.set_state(Dialog::None);
        commands.run_system_cached(restart::<P>);
    }
}

fn restart<P: Puzzle>(
    mut commands: Commands,
    mut attempt: ResMut<Current<P>>,
    stage: Res<Stage>,
    phase: Res<State<Phase>>,
) {
    if *phase == Phase::Watching {
        return commands.trigger(TakeOver);
    }
    attempt.restart();
    stage.log_start(attempt.energy());
    commands.trigger(AttemptBegan);
    play_on(&mut commands, &phase);
}

fn play_on(commands: &mut Commands, phase: &State<Phase>) {
    if *phase != Phase::Playing {
        commands.set_state(Phase::Playing);
    }
    commands.trigger(PositionChanged);
}

/// Brings the energy, the save and the outcome into line with the position.
fn settle<P: Puzzle>(
    _: On<PositionChanged>,
    mut commands: Commands,
    attempt: If<Res<Current<P>>>,
    stage: Res<Stage>,
    progress: Res<SavedProgress>,
    dragging: Res<Dragging>,
    showing: Option<Res<Showing>>,
) {
    commands.insert_resource(Energy::of(&attempt));
    if let Some(showing) = showing {
        return commands.insert_resource(showing.banner(&stage));
    }
    if attempt.starts_won() {
        commands.insert_resource(Banner(Some(Phrase::new("starts-won"))));
        return commands.insert_resource(Offer::of("next", Go::NextLevel));
    }
    commands.insert_resource(Banner(None));
    commands.insert_resource(Offer::default());
    if let Some(cost) = attempt.rehearsal_cost() {
        let id = if cost == attempt.minimum() {
            "rehearsed-least"
        } else {
            "rehearsed-more"
        };
        let cleared = Phrase::new(id).with("spent", cost.0);
        commands.insert_resource(Banner(Some(cleared.with("minimum", attempt.minimum().0))));
        commands.insert_resource(Offer::of("rehearsal-for-real", Intent::Restart));
    }

    let place = stage.place();
    let hinted = attempt.hinted || progress.was_helped(&place);
    let history = attempt.history();
    commands.save_progress(move |progress| {
        progress.look_at(&place);
        if let Some(History { moves, done }) = history {
            progress.edit_unfinished(&place, |left| (left.moves, left.done) = (moves, done));
        }
    });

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
            hinted,
            summary: Phrase::new(id)
                .with("spent", spent.0)
                .with("minimum", minimum.0),
        });
    }
}

fn record_start<P: Puzzle>(
    _: On<AttemptBegan>,
    attempt: If<Res<Current<P>>>,
    mut recording: Recording,
) {
    recording.note(|recorder| recorder.begin(attempt.last_move().is_none()));
}

fn record_moves<P: Puzzle>(
    _: On<PositionChanged>,
    attempt: If<Res<Current<P>>>,
    mut recording: Recording,
) {
    if !attempt.is_rehearsing() {
        recording.note(|recorder| recorder.follow(&attempt.written_moves()));
    }
}

fn copy_solution<P: Puzzle>(
    _: On<CopySolution>,
    mut commands: Commands,
    attempt: If<Res<Current<P>>>,
    (stage, site): (Res<Stage>, Res<Site>),
) {
    let moves = joined(attempt.written_moves());
    share_replay(&stage.level.content, moves, &site, &mut commands);
}

/// Puts the attempt where a stranger's moves have got to. If any of them is illegal, none is shown.
fn show_moves<P: Puzzle>(
    mut commands: Commands,
    mut attempt: If<ResMut<Current<P>>>,
    showing: If<Res<Showing>>,
) {
    if !showing.is_changed() && !attempt.is_added() {
        return;
    }
    let fresh = || Attempt::new(attempt.start().clone(), attempt.minimum());
    let (mut whole, mut shown) = (fresh(), fresh());
    for (index, step) in steps(&showing.moves).enumerate() {
        if !take_step(&mut whole, step) {
            commands.warn(Phrase::new("watch-illegal").with("number", index + 1));
            return commands.trigger(TakeOver);
        } else if index + 1 == showing.done {
            shown = whole.clone();
        }
    }
    ***attempt = shown;
    commands.trigger(PositionChanged);
}

/// Notes a hint or a review, which rules out the medal until the level has been won.
pub fn note_hint<P: Puzzle>(
    mut commands: Commands,
    mut attempt: ResMut<Current<P>>,
    stage: Res<Stage>,
    mut recording: Recording,
) {
    attempt.hinted = true;
    recording.note(Recorder::hint);
    let place = stage.place();
    commands.write_message(Sound(Effect::Hint));
    commands.save_progress(move |progress| progress.note_help(&place));
}
