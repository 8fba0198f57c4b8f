//! Whether a level punishes the obvious plan, for the tests of the campaign.

use super::case::Case;
use super::railways::{is_affordable, occupied_cells, open_lines};
use super::step::{Marks, Step};
use crate::railway::{Board, Column, FULL_WORK, Solution};
use crate::score::Energy;

/// More lines than this, and a guess is likely to win.
const MOST_WITHIN_ENERGY: usize = 3;

/// A railway's lines that a player's energy can clear.
pub fn lines_within_energy(level: &Board, solution: &Solution) -> usize {
    level
        .lines()
        .filter(|&line| is_affordable(solution, line))
        .count()
}

/// The line that looks best of those that are not: the emptiest, then the lightest, then the cheapest.
pub fn tempting_line(level: &Board, solution: &Solution) -> Option<Column> {
    let cost = |line: Column| solution.column_costs().get(line.0).copied().flatten();
    let wrong = open_lines(level).filter(|&line| cost(line) != solution.minimum());
    wrong.min_by_key(|&line| {
        let weight: Energy = level.blockers(line).map(|(_, it)| it.step_cost).sum();
        (
            occupied_cells(level, line),
            weight,
            cost(line).unwrap_or(Energy(u32::MAX)),
        )
    })
}

/// Few of a railway's lines can be won, and the most tempting wrong one is not among them.
pub fn is_sharp(level: &Board, solution: &Solution) -> bool {
    lines_within_energy(level, solution) <= MOST_WITHIN_ENERGY
        && tempting_line(level, solution).is_some_and(|line| !is_affordable(solution, line))
}

/// In every best solution of a station, a vehicle goes and comes back before any train leaves.
pub fn returns(level: &Board) -> bool {
    let comes_back = |step: &Step, _: &mut Marks| {
        let is_early = step.before.waiting() == level.waiting();
        let is_home = step.place(step.mover()) == step.home(step.mover());
        (is_early && is_home).then(|| vec![step.mover()])
    };
    Case::new(level, FULL_WORK).is_ok_and(|case| case.every_play(comes_back).is_ok())
}
