//! The ladder on a junction.

use super::hint::{Fact, Hint, MOST_LIT, Purpose, Trap};
use super::plan::Plan;
use crate::railway::insight::leg::{first_leg, total_by};
use crate::railway::insight::waste::first_waste;

use crate::railway::{Board, Column, Move, Solution, Way, cheapest_ways, line_cost};
use crate::score::Energy;

/// How many of a track's cheapest ways are tried. Each takes a solve, and ties multiply.
const MOST_WAYS: usize = 16;

pub fn ladder(board: &Board, solution: &Solution) -> Option<Vec<Hint>> {
    let minimum = solution.minimum()?;
    let leg = first_leg(board, solution.moves())?;
    let cheapest = line_cost(board, leg.track)?;
    let is_last = board.waiting().len() == 1;

    let costs =
        (board.waiting().iter()).filter_map(|&track| Some((line_cost(board, track)?, track)));
    let mut tempting = Vec::from_iter(costs.filter(|&(cost, _)| cost <= cheapest + Energy(1)));
    tempting.sort_unstable();
    let nudge = (tempting.into_iter()).find_map(|(_, track)| nudge(board, solution, track));

    let mut ways = cheapest_ways(board, leg.track);
    let misses = |way: Way| total_by(board, &way) != Some(minimum);
    let needs_more =
        leg.cost > cheapest && ways.by_ref().take(MOST_WAYS).all(misses) && ways.next().is_none();
    let train = Hint {
        line: leg.track,
        lit: Vec::new(),
        fact: Fact::NextTrain {
            needs_more,
            is_last,
        },
    };
    let next = next_move(board, &leg)?;
    Some(nudge.into_iter().chain([train, next]).collect())
}

/// What goes wrong if this train leaves first, or leaves a cheap way.
fn nudge(board: &Board, solution: &Solution, track: Column) -> Option<Hint> {
    let minimum = solution.minimum()?;
    let orders = (solution.orders().iter()).filter(|order| order.tracks[0] == track);
    let total = orders.filter_map(|order| order.at_least).min();
    let mut ways = cheapest_ways(board, track).take(MOST_WAYS);
    let (way, trap) = if total == Some(minimum) {
        let tried = ways.map(|way| (total_by(board, &way), way));
        let missing = tried.filter(|&(total, _)| total != Some(minimum));
        let (total, way) = missing.min_by_key(|&(total, _)| (total.is_none(), total))?;
        let trap = Trap::CheapWay {
            moves: way.moves.clone(),
            culprit: first_waste(board, &way.moves)?.step,
            cost: way.cost,
            total,
        };
        (way, trap)
    } else {
        let way = ways.next()?;
        let trap = Trap::WrongTrain {
            moves: way.moves.clone(),
            hinders: most_hindered(board, &way.played_on(board)),
            cost: way.cost,
            total,
        };
        (way, trap)
    };
    let mut lit = Vec::from_iter(way.moves.iter().map(|step| step.vehicle));
    lit.dedup();
    (lit.len() <= MOST_LIT).then_some(Hint {
        line: track,
        lit,
        fact: Fact::Nudge { trap, minimum },
    })
}

fn most_hindered(before: &Board, after: &Board) -> Option<Column> {
    let rises = after.waiting().iter().filter_map(|&track| {
        let rise = line_cost(after, track)?.checked_sub(line_cost(before, track)?)?;
        (rise > Energy(0)).then_some((rise, track))
    });
    rises.max().map(|(_, track)| track)
}

fn next_move(board: &Board, leg: &Way) -> Option<Hint> {
    let plan = Plan::new(board, leg.track, &leg.moves);
    let (step, for_this_train) = plan.most_telling()?;
    let saves = |track| saving(board, step, track);
    let is_on_the_cheapest_way = saves(leg.track) == Some(board.vehicle(step.vehicle).step_cost);
    let helped = (board.waiting().iter().copied())
        .find(|&track| track != leg.track && saves(track) > Some(Energy(0)));
    let purpose = match (plan.track_avoided(step.vehicle), helped, &for_this_train) {
        (Some(track), ..) => Purpose::KeepsOff(track),
        _ if is_on_the_cheapest_way => for_this_train,
        (_, Some(track), _) => Purpose::Helps(track),
        (
            ..,
            Purpose::MakesRoom {
                is_dearer: true, ..
            },
        ) => for_this_train,
        _ => Purpose::PaysLater,
    };
    Some(plan.hint(step, purpose))
}

/// How much cheaper a move makes a track. `None` if it makes it dearer.
fn saving(board: &Board, step: Move, track: Column) -> Option<Energy> {
    let after = board.after(step).ok()?;
    line_cost(board, track)?.checked_sub(line_cost(&after, track)?)
}
