//! How each simulated player fares on a level.

use super::player::Trial;
use super::{junction, line};
use crate::railway::{Board, Goal, Solution};

/// The least skilled player first. There are none for a station, or for a level that cannot be won.
pub fn trials(board: &Board, solution: &Solution) -> Vec<Trial> {
    match (board.goal(), solution.minimum()) {
        (Goal::AnyLine, Some(minimum)) => line::trials(board, minimum),
        (Goal::Junction, Some(minimum)) => junction::trials(board, solution, minimum),
        _ => Vec::new(),
    }
}
