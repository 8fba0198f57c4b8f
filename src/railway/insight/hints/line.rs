//! The ladder where any line wins.

use super::hint::{Fact, Hint, MOST_LIT, Trap};
use super::plan::Plan;
use crate::railway::insight::quality::Prices;
use crate::railway::insight::reason::Reason;
use crate::railway::solver::Lines;
use crate::railway::{Board, Column, Solution};
use crate::score::Energy;

/// Below this a line is a move or two from clear, and one that costs 1 more is not mistaken for it.
const LEAST_FOR_A_CLOSE_CALL: u32 = 3;
/// Of this many lines that tempt alike, the nudge takes the one with the smallest reason. If that is too large it
/// goes on to those that tempt less, and so many times in all.
const MOST_TO_COMPARE: usize = 3;

pub fn ladder(board: &Board, solution: &Solution) -> Option<Vec<Hint>> {
    let (minimum, line) = (solution.minimum()?, *solution.best_columns().first()?);
    let plan = Plan::new(board, line, solution.moves());
    let (step, purpose) = plan.most_telling()?;
    let clearest = (tempting_lines(board, minimum)
        .into_iter()
        .take(MOST_TO_COMPARE))
    .find_map(|alike| {
        let reasons = alike
            .into_iter()
            .map(|line| Reason::clearest(board, line, Some(minimum)));
        reasons
            .min_by_key(|reason| reason.pieces.len())
            .filter(|it| it.pieces.len() <= MOST_LIT)
    });
    let nudge = clearest.map(|Reason { line, cost, pieces }| Hint {
        line,
        lit: pieces,
        fact: Fact::Nudge {
            trap: Trap::DearLine { cost },
            minimum,
        },
    });
    let best = Hint {
        line,
        lit: Vec::new(),
        fact: Fact::BestLine {
            cost: minimum,
            room: plan.room(),
        },
    };
    let next = plan.hint(step, purpose);
    Some(nudge.into_iter().chain([best, next]).collect())
}

/// The dearer lines, in groups by how many rules of thumb put them before every best one, or else level with it.
/// A rock on a line tempts nobody.
fn tempting_lines(board: &Board, Energy(minimum): Energy) -> Vec<Vec<Column>> {
    let mut lines = Lines::new(board);
    let priced = (board.lines()).map(|line| (line, Prices::of(board, &mut lines, line)));
    let (best, dearer): (Vec<_>, Vec<_>) =
        priced.partition(|(_, prices)| prices.cost == Some(minimum));
    let looks = |prices: &Prices| {
        [Some(prices.occupied_cells), prices.step_costs, prices.alone]
            .map(|price| price.unwrap_or(u32::MAX))
    };
    let to_beat: [_; 3] =
        std::array::from_fn(|rule| best.iter().map(|(_, prices)| looks(prices)[rule]).min());
    let tempting = dearer.iter().filter_map(|(line, prices)| {
        let step_costs = prices.step_costs?;
        let verdicts =
            (looks(prices).into_iter().zip(to_beat)).map(|(own, best)| Some(own).cmp(&best));
        let against = verdicts.clone().filter(|verdict| verdict.is_gt()).count();
        let undecided = verdicts.filter(|verdict| verdict.is_ge()).count();
        let is_close = minimum >= LEAST_FOR_A_CLOSE_CALL && prices.cost == Some(minimum + 1);
        let cost = prices.cost.unwrap_or(u32::MAX);
        // One whose blockers' own steps already cost more than the minimum is ruled out at a glance.
        let tempts = is_close || (against < to_beat.len() && step_costs <= minimum);
        tempts.then_some(((undecided, against), step_costs, cost, *line))
    });
    let mut tempting = Vec::from_iter(tempting);
    tempting.sort_unstable();
    let groups = tempting.chunk_by(|one, other| one.0 == other.0);
    let groups = groups.flat_map(|alike| alike.chunks(MOST_TO_COMPARE));
    groups
        .map(|alike| alike.iter().map(|&(.., line)| line).collect())
        .collect()
}
