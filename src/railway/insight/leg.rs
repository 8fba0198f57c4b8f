//! A play, from one train's going to the next.

use crate::railway::{Board, Move, Way, ask};
use crate::score::Energy;

/// These legal moves as far as the one that lets a train go.
pub fn first_leg(board: &Board, moves: &[Move]) -> Option<Way> {
    let mut position = board.clone();
    (1..=moves.len()).find_map(|made| {
        position.apply(moves[made - 1]).ok()?;
        let track = *position.departed().get(board.departed().len())?;
        let (cost, moves) = (board.cost_of(&moves[..made]), moves[..made].to_vec());
        Some(Way { track, cost, moves })
    })
}

/// The position before each of these legal moves, and after the last.
pub fn positions(board: &Board, moves: &[Move]) -> Vec<Board> {
    let mut moves = moves.iter();
    std::iter::successors(Some(board.clone()), |before| {
        before.after(*moves.next()?).ok()
    })
    .collect()
}

/// What a win costs at least, if it begins with this way.
pub fn total_by(board: &Board, way: &Way) -> Option<Energy> {
    Some(way.cost + ask(&way.played_on(board)).cost()?)
}
