//! The answer for a position of either kind.

use super::orders::{Orders, permutations};
use super::rows;
use super::tolls::Lines;
use crate::railway::{Board, Column, Move};
use crate::score::Energy;

/// One order in which a junction's waiting trains might leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub tracks: Vec<Column>,
    /// The least energy that has each track empty in turn, if any does.
    pub cost: Option<Energy>,
}

/// A railway's has columns and no orders; a junction's has orders and no columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    column_costs: Vec<Option<Energy>>,
    orders: Vec<Order>,
    moves: Vec<Move>,
}

impl Solution {
    /// The cost of each line from the left, or `None` for one that cannot be cleared.
    pub fn column_costs(&self) -> &[Option<Energy>] {
        &self.column_costs
    }

    /// Every order of the waiting trains, in numerical order.
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    pub fn minimum(&self) -> Option<Energy> {
        let lines = self.column_costs.iter().copied();
        let orders = self.orders.iter().map(|order| order.cost);
        lines.chain(orders).flatten().min()
    }

    /// Every line that has the minimum, ascending.
    pub fn best_columns(&self) -> Vec<Column> {
        let minimum = self.minimum();
        (self.column_costs.iter().enumerate())
            .filter(|&(_, &cost)| cost.is_some() && cost == minimum)
            .map(|(index, _)| Column(index))
            .collect()
    }

    /// Every order that has the minimum, in numerical order.
    pub fn best_orders(&self) -> Vec<&[Column]> {
        let minimum = self.minimum();
        (self.orders.iter())
            .filter(|order| order.cost.is_some() && order.cost == minimum)
            .map(|order| order.tracks.as_slice())
            .collect()
    }

    /// Moves that win for exactly the minimum, by the first best column or order. A train may get away in
    /// passing, ahead of its turn in that order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

pub fn solve(board: &Board) -> Solution {
    if board.is_junction() {
        solve_junction(board)
    } else {
        solve_railway(board)
    }
}

fn solve_railway(board: &Board) -> Solution {
    let mut lines = Lines::new(board);
    let column_costs = if board.pieces().iter().all(|vehicle| vehicle.height == 1) {
        rows::column_costs(board)
    } else {
        board.lines().map(|line| lines.cost(line)).collect()
    };
    let mut solution = Solution {
        column_costs,
        ..Solution::default()
    };
    if let Some(&best) = solution.best_columns().first() {
        solution.moves = lines.moves(best).unwrap_or_default();
    }
    solution
}

fn solve_junction(board: &Board) -> Solution {
    let mut orders = Orders::new(board);
    let priced = permutations(board.waiting()).into_iter().map(|tracks| {
        let cost = orders.cost(&tracks);
        Order { tracks, cost }
    });
    let mut solution = Solution {
        orders: priced.collect(),
        ..Solution::default()
    };
    if let Some(best) = solution.best_orders().first() {
        solution.moves = orders.moves(best).unwrap_or_default();
    }
    solution
}

/// The cheapest moves that clear this line, if any do.
pub fn moves_to_clear(board: &Board, line: Column) -> Option<Vec<Move>> {
    let line = board.lines().find(|&other| other == line)?;
    Lines::new(board).moves(line)
}

/// The cheapest moves that have a junction's waiting trains leave in this order. There are none if those would let
/// a train get away ahead of its turn.
pub fn moves_in_order(board: &Board, order: &[Column]) -> Option<Vec<Move>> {
    let moves = Orders::new(board).moves(order)?;
    let mut position = board.clone();
    for &step in &moves {
        position.apply(step).ok()?;
        let left = &position.departed()[board.departed().len()..];
        if !order
            .iter()
            .take(left.len())
            .all(|track| left.contains(track))
        {
            return None;
        }
    }
    Some(moves)
}
