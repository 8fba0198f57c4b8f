//! Asks the solver, off the frame's thread: for a level's minimum, and for hints.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::attempt::Attempt;
use crate::game::core::{Phase, Phrase, Screen, on_top};
use crate::game::input::Intent;
use crate::game::level::{Banner, Current, PositionChanged, begin, note_hint};
use crate::game::platform::{Announced, Awaited, Errand, Workshop, start_errand};
use crate::score::Energy;
use crate::slide::{Puzzle, Solver, Step, Unsolved};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_systems(OnExit(Screen::Play), forget)
        .add_observer(|_: On<PositionChanged>, mut commands: Commands| {
            commands.run_system_cached(forget)
        })
        .add_observer(ask.run_if(on_top(Phase::Playing)));
}

/// The move that the hint is showing.
#[derive(Resource, Default)]
pub struct Advice(pub Option<Step>);

#[derive(Component)]
struct Thinking;

/// A board that takes longer is too deep to play.
const LONGEST: Duration = Duration::from_secs(120);

type Answer = Result<Vec<Step>, Unsolved>;

#[derive(Serialize, Deserialize)]
pub struct Shortest(Puzzle);

impl Errand for Shortest {
    type Answer = Answer;

    fn run(self, workshop: &Workshop) -> Answer {
        yard_solver(workshop).shortest(&self.0, Some(LONGEST))
    }
}

/// One for the whole game, so that its tables are read once.
pub fn yard_solver(workshop: &Workshop) -> Solver {
    let job = workshop.cancellation.clone();
    let solver = workshop.kept(|| Solver::new(workshop.cache.clone()));
    solver.cancelled_when(move || job.is_cancelled())
}

fn think(
    In((puzzle, conclude)): In<(Puzzle, fn(Puzzle, Answer, &mut World))>,
    mut commands: Commands,
) {
    let take = move |answer, world: &mut World| match answer {
        Err(Unsolved::OutOfTime) => {
            world.insert_resource(Banner(Some(Phrase::new("yard-too-deep"))));
        }
        answer => conclude(puzzle, answer, world),
    };
    start_errand(&mut commands, Shortest(puzzle), take)
        .insert((Thinking, Awaited, DespawnOnExit(Screen::Play)))
        .insert(Announced(Phrase::new("yard-thinking")));
}

/// Drops the hint, and any search for a position that is now past.
fn forget(
    mut commands: Commands,
    mut advice: ResMut<Advice>,
    searches: Query<Entity, With<Thinking>>,
) {
    advice.0 = None;
    for search in &searches {
        commands.entity(search).try_despawn();
    }
}

/// Finds the level's minimum, and then starts it.
pub fn open(In(puzzle): In<Puzzle>, mut commands: Commands) {
    let start: fn(_, Answer, &mut World) = |puzzle, answer, world| {
        let minimum = answer.ok().map(|steps| Energy(steps.len() as u32));
        begin(minimum.map(|minimum| Attempt::new(puzzle, minimum)), world);
    };
    commands.run_system_cached_with(think, (puzzle, start));
}

fn ask(
    intent: On<Intent>,
    mut commands: Commands,
    attempt: If<Res<Current<Puzzle>>>,
    searches: Query<(), With<Thinking>>,
) {
    if *intent == Intent::Hint && searches.is_empty() {
        commands.run_system_cached(note_hint::<Puzzle>);
        commands.run_system_cached_with(think, (*attempt.position(), advise));
    }
}

fn advise(puzzle: Puzzle, answer: Answer, world: &mut World) {
    let energy = world.resource::<Current<Puzzle>>().energy();
    let steps = answer.ok().filter(|steps| steps.len() as u32 <= energy.0);
    let step = steps.and_then(|steps| steps.first().copied());
    let told = step.and_then(|step| {
        let (row, column) = puzzle.board().stepped(step)?.gap();
        let id = match step.opposite() {
            Step::Up => "yard-hint-up",
            Step::Down => "yard-hint-down",
            Step::Left => "yard-hint-left",
            Step::Right => "yard-hint-right",
        };
        Some(Phrase::new(id).with("crate", u32::from(puzzle.board().tile(row, column))))
    });
    let told = told.unwrap_or(Phrase::new("hint-hopeless"));
    world.insert_resource(Banner(Some(told)));
    world.resource_mut::<Advice>().0 = step;
}
