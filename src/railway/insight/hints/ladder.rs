//! The hints for a position, from the one that tells least.

use super::hint::Hint;
use super::{junction, line};
use crate::railway::{Board, solve};

/// A nudge if anything tempts, then the best line or the next train, then the next move. There are none for
/// a position that is won or cannot be.
pub fn ladder(board: &Board) -> Vec<Hint> {
    let solution = solve(board);
    let hints = match board.is_junction() {
        true => junction::ladder(board, &solution),
        false => line::ladder(board, &solution),
    };
    hints.unwrap_or_default()
}
