//! A junction's play, from one train's leaving to the next.

use crate::railway::{Board, Move, Way, solve};
use crate::score::Energy;

/// These legal moves as far as the one that lets a train leave.
pub fn first_leg(board: &Board, moves: &[Move]) -> Option<Way> {
    let (mut position, mut cost) = (board.clone(), Energy(0));
    for (index, &step) in moves.iter().enumerate() {
        position.apply(step).ok()?;
        cost += board.vehicle(step.vehicle).step_cost;
        if let Some(&track) = position.departed().get(board.departed().len()) {
            let moves = moves[..=index].to_vec();
            return Some(Way { track, cost, moves });
        }
    }
    None
}

pub fn after(board: &Board, way: &Way) -> Board {
    let mut position = board.clone();
    for &step in &way.moves {
        position.apply(step).expect("the solver's moves are legal");
    }
    position
}

/// What a win costs at least, if it begins with this way.
pub fn total_by(board: &Board, way: &Way) -> Option<Energy> {
    Some(way.cost + solve(&after(board, way)).minimum()?)
}
