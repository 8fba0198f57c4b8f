//! Where a try went wrong.

use crate::railway::{Board, Move, solve};
use crate::score::Energy;

/// The first move after which the energy spent, plus the least that still wins, is more than before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waste {
    /// How many moves came before it.
    pub moves_before: usize,
    /// The position just before it. No move wins energy back, so this is the last with three stars in reach.
    pub position: Board,
    pub step: Move,
    /// What it added to the total. `None` if nothing wins after it.
    pub loss: Option<Energy>,
}

/// `None` while three stars are in reach, or if they never were. Moves from an illegal one on are not read.
pub fn first_waste(start: &Board, moves: &[Move]) -> Option<Waste> {
    let minimum = solve(start).minimum()?;
    let (mut board, mut spent) = (start.clone(), Energy(0));
    let mut turns = vec![(board.clone(), spent)];
    for &step in moves {
        if board.apply(step).is_err() {
            break;
        }
        spent += board.vehicle(step.vehicle).step_cost;
        turns.push((board.clone(), spent));
    }
    let total = |(board, spent): &(Board, Energy)| Some(*spent + solve(board).minimum()?);
    // The total never falls, so halving finds the first rise.
    let moves_before = turns[1..].partition_point(|turn| total(turn) == Some(minimum));
    let total = total(turns.get(moves_before + 1)?);
    Some(Waste {
        moves_before,
        position: turns.swap_remove(moves_before).0,
        step: moves[moves_before],
        loss: total.and_then(|total| total.checked_sub(minimum)),
    })
}
