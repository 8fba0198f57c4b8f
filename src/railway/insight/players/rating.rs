//! How much a level asks a player to see. docs/hints.md gives the sum.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::player::{Player, Trial, Verdict};
use super::{junction, line};
use crate::railway::insight::reason::Reason;
use crate::railway::{Board, Solution};
use crate::score::Energy;

/// The dearer lines, cheapest first, that a careful player has to rule out.
const RIVALS: usize = 2;
const POINTS_A_LATER_TRAIN: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// Higher is harder. Lines and junctions share the scale.
    pub points: u32,
    /// The least skilled player first.
    pub trials: Vec<Trial>,
}

/// `None` for a level that cannot be won.
pub fn rate(board: &Board, solution: &Solution) -> Option<Rating> {
    let minimum = solution.minimum().filter(|_| !board.is_station())?;
    let moved = BTreeSet::from_iter(solution.moves().iter().map(|step| step.vehicle)).len() as u32;
    let (trials, to_rule_out) = if board.is_junction() {
        let later_trains = board.waiting().len().saturating_sub(1) as u32;
        let trials = junction::trials(board, solution, minimum);
        (trials, moved + POINTS_A_LATER_TRAIN * later_trains)
    } else {
        let trials = line::trials(board, minimum);
        (trials, size_of_reasons(board, solution, minimum))
    };
    let points = moved + to_rule_out + trials.iter().map(points).sum::<u32>();
    Some(Rating { points, trials })
}

fn points(trial: &Trial) -> u32 {
    let for_failing = match trial.player {
        Player::CountsCells => 4,
        Player::AddsCosts => 6,
        Player::PricesAlone | Player::SeesSharedMoves => 10,
        Player::CheapestFirst | Player::BestOrder | Player::LooksAhead => 12,
    };
    match trial.verdict {
        Verdict::Solves => 0,
        Verdict::Guesses(_) | Verdict::Unknown => for_failing / 2,
        Verdict::Fails(_) => for_failing,
    }
}

/// The mean over the closest rivals, rounded up.
fn size_of_reasons(board: &Board, solution: &Solution, minimum: Energy) -> u32 {
    let costs = solution.column_costs().iter().zip(board.lines());
    let dearer = costs.filter_map(|(cost, line)| Some((cost.filter(|&c| c > minimum)?, line)));
    let sizes = (BTreeSet::from_iter(dearer).into_iter().take(RIVALS))
        .map(|(_, line)| Reason::first(board, line, Some(minimum)).pieces.len());
    let rivals = sizes.len().max(1);
    sizes.sum::<usize>().div_ceil(rivals) as u32
}
