//! The tests of the junctions' ideas.

use super::case::{Case, Miss, PLAINLY, Verdict, WIDELY, require};
use super::step::{Mark, Marks, Step, standing_on};
use crate::railway::insight::greedy::{Habit, misses_minimum};
use crate::railway::insight::leg::first_leg;
use crate::railway::solver::Lines;
use crate::railway::{Column, Train, VehicleId};

pub fn spent_track(case: &Case) -> Verdict {
    case.every_play(|step: &Step, _: &mut Marks| {
        let returns = |train: &Train| {
            step.began_before(step.mover(), train) && step.enters(step.level.way(train))
        };
        let was_at = step.before.vehicle(step.mover()).area();
        let is_blocking = |&track: &Column| was_at.overlaps(step.level.line_area(track));
        let makes_room = !step.before.waiting().iter().any(is_blocking);
        (makes_room && step.gone().any(returns)).then(|| vec![step.mover()])
    })
}

pub fn hard_one_first(case: &Case) -> Verdict {
    let (level, mut lines) = (case.level, Lines::new(case.level));
    let least = level
        .waiting()
        .iter()
        .filter_map(|&track| lines.cost(track))
        .min();
    let orders = case.solution.best_orders();
    require(
        orders.iter().all(|order| lines.cost(order[0]) > least),
        PLAINLY,
    )?;
    Ok(level.blockers(orders[0][0]).map(|(id, _)| id).collect())
}

pub fn block_on_purpose(case: &Case) -> Verdict {
    case.every_play(|step: &Step, _: &mut Marks| {
        let was_harmless = |&id: &VehicleId| {
            !(step.level.trains().iter()).any(|train| step.began_before(id, train))
        };
        step.sent().next()?;
        let mut blockers = step
            .waiting()
            .flat_map(|it| standing_on(step.after, step.level.way(it)));
        Some(vec![blockers.find(was_harmless)?])
    })
}

pub fn there_and_back(case: &Case) -> Verdict {
    case.every_play(|step: &Step, _: &mut Marks| {
        let mover = step.mover();
        let is_bystander = !(step.level.trains().iter()).any(|it| step.began_before(mover, it));
        (is_bystander && step.is_homeward()).then(|| vec![mover])
    })
}

/// The actors are those that go further, or elsewhere, than the first train that gets more than it needs asks.
pub fn favour(case: &Case) -> Verdict {
    let is_deep = misses_minimum(case.level, &case.solution, Habit::BestOrder);
    require(is_deep.ok_or(Miss::TooMuchWork)?, PLAINLY)?;
    let (mut position, mut rest) = (case.level.clone(), &case.moves[..]);
    while let Some(leg) = first_leg(&position, rest) {
        let cheapest = Lines::new(&position).moves(leg.track).unwrap_or_default();
        if position.cost_of(&cheapest) < leg.cost {
            let mut extra = leg.moves;
            for step in cheapest {
                if let Some(index) = extra.iter().position(|&other| other == step) {
                    extra.remove(index);
                }
            }
            return Ok(extra.iter().rev().map(|step| step.vehicle).collect());
        }
        (position, rest) = (leg.played_on(&position), &rest[leg.moves.len()..]);
    }
    Ok(vec![case.moves[0].vehicle])
}

pub fn no_way_back(case: &Case) -> Verdict {
    let has_arrow = |id: VehicleId| case.level.vehicle(id).directions().len() == 1;
    require(case.level.vehicles().any(|(id, _)| has_arrow(id)), WIDELY)?;
    let (_, end) = &case.traps(|_| true)?[0];
    let moved = end
        .vehicles()
        .filter(|&(id, now)| now != case.level.vehicle(id));
    Ok(moved
        .map(|(id, _)| id)
        .filter(|&id| has_arrow(id))
        .collect())
}

pub fn shuttle(case: &Case) -> Verdict {
    case.own_play(|step: &Step, _: &mut Marks| step.is_homeward().then(Vec::new))
        .or(Err(WIDELY))?;
    case.every_play(|step: &Step, marks: &mut Marks| {
        let is_again = marks.turns(step.made) && !marks.add(step.mover(), Mark::Turned);
        is_again.then(|| vec![step.mover()])
    })
}
