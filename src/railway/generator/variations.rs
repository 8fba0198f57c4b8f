//! Boards a few pieces away from a designer's own.

use std::collections::HashSet;

use super::dice::Dice;
use super::edit;
use super::piece::Piece;
use crate::railway::quality::Study;
use crate::railway::{Board, Column, solve};

const CHANGES: usize = 3;
/// How many of the rating's points the walks may gain or lose, in turn.
const STRIDES: [i64; 3] = [6, 11, 16];
const MAX_WALKS: usize = 48;

/// Up to `count` different boards with one best line, each at most three changes from this one and rated
/// above or below it. They use only the kinds of piece that it has. For a board that is no level yet, being
/// unsolvable or already clear, any rating will do.
pub fn variations(board: &Board, seed: u64, harder: bool, count: usize) -> Vec<Board> {
    let pieces = Vec::from_iter(Piece::ALL.into_iter().filter(|piece| piece.is_on(board)));
    let tries = (6_000 / (board.height() * board.width())).clamp(12, 100);
    let start = Step::new(board.clone(), harder);
    let mut seen = HashSet::from([board.canonical()]);
    let walk = |number| {
        let mut dice = Dice::new(seed, number as u64);
        let mut at = start.clone();
        // Unbounded, three changes would take nearly any board to an end of the scale.
        let goal = (start.merit).map(|merit| merit + STRIDES[number % STRIDES.len()]);
        for _ in 0..CHANGES {
            let changed =
                (0..tries).filter_map(|_| edit::changed(&at.board, &pieces, at.line, &mut dice));
            let best = changed
                .map(|board| Step::new(board, harder))
                .filter(|step| goal.is_none() || step.merit <= goal)
                .max_by_key(Step::rank);
            at = best.filter(|best| best.rank() >= at.rank()).unwrap_or(at);
        }
        at
    };
    (0..count.saturating_mul(4).min(MAX_WALKS))
        .map(walk)
        .filter(|end| end.is_unique && end.merit > start.merit)
        .map(|end| end.board)
        .filter(|board| seen.insert(board.canonical()))
        .take(count)
        .collect()
}

#[derive(Clone)]
struct Step {
    board: Board,
    line: Column,
    is_unique: bool,
    /// The rating's points, signed so that more is the way asked for. `None` for what is no level.
    merit: Option<i64>,
}

impl Step {
    fn new(board: Board, harder: bool) -> Self {
        let solution = solve(&board);
        let study = Study::of_best(&board, &solution).filter(|study| study.cost() > 0);
        let middle = Column(board.width() / 2);
        let sign = if harder { 1 } else { -1 };
        Self {
            line: solution.best_columns().first().copied().unwrap_or(middle),
            is_unique: study
                .as_ref()
                .is_some_and(|study| study.short_of_unique() == 0),
            merit: study.map(|study| sign * i64::from(study.points())),
            board,
        }
    }

    fn rank(&self) -> (bool, Option<i64>) {
        (self.is_unique, self.merit)
    }
}
