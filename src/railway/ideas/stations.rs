//! The tests of the stations' ideas that need no hold.

use super::case::{Case, Verdict, WIDELY, require};
use super::step::{Mark, Marks, Step, share_a_row, side, standing_on};
use crate::railway::{Board, Kind, Train, VehicleId};

pub fn wall(case: &Case) -> Verdict {
    let traps = case.traps(|_| true)?;
    let is_tempting = |train: &Train| traps.iter().any(|(_, end)| end.has_gone(train.track));
    let mut trains = case.level.trains().iter();
    require(
        trains.any(|train| is_tempting(train) && train.to.is_some()),
        WIDELY,
    )?;
    case.every_play(|step: &Step, _: &mut Marks| {
        let is_first = step.sends_a_train() && step.before.waiting() == step.level.waiting();
        (is_first && !step.sent().any(is_tempting)).then(|| vec![traps[0].0.vehicle, step.mover()])
    })
}

pub fn open_road(case: &Case) -> Verdict {
    require(
        case.level.trains().iter().any(|it| it.from.is_some()),
        WIDELY,
    )?;
    case.every_play(|step: &Step, _: &mut Marks| {
        let mut starts = step.gone().filter_map(|train| step.level.start(train));
        starts
            .any(|start| step.enters(start))
            .then(|| vec![step.mover()])
    })
}

pub fn tuck_in(case: &Case) -> Verdict {
    case.every_play(|step: &Step, _: &mut Marks| {
        let comes_back = |train: &Train| {
            let was_blocking = step.began_before(step.mover(), train);
            train.to.is_some() && was_blocking && step.enters(step.level.way(train))
        };
        step.gone().any(comes_back).then(|| vec![step.mover()])
    })
}

pub fn pick_a_side(case: &Case) -> Verdict {
    let level = case.level;
    let first = case
        .positions
        .last()
        .and_then(|end| end.departed().get(level.departed().len()));
    let train = first.and_then(|&track| level.train(track)).ok_or(WIDELY)?;
    let stop = level.stop(train).ok_or(WIDELY)?;
    let traps = case.traps(|end| end.has_gone(train.track))?;
    case.every_play(|step: &Step, _: &mut Marks| {
        let side_of = |board: &Board, id| side(board.vehicle(id).area(), train.track);
        let differs = |&id: &VehicleId| {
            (traps.iter()).all(|(_, end)| side_of(end, id) == side_of(step.after, id).reverse())
        };
        step.sent().find(|sent| *sent == train)?;
        let mut on_it = standing_on(level, stop).filter(|&id| side_of(step.after, id).is_ne());
        Some(vec![on_it.find(differs)?])
    })
}

pub fn cross_first(case: &Case) -> Verdict {
    case.every_play(|step: &Step, _: &mut Marks| {
        step.sent().find_map(|train| {
            let stop = step.level.stop(train)?;
            let has_crossed = |&id: &VehicleId| {
                let [began, is] = [step.home(id), step.place(id)].map(|it| side(it, train.track));
                share_a_row(step.home(id), stop) && began.is_ne() && is == began.reverse()
            };
            Some(vec![ids(step.level).find(has_crossed)?])
        })
    })
}

pub fn borrow(case: &Case) -> Verdict {
    case.every_play(|step: &Step, marks: &mut Marks| {
        for train in step.waiting().filter(|_| step.sends_a_train()) {
            let stop = step.level.stop(train).into_iter();
            for id in stop.flat_map(|stop| standing_on(step.after, stop)) {
                let makes_room = standing_on(step.after, step.home(id)).any(|other| other != id);
                if makes_room && side(step.home(id), train.track).is_ne() {
                    marks.add(id, Mark::On(train.track));
                }
            }
        }
        step.sent().find_map(|train| {
            let is_back = |&id: &VehicleId| {
                side(step.place(id), train.track) == side(step.home(id), train.track)
            };
            Some(vec![marks.with(Mark::On(train.track)).find(is_back)?])
        })
    })
}

pub fn drawbridge(case: &Case) -> Verdict {
    require(
        case.level
            .trains()
            .iter()
            .any(|it| it.from.and(it.to).is_some()),
        WIDELY,
    )?;
    case.every_play(|step: &Step, marks: &mut Marks| {
        for train in step.waiting().filter(|train| train.from.is_some()) {
            if step.level.stop(train).is_some_and(|stop| step.enters(stop)) {
                marks.add(step.mover(), Mark::On(train.track));
            }
        }
        step.gone().find_map(|train| {
            let earlier = marks.with(Mark::On(train.track)).next()?;
            step.enters(step.level.start(train)?)
                .then(|| vec![earlier, step.mover()])
        })
    })
}

pub fn give_way(case: &Case) -> Verdict {
    steps_aside(case, false)
}

pub fn airlock(case: &Case) -> Verdict {
    steps_aside(case, true)
}

/// With no train going meanwhile, a wagon leaves its place, a road vehicle uses it, and the wagon turns back; or the
/// same with the parts changed.
fn steps_aside(case: &Case, as_wagon: bool) -> Verdict {
    let is_such = |id| (case.level.vehicle(id).kind == Kind::Wagon) == as_wagon;
    case.every_play(|step: &Step, marks: &mut Marks| {
        let mover = step.mover();
        if !is_such(mover) {
            for id in ids(step.level).filter(|&id| is_such(id) && step.enters(step.home(id))) {
                marks.add(mover, Mark::Passed(id));
            }
        } else if marks.turns(step.made)
            && let Some(other) = marks.with(Mark::Passed(mover)).next()
        {
            return Some(vec![mover, other]);
        }
        if step.sends_a_train() {
            marks.0.clear();
        }
        None
    })
}

fn ids(board: &Board) -> impl Iterator<Item = VehicleId> {
    board.vehicles().map(|(id, _)| id)
}
