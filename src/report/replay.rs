//! Replaying a try at any puzzle whose moves cost energy.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use web_time::Instant;

use super::play::{Try, UNDO, joined, steps};
use super::trace::{End, Mark, Spot, Trace, Tried};
use crate::attempt::{Attempt, Puzzle};
use crate::score::{Energy, Outcome};

/// More than any try can spend.
const NO_LIMIT: Energy = Energy(1 << 30);

pub trait Pictured: Puzzle + Hash {
    /// As [`Spot::picture`].
    fn picture(&self) -> Vec<String>;
    fn mark(&self, step: Self::Move) -> Mark;
}

/// Makes a written move or undo, if the rules and the energy allow it.
pub fn take_step<P: Puzzle>(attempt: &mut Attempt<P>, step: &str) -> bool {
    match step {
        UNDO => attempt.step_back(),
        _ => (attempt.position().read_move(step)).is_some_and(|it| attempt.play(it).is_ok()),
    }
}

pub fn positions<P: Pictured>(start: P, moves: &str) -> Vec<(String, Vec<String>)> {
    let mut attempt = Attempt::new(start, NO_LIMIT);
    let taken = steps(moves).map_while(|step| {
        take_step(&mut attempt, step).then(|| (step.into(), attempt.position().picture()))
    });
    taken.collect()
}

/// `cost` is the least that wins from a position. It is asked once of each.
pub fn tracer<P: Pictured>(
    start: P,
    minimum: Option<u32>,
    cost: impl Fn(&P) -> Option<u32>,
) -> impl FnMut(&Try, Instant) -> Trace {
    let mut costs = HashMap::new();
    move |tried, deadline| {
        let mut is_wasted = |attempt: &Attempt<P>| {
            if minimum.is_none() || Instant::now() >= deadline {
                return false;
            }
            let position = attempt.position();
            let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(position);
            let rest = *costs.entry(key).or_insert_with(|| cost(position));
            rest.map(|rest| attempt.spent().0 + rest) != minimum
        };
        let mut attempt = Attempt::new(start.clone(), minimum.map_or(NO_LIMIT, Energy));
        let (mut moves, mut undos, mut wrong_turn, mut bad_step) = (0, 0, None, None);
        for (index, step) in steps(&tried.moves).enumerate() {
            if !take_step(&mut attempt, step) {
                bad_step = Some(End::BadStep(index + 1, step.into()));
                break;
            } else if step == UNDO {
                undos += 1;
                continue;
            }
            moves += 1;
            if wrong_turn.is_none() && is_wasted(&attempt) {
                wrong_turn = Some(spot(&attempt, true));
            }
        }
        let end = bad_step.unwrap_or(match attempt.outcome() {
            Some(Outcome::Won(stars)) => End::Won(minimum.map(|_| stars)),
            _ if tried.won => End::FalseWin,
            Some(Outcome::Lost) => End::Lost,
            None => End::Left,
        });
        Trace {
            tried: Tried {
                end,
                moves,
                undos,
                hints: tried.hints,
                ms: tried.ms,
            },
            wrong_turn,
            stop: spot(&attempt, false),
        }
    }
}

/// Where an attempt stands, pictured before its last move or after it.
fn spot<P: Pictured>(attempt: &Attempt<P>, is_before: bool) -> Spot {
    let (mut position, moves) = (attempt.start().clone(), attempt.moves());
    let mut marks = Vec::new();
    for &step in &moves {
        marks.push(position.mark(step));
        if !is_before || marks.len() < moves.len() {
            position.make(step);
        }
    }
    Spot {
        players: 0,
        moves: joined(attempt.written_moves()),
        marks,
        picture: position.picture(),
    }
}
