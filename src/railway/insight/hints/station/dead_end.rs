//! The hint for a position that cannot be won at any price.

use super::shut::shut;
use crate::railway::insight::hints::hint::{Fact, Hint, Shut};
use crate::railway::insight::leg::positions;
use crate::railway::rules::{Board, Move};
use crate::railway::solver::{Answer, StationSolver, Terms};
use crate::score::Energy;

/// `moves` lead from `start` to such a position. `None` if `start` is one too.
pub fn dead_end(start: &Board, moves: &[Move], energy_left: Option<Energy>) -> Option<Hint> {
    let (solver, positions) = (StationSolver::new(start), positions(start, moves));
    let turns = Vec::from_iter(0..moves.len());
    let is_alive = |&turn: &usize| solver.ask(&positions[turn], Terms::PLAIN) != Answer::Unwinnable;
    let moves_before = turns.partition_point(is_alive).checked_sub(1)?;
    // Going back only that far could leave too little energy, and call for a second offer.
    let is_affordable = |&turn: &usize| {
        let most = energy_left.map(|left| left + start.cost_of(&moves[turn..]));
        (solver
            .ask(
                &positions[turn],
                Terms {
                    most,
                    ..Terms::PLAIN
                },
            )
            .cost())
        .is_some()
    };
    let moves_kept = turns[..=moves_before]
        .partition_point(is_affordable)
        .saturating_sub(1);

    let position = positions.last()?;
    let shut = shut(&solver, position);
    Some(Hint {
        line: (shut.as_ref().and_then(Shut::track)).or(position.waiting().first().copied())?,
        lit: Vec::new(),
        fact: Fact::DeadEnd {
            shut,
            moves_before,
            step: moves[moves_before],
            moves_kept,
            moves_back: moves.len() - moves_kept,
        },
    })
}
