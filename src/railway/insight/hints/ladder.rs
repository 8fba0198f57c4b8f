//! The hints for a position, from the one that tells least.

use super::hint::{Fact, Hint, Purpose};
use super::{junction, line};
use crate::railway::{Board, Goal, Solution, solve};

/// A nudge if anything tempts, then the best line or the next train, then the next move. There are none for
/// a position that is won or cannot be.
pub fn ladder(board: &Board) -> Vec<Hint> {
    let solution = solve(board);
    let hints = match board.goal() {
        Goal::AnyLine => line::ladder(board, &solution),
        Goal::Junction => junction::ladder(board, &solution),
        Goal::Station => next_move(board, &solution),
    };
    hints.unwrap_or_default()
}

fn next_move(board: &Board, solution: &Solution) -> Option<Vec<Hint>> {
    let (line, step) = (*board.waiting().first()?, *solution.moves().first()?);
    let fact = Fact::Move {
        step,
        purpose: Purpose::PaysLater,
    };
    Some(vec![Hint {
        line,
        lit: Vec::new(),
        fact,
    }])
}
