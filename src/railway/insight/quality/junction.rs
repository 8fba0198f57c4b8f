//! What there is to work out on a junction.

use crate::railway::insight::greedy::{Habit, misses_minimum};
use crate::railway::solver::Solution;
use crate::railway::{Board, Direction, Move};
use crate::score::Energy;

const DECEPTIVE_POINTS: usize = 5;
const DEEP_POINTS: usize = 8;

/// A word that could not be proved is false.
pub struct JunctionStudy {
    pub deceptive: bool,
    pub deep: bool,
    pub is_known: bool,
    pub points: u32,
}

impl JunctionStudy {
    pub fn new(board: &Board, solution: &Solution) -> Self {
        let deceptive = misses_minimum(board, solution, Habit::CheapestFirst);
        let deep = match deceptive {
            Some(false) => Some(false),
            _ => misses_minimum(board, solution, Habit::BestOrder),
        };
        // The player who picks the best order has every choice that the other has.
        let deceptive = deceptive.or(deep.filter(|&deep| deep));
        let is_known = deceptive.is_some() && deep.is_some();
        let [deceptive, deep] = [deceptive, deep].map(|word| word == Some(true));
        let points = points(board, solution, deceptive, deep);
        Self {
            deceptive,
            deep,
            is_known,
            points,
        }
    }
}

fn points(board: &Board, solution: &Solution, deceptive: bool, deep: bool) -> u32 {
    let Some(minimum) = solution.minimum() else {
        return 0;
    };
    let (mut blockers, mut helpers, mut returners, mut tied_rows) = (0, 0, 0, 0u32);
    for (id, vehicle) in board.vehicles() {
        let goes = |direction| {
            solution.moves().contains(&Move {
                vehicle: id,
                direction,
            })
        };
        let [left, right] = Direction::SIDEWAYS.map(goes);
        if !left && !right {
            continue;
        }
        if (board.waiting().iter()).any(|&track| vehicle.stands_in(&board.span(track))) {
            blockers += 1;
        } else {
            helpers += 1;
        }
        returners += usize::from(left && right);
        if vehicle.height > 1 {
            tied_rows |= ((1 << vehicle.height) - 1) << vehicle.row;
        }
    }
    let costs = solution.orders().iter().filter_map(|order| order.at_least);
    let near_misses = costs.filter(|&cost| minimum < cost && cost <= minimum + Energy(2));
    let points = blockers.min(8)
        + 2 * helpers
        + 2 * returners
        + board.waiting().len()
        + near_misses.count().min(3)
        + tied_rows.count_ones().min(4) as usize
        + DECEPTIVE_POINTS * usize::from(deceptive)
        + DEEP_POINTS * usize::from(deep);
    points as u32
}
