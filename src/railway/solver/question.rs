//! The one question, and which method answers it.

use super::answer::Answer;
use super::station::{StationSolver, Terms};

use super::orders::{Orders, permutations};
use super::rows;
use super::solution::{Order, Solution};
use super::tolls::Lines;
use crate::railway::{Board, Column, Goal, Move};
use crate::score::Energy;

/// What does it cost to win from here, and by which moves?
pub fn ask(position: &Board) -> Answer {
    match position.goal() {
        Goal::Station => StationSolver::new(position).ask(position, Terms::PLAIN),
        _ => solve(position).answer,
    }
}

/// A level's answer, with the figure for each of its lines or orders.
pub fn solve(level: &Board) -> Solution {
    let mut solution = Solution::default();
    let moves = match level.goal() {
        Goal::AnyLine => {
            let mut lines = Lines::new(level);
            solution.column_costs = match level.pieces().iter().all(|piece| piece.height == 1) {
                true => rows::column_costs(level),
                false => level.lines().map(|line| lines.cost(line)).collect(),
            };
            solution
                .best_columns()
                .first()
                .and_then(|&best| lines.moves(best))
        }
        Goal::Junction => {
            let mut orders = Orders::new(level);
            for tracks in permutations(level.waiting()) {
                let at_least = orders.cost(&tracks);
                solution.orders.push(Order { tracks, at_least });
            }
            solution
                .best_orders()
                .first()
                .and_then(|best| orders.moves(best))
        }
        Goal::Station => {
            solution.answer = StationSolver::new(level).open(level).0;
            None
        }
    };
    if let Some(moves) = moves {
        let cost = level.cost_of(&moves);
        solution.answer = Answer::Win { cost, moves };
    }
    solution
}

/// What it costs to clear one line or track, with no thought for any other.
pub fn line_cost(board: &Board, line: Column) -> Option<Energy> {
    Lines::new(board).cost(line)
}

/// The cheapest moves that clear this line, if any do.
pub fn moves_to_clear(board: &Board, line: Column) -> Option<Vec<Move>> {
    let line = board.lines().find(|&other| other == line)?;
    Lines::new(board).moves(line)
}
