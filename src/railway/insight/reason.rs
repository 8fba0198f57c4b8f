//! Why a line is not the best: a few pieces that alone make it dearer than the minimum.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::escape::Escape;

use crate::railway::{Board, Column, Direction, Solution, Vehicle, VehicleId, line_cost};
use crate::score::Energy;

/// Past this many pieces that bear on a line no reason is seen at a glance, so one order of dropping is enough.
const MOST_TO_COMPARE: usize = 64;

/// On a board with these pieces alone the line costs more than the minimum, and none can be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub line: Column,
    /// Among these pieces alone. `None` if the line cannot be cleared.
    pub cost: Option<Energy>,
    /// In reading order.
    pub pieces: Vec<VehicleId>,
}

/// One for each line that is not a best one, from the left. A level with trains has none.
pub fn reasons(board: &Board, solution: &Solution) -> Vec<Reason> {
    let (best, minimum) = (solution.best_columns(), solution.minimum());
    (board.lines())
        .filter(|line| !board.has_trains() && !best.contains(line))
        .map(|line| Reason::clearest(board, line, minimum))
        .collect()
}

impl Reason {
    /// The smallest and most compact of several. The line must cost more than `minimum`.
    pub(in crate::railway) fn clearest(
        board: &Board,
        line: Column,
        minimum: Option<Energy>,
    ) -> Self {
        let suspects = Suspects::new(board, line, minimum);
        if suspects.pieces.len() > MOST_TO_COMPARE {
            return suspects.dropping(suspects.furthest_first());
        }
        let found = suspects.orders().map(|order| suspects.dropping(order));
        let clearest = found.into_iter().min_by_key(|found| found.effort(board));
        clearest.expect("there are several orders")
    }

    /// How hard it is to take in: its pieces, then the rows they are in, then how far they spread.
    fn effort(&self, board: &Board) -> (usize, usize, usize) {
        let pieces = self.pieces.iter().map(|&id| board.vehicle(id));
        let rows = BTreeSet::from_iter(pieces.clone().flat_map(Vehicle::rows));
        let height = rows.last().zip(rows.first()).map_or(0, |(a, b)| a - b);
        let reach: usize = pieces.map(|piece| distance(board, self.line, piece)).sum();
        (self.pieces.len(), rows.len(), height + reach)
    }
}

/// The columns between a piece and a line, counting from 1 beside it.
fn distance(board: &Board, line: Column, piece: &Vehicle) -> usize {
    let (span, columns) = (board.span(line), piece.columns());
    (columns.start + 1).saturating_sub(span.end) + (span.start + 1).saturating_sub(columns.end)
}

struct Suspects<'a> {
    board: &'a Board,
    line: Column,
    minimum: Option<Energy>,
    /// The pieces that some blocker meets on some way off the line. No other changes its cost.
    pieces: Vec<VehicleId>,
}

impl<'a> Suspects<'a> {
    fn new(board: &'a Board, line: Column, minimum: Option<Energy>) -> Self {
        let ways = |(id, _)| Direction::SIDEWAYS.map(|way| Escape::of(board, line, id, way));
        let rock = (board.blockers(line)).find(|(_, piece)| piece.is_fixed());
        let suspects = match rock {
            Some((rock, _)) => vec![rock],
            None => {
                let escapes = Vec::from_iter(board.blockers(line).flat_map(ways));
                let is_met = |&id: &VehicleId| escapes.iter().any(|escape| escape.involves(id));
                board.vehicles().map(|(id, _)| id).filter(is_met).collect()
            }
        };
        Self {
            board,
            line,
            minimum,
            pieces: suspects,
        }
    }

    fn furthest_first(&self) -> Vec<VehicleId> {
        self.sorted_by(|_, _| ())
    }

    /// Each keeps different pieces for last, and so ends at a different reason.
    fn orders(&self) -> [Vec<VehicleId>; 6] {
        // What the line still costs without each piece.
        let mut without = vec![0; self.board.vehicles().len()];
        for &id in &self.pieces {
            let others = self.pieces.iter().copied().filter(|&other| other != id);
            without[id.index()] = self.cost(others).map_or(u32::MAX, |cost| cost.0);
        }
        [
            self.furthest_first(),
            self.sorted_by(|id, _| Reverse(without[id.index()])),
            self.sorted_by(|_, piece| (piece.is_fixed(), piece.step_cost)),
            self.sorted_by(|_, piece| piece.row),
            self.sorted_by(|_, piece| Reverse(piece.rows().end)),
            self.sorted_by(|_, piece| piece.row.abs_diff(self.board.height() / 2)),
        ]
    }

    /// The suspects by `key`, and the furthest from the line first among equals.
    fn sorted_by<K: Ord>(&self, key: impl Fn(VehicleId, &Vehicle) -> K) -> Vec<VehicleId> {
        let mut order = self.pieces.clone();
        order.sort_by_key(|&id| {
            let piece = self.board.vehicle(id);
            let distance = distance(self.board, self.line, piece);
            (key(id, piece), Reverse(distance))
        });
        order
    }

    /// Drops each piece in turn unless the line then gets cheap enough. Taking a piece away never makes a
    /// line dearer, so one that had to stay can never go later.
    fn dropping(&self, mut pieces: Vec<VehicleId>) -> Reason {
        let (mut kept, mut stride) = (0, 1);
        while kept < pieces.len() {
            // Dropping several at once ends the same, and sooner on a large board.
            let end = pieces.len().min(kept + stride);
            let rest = pieces[..kept].iter().chain(&pieces[end..]).copied();
            if self.is_too_dear(self.cost(rest)) {
                pieces.drain(kept..end);
                stride += 1;
            } else {
                kept += usize::from(end == kept + 1);
                stride = 1;
            }
        }
        pieces.sort_by_key(|&id| self.board.vehicle(id).corner());
        Reason {
            line: self.line,
            cost: self.cost(pieces.iter().copied()),
            pieces,
        }
    }

    fn is_too_dear(&self, cost: Option<Energy>) -> bool {
        cost.is_none_or(|cost| self.minimum.is_some_and(|minimum| cost > minimum))
    }

    fn cost(&self, pieces: impl Iterator<Item = VehicleId>) -> Option<Energy> {
        let mut is_kept = vec![false; self.board.vehicles().len()];
        pieces.for_each(|id| is_kept[id.index()] = true);
        line_cost(&self.board.with_only(|id| is_kept[id.index()]), self.line)
    }
}
