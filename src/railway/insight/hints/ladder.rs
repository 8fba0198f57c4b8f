//! The hints for a position, from the one that tells least.

use super::hint::Hint;
use super::{junction, line, station};
use crate::railway::{Board, Goal, solve};

/// A nudge if anything tempts, then the best line, the next train or a landmark, then the next move. There are none
/// for a position that is won or cannot be.
pub fn ladder(board: &Board) -> Vec<Hint> {
    let hints = match board.goal() {
        Goal::AnyLine => line::ladder(board, &solve(board)),
        Goal::Junction => junction::ladder(board, &solve(board)),
        Goal::Station => station::ladder(board),
    };
    hints.unwrap_or_default()
}
