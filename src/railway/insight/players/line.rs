//! The players who choose a line.

use super::player::{Mistake, Player, Slip, Trial, Verdict};
use crate::railway::insight::quality::Prices;
use crate::railway::solver::Lines;
use crate::railway::{Board, Column};
use crate::score::Energy;

/// What a player makes of a line, and what it then pays there.
struct Choice {
    line: Column,
    estimate: u32,
    paid: Option<Energy>,
    is_best: bool,
}

pub fn trials(board: &Board, minimum: Energy) -> Vec<Trial> {
    let players = [
        Player::CountsCells,
        Player::AddsCosts,
        Player::PricesAlone,
        Player::SeesSharedMoves,
    ];
    let mut choices = players.map(|_| Vec::new());
    let mut lines = Lines::new(board);
    for line in board.lines() {
        let prices = Prices::of(board, &mut lines, line);
        let (cost, by_cheaper_ways) = (prices.cost.map(Energy), lines.cost_by_cheaper_ways(line));
        // Even the first sees a rock. The first two have no rule for the moves, and are given the best.
        let views = [
            (prices.step_costs.and(Some(prices.occupied_cells)), cost),
            (prices.step_costs, cost),
            (prices.alone, by_cheaper_ways),
            (by_cheaper_ways.map(|cost| cost.0), by_cheaper_ways),
        ];
        for (choices, (estimate, paid)) in choices.iter_mut().zip(views) {
            choices.extend(estimate.map(|estimate| Choice {
                line,
                estimate,
                paid,
                is_best: cost == Some(minimum),
            }));
        }
    }
    let trial = |(player, choices): (Player, Vec<Choice>)| Trial {
        player,
        verdict: verdict(&choices, minimum),
    };
    players.into_iter().zip(choices).map(trial).collect()
}

fn verdict(choices: &[Choice], minimum: Energy) -> Verdict {
    let least = choices.iter().map(|choice| choice.estimate).min();
    let tied = (choices.iter()).filter(|choice| Some(choice.estimate) == least);
    let (right, wrong): (Vec<_>, Vec<_>) = tied.partition(|choice| choice.paid == Some(minimum));
    let mildest = (wrong.into_iter()).min_by_key(|choice| (choice.paid.is_none(), choice.paid));
    let Some(choice) = mildest else {
        return Verdict::Solves;
    };
    let mistake = Mistake {
        slip: match choice.is_best {
            true => Slip::CheaperWays,
            false => Slip::WrongLine,
        },
        line: choice.line,
        total: choice.paid,
        minimum,
    };
    match right.is_empty() {
        true => Verdict::Fails(mistake),
        false => Verdict::Guesses(mistake),
    }
}
