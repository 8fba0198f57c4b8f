//! Hints in two steps, from the solver, for the position as it stands.

use bevy::prelude::*;

use crate::game::core::{Phase, Phrase, Screen, on_top};
use crate::game::input::Intent;
use crate::game::level::{Banner, Current, PositionChanged, note_hint};
use crate::game::platform::{Awaited, StartJob};
use crate::railway::{Board, Column, Direction, Move, Solution, solve};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut hint: ResMut<Hint>| *hint = Hint::None;
    app.init_resource::<Hint>()
        .add_systems(OnExit(Screen::Play), forget)
        .add_observer(move |_: On<PositionChanged>, hint: ResMut<Hint>| forget(hint))
        .add_observer(ask.run_if(on_top(Phase::Playing)));
}

/// How much of the answer is showing.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    /// The best line. Its first move is still kept back.
    Line(Column, Move),
    Step(Column, Move),
    /// No line can be cleared with the energy left.
    Hopeless,
}

impl Hint {
    pub fn line(self) -> Option<Column> {
        match self {
            Self::Line(line, _) | Self::Step(line, _) => Some(line),
            Self::None | Self::Hopeless => None,
        }
    }

    pub fn step(self) -> Option<Move> {
        match self {
            Self::Step(_, step) => Some(step),
            _ => None,
        }
    }
}

fn ask(
    intent: On<Intent>,
    mut commands: Commands,
    attempt: If<Res<Current<Board>>>,
    hint: Res<Hint>,
) {
    if *intent != Intent::Hint {
        return;
    }
    commands.run_system_cached(note_hint::<Board>);
    if let Hint::Line(line, step) | Hint::Step(line, step) = *hint {
        return commands.run_system_cached_with(show, Hint::Step(line, step));
    }
    let (board, energy) = (attempt.position().clone(), attempt.energy());
    let think = move || (solve(&board), board);
    let answer = move |(solution, board): (Solution, Board), world: &mut World| {
        let now = world.resource::<Current<Board>>();
        if *now.position() != board || now.energy() != energy {
            return;
        }
        let best =
            (solution.best_columns().first().copied()).zip(solution.moves().first().copied());
        let affordable = best.filter(|_| solution.minimum() <= Some(energy));
        let hint = affordable.map_or(Hint::Hopeless, |(line, step)| Hint::Line(line, step));
        world.commands().run_system_cached_with(show, hint);
        world.flush();
    };
    commands
        .job(think, answer)
        .insert((Awaited, DespawnOnExit(Screen::Play)));
}

fn show(In(hint): In<Hint>, mut commands: Commands, attempt: Res<Current<Board>>) {
    let board = attempt.position();
    let phrase = match hint {
        Hint::Line(line, _) => Phrase::new("hint-line")
            .with("gauge", board.gauge())
            .with("first", line.0 + 1)
            .with("last", line.0 + board.gauge()),
        Hint::Step(_, step) if step.direction == Direction::Left => Phrase::new("hint-left"),
        Hint::Step(..) => Phrase::new("hint-right"),
        Hint::None | Hint::Hopeless => Phrase::new("hint-hopeless"),
    };
    commands.insert_resource(Banner(Some(phrase)));
    commands.insert_resource(hint);
}
