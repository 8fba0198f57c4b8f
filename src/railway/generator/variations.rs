//! Boards a few pieces away from a designer's own.

use std::collections::HashSet;

use super::dice::Dice;
use super::edit;
use super::piece::Piece;
use crate::railway::insight::quality::{JunctionStudy, StationStudy, Study};
use crate::railway::{Board, Column, FULL_WORK, StationSolver, Terms, VehicleId, solve};
use crate::score::Energy;

const CHANGES: usize = 3;
/// How many of the rating's points the walks may gain or lose, in turn.
const STRIDES: [i64; 3] = [6, 11, 16];
const MAX_WALKS: usize = 48;
/// The positions that may be seen on each station tried.
const STATION_WORK: usize = 5_000;

/// Up to `count` different boards with one best line or order, each at most three changes from this one and rated
/// above or below it. They use only the kinds of piece that it has. For a board that is no level yet, being
/// unsolvable or clear somewhere, any rating will do.
/// The `locked` pieces are left as and where they are, and so are the trains. A knot stays a knot.
pub fn variations(
    board: &Board,
    locked: &[VehicleId],
    seed: u64,
    harder: bool,
    count: usize,
) -> Vec<Board> {
    let locked = Vec::from_iter(board.vehicles().filter(|(id, _)| locked.contains(id)));
    let keeps_locked = |other: &Board| {
        locked
            .iter()
            .all(|(_, piece)| other.pieces().contains(piece))
    };
    let pieces = Vec::from_iter(Piece::ALL.into_iter().filter(|piece| piece.is_on(board)));
    let tries = (6_000 / (board.height() * board.width())).clamp(12, 100);
    let start = Candidate::new(board.clone(), harder, FULL_WORK);
    let keeps_knot = |next: &Candidate| next.is_knot || !start.is_knot;
    let mut seen = HashSet::from([board.canonical()]);
    let walk = |number| {
        let mut dice = Dice::new(seed, number as u64);
        let mut at = start.clone();
        // Unbounded, three changes would take nearly any board to an end of the scale.
        let goal = (start.merit).map(|merit| merit + STRIDES[number % STRIDES.len()]);
        for _ in 0..CHANGES {
            let changed = (0..tries).filter_map(|_| {
                let focus = edit::focus(&at.board, at.line, &mut dice);
                edit::changed(&at.board, &pieces, focus, &mut dice)
            });
            let best = changed
                .filter(keeps_locked)
                .map(|board| Candidate::new(board, harder, STATION_WORK))
                .filter(keeps_knot)
                .filter(|next| goal.is_none() || next.merit <= goal)
                .max_by_key(Candidate::rank);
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
struct Candidate {
    board: Board,
    line: Column,
    /// A station that is a level counts as unique.
    is_unique: bool,
    is_knot: bool,
    /// The rating's points, signed so that more is the way asked for. `None` for what is no level.
    merit: Option<i64>,
}

impl Candidate {
    fn new(board: Board, harder: bool, station_work: usize) -> Self {
        let sign = if harder { 1 } else { -1 };
        let middle = Column(board.width() / 2);
        if board.is_station() {
            let solver = StationSolver::new(&board);
            let answer = solver.ask(&board, Terms::within(station_work));
            let is_level = answer.cost().is_some() && board.departed().is_empty();
            let study = is_level.then(|| StationStudy::new(&solver, &board, answer.moves()));
            return Self {
                line: middle,
                is_unique: is_level,
                is_knot: study.as_ref().is_some_and(|study| study.knot == Some(true)),
                merit: study.map(|study| sign * i64::from(study.points())),
                board,
            };
        }
        let solution = solve(&board);
        let is_level = solution.minimum() > Some(Energy(0)) && board.departed().is_empty();
        let points = match (is_level, board.is_junction()) {
            (false, _) => None,
            (true, true) => Some(JunctionStudy::new(&board, &solution).points),
            (true, false) => Study::of_best(&board, &solution).map(|study| study.points()),
        };
        let best_lines = solution.best_columns();
        Self {
            is_knot: false,
            line: best_lines.first().copied().unwrap_or(middle),
            is_unique: is_level && best_lines.len() + solution.best_orders().len() == 1,
            merit: points.map(|points| sign * i64::from(points)),
            board,
        }
    }

    fn rank(&self) -> (bool, Option<i64>) {
        (self.is_unique, self.merit)
    }
}
