//! The tests of the stations' ideas that keep a train waiting.

use super::case::{Actors, Case, Miss, Verdict, require};
use super::step::{Mark, Marks, Step};
use crate::railway::{Board, Column, Kind, Move, Train, Vehicle, VehicleId};

/// A level may need this and park nothing, by taking a dearer way round. Its actor then lets the held train go.
pub fn hold(case: &Case) -> Verdict {
    let held = case.held()?;
    let is_held = |train: &&Train| held.contains(&train.track);
    let parked = case.own_play(|step: &Step, marks: &mut Marks| {
        step.waiting().filter(is_held).find_map(|train| {
            if step.enters(step.level.way(train)) {
                marks.add(step.mover(), Mark::On(train.track));
            }
            let keeper = step.keeper(train)?;
            (marks.with(Mark::On(train.track))).find_map(|it| (it == keeper).then(|| vec![it]))
        })
    });
    let releases =
        |step: &Step, _: &mut Marks| step.sent().find(is_held).map(|_| vec![step.mover()]);
    Ok(parked
        .or_else(|_| case.own_play(releases))
        .unwrap_or(vec![case.moves[0].vehicle]))
}

pub fn put_back(case: &Case) -> Verdict {
    while_held(case, |step, train, _| {
        let vehicle = step
            .holder(train)
            .filter(|&holder| holder != step.mover())?;
        let can_move = |board: &Board| {
            let mut directions = board.vehicle(vehicle).directions().iter();
            directions.any(|&direction| board.check(Move { vehicle, direction }).is_ok())
        };
        let frees_it = step.is_homeward() && !can_move(step.before) && can_move(step.after);
        frees_it.then(|| vec![vehicle, step.mover()])
    })
}

pub fn wrong_holder(case: &Case) -> Verdict {
    let (level, held) = (case.level, case.held()?);
    let at_hand = |train: &Train| {
        let way = level.way(train);
        let gets_on = |&step: &Move| {
            let is_on = |board: &Board| board.vehicle(step.vehicle).area().overlaps(way);
            !is_on(level) && level.after(step).is_ok_and(|after| is_on(&after))
        };
        Vec::from_iter(level.legal_moves().filter(gets_on).map(|step| step.vehicle))
    };
    case.every_play(|step: &Step, marks: &mut Marks| {
        for train in step.waiting().filter(|train| held.contains(&train.track)) {
            if let Some(holder) = step.holder(train) {
                marks.add(holder, Mark::On(train.track));
            }
        }
        step.sent().find_map(|train| {
            let holders = Vec::from_iter(marks.with(Mark::On(train.track)));
            let (&holder, at_hand) = (holders.first()?, at_hand(train));
            let is_another = holders.iter().all(|holder| !at_hand.contains(holder));
            is_another.then_some(vec![holder, *at_hand.first()?])
        })
    })
}

pub fn arrow_hold(case: &Case) -> Verdict {
    held_by(case, |kind| matches!(kind, Kind::OneWay(_)))
}

pub fn wagon_hold(case: &Case) -> Verdict {
    let is_on_a_track = |it: &Vehicle| case.level.train(Column(it.column)).is_some();
    let mut wagons = case
        .level
        .pieces()
        .iter()
        .filter(|it| it.kind == Kind::Wagon);
    require(wagons.any(is_on_a_track), Miss::By(5))?;
    held_by(case, |kind| kind == Kind::Wagon)
}

pub fn relay(case: &Case) -> Verdict {
    while_held(case, |step, train, marks| {
        let (keeper, mark) = (step.keeper(train)?, Mark::On(train.track));
        if step.holder(train).is_some() {
            marks.add(keeper, mark);
        }
        let earlier = marks.with(mark).find(|&earlier| earlier != keeper)?;
        Some(vec![earlier, keeper])
    })
}

fn held_by(case: &Case, is_such: fn(Kind) -> bool) -> Verdict {
    while_held(case, |step, train, _| {
        let is_such = |&holder: &VehicleId| is_such(step.level.vehicle(holder).kind);
        Some(vec![step.holder(train).filter(is_such)?])
    })
}

/// The level needs the hold, and every best solution has the thing while a held train waits.
fn while_held(case: &Case, watch: impl Fn(&Step, &Train, &mut Marks) -> Option<Actors>) -> Verdict {
    let held = case.held()?;
    case.every_play(|step: &Step, marks: &mut Marks| {
        let mut trains = step.waiting().filter(|train| held.contains(&train.track));
        trains.find_map(|train| watch(step, train, marks))
    })
}
