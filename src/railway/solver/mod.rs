//! The exact cost of every line, and the moves that clear it. docs/solver.md gives the argument.

mod cut;
mod rows;
#[cfg(test)]
mod tests;
mod tolls;

use super::board::{Board, Column, Move};
use crate::score::Energy;
pub(super) use tolls::Lines;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    column_costs: Vec<Option<Energy>>,
    moves: Vec<Move>,
}

impl Solution {
    /// The cost of each line from the left, or `None` for one that cannot be cleared.
    pub fn column_costs(&self) -> &[Option<Energy>] {
        &self.column_costs
    }

    pub fn minimum(&self) -> Option<Energy> {
        self.column_costs.iter().flatten().copied().min()
    }

    /// Every line that has the minimum, ascending.
    pub fn best_columns(&self) -> Vec<Column> {
        let minimum = self.minimum();
        (self.column_costs.iter().enumerate())
            .filter(|&(_, &cost)| cost.is_some() && cost == minimum)
            .map(|(index, _)| Column(index))
            .collect()
    }

    /// Moves that clear the first best column for exactly the minimum.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

pub fn solve(board: &Board) -> Solution {
    let mut lines = Lines::new(board);
    let column_costs = if board.pieces().iter().all(|vehicle| vehicle.height == 1) {
        rows::column_costs(board)
    } else {
        board.lines().map(|line| lines.cost(line)).collect()
    };
    let mut solution = Solution {
        column_costs,
        moves: Vec::new(),
    };
    if let Some(&best) = solution.best_columns().first() {
        solution.moves = lines.moves(best).unwrap_or_default();
    }
    solution
}

/// The cheapest moves that clear this line, if any do.
pub fn moves_to_clear(board: &Board, line: Column) -> Option<Vec<Move>> {
    let line = board.lines().find(|&other| other == line)?;
    Lines::new(board).moves(line)
}
