//! The words and the difficulty that a level earns.

use serde::{Deserialize, Serialize};

use super::junction::JunctionStudy;
use super::line::Study;
use super::scale::difficulty;
use super::station::StationStudy;
use crate::railway::solver::{Solution, StationSolver};
use crate::railway::{Board, Goal};
use crate::score::Energy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quality {
    /// One line, or one order, has the minimum.
    pub unique: bool,
    /// Unique, and counting cells or step costs points at another line. On a junction: clearing the
    /// cheapest track first misses the minimum.
    pub deceptive: bool,
    /// Deceptive, and so does pricing each blocker alone, because one move serves two. On a junction: so does
    /// clearing each track in a cheapest way, in any order.
    pub deep: bool,
    /// False for a junction with too many cheapest ways to try, or a station whose `knot` is unknown. A word
    /// that was not proved is then false.
    pub is_known: bool,
    /// Whether a station cannot be won by direct stages alone, if that could be found out.
    pub knot: Option<bool>,
    /// Points for what there is to work out.
    pub rating: u32,
    /// The rating on a scale of 1 to 10.
    pub difficulty: u8,
    /// The least cost of any line or order but the first best one.
    pub runner_up: Option<Energy>,
}

pub fn assess(board: &Board, solution: &Solution) -> Quality {
    let mut quality = match board.goal() {
        Goal::AnyLine => assess_railway(board, solution),
        Goal::Junction => assess_junction(board, solution),
        Goal::Station => assess_station(board, solution),
    };
    quality.difficulty = difficulty(quality.rating);
    quality
}

fn assess_station(board: &Board, solution: &Solution) -> Quality {
    let solver = StationSolver::new(board);
    let study = |_| StationStudy::new(&solver, board, solution.moves());
    let (knot, rating) = match solution.minimum().map(study) {
        Some(study) => (study.knot, study.points()),
        None => ((!solution.gave_up()).then_some(false), 0),
    };
    Quality {
        is_known: true,
        knot,
        rating,
        ..Quality::default()
    }
}

fn assess_railway(board: &Board, solution: &Solution) -> Quality {
    let study = Study::of_best(board, solution);
    let study = study.as_ref();
    let unique = study.is_some_and(|study| study.short_of_unique() == 0);
    let deceptive = unique && study.is_some_and(|study| study.short_of_deceptive() == 0);
    Quality {
        unique,
        deceptive,
        deep: deceptive && study.is_some_and(|study| study.short_of_deep() == 0),
        is_known: true,
        rating: study.map_or(0, Study::points),
        runner_up: study.and_then(|study| study.rival_costs().min().map(Energy)),
        ..Quality::default()
    }
}

fn assess_junction(board: &Board, solution: &Solution) -> Quality {
    let study = JunctionStudy::new(board, solution);
    let mut costs = Vec::from_iter(solution.orders().iter().filter_map(|order| order.at_least));
    costs.sort_unstable();
    Quality {
        unique: solution.best_orders().len() == 1,
        deceptive: study.deceptive,
        deep: study.deep,
        is_known: study.is_known,
        rating: study.points,
        runner_up: costs.get(1).copied(),
        ..Quality::default()
    }
}
