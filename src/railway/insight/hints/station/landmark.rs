//! One thing that every best solution does, and the tempting plan does not.

use crate::railway::insight::hints::hint::{Deed, Fact, Hint};
use crate::railway::insight::leg::positions;
use crate::railway::rules::{Area, Board, Column, Direction, Move, VehicleId};
use crate::railway::solver::{Sight, StationSolver};
use crate::score::Energy;

/// How many things are tried, and the positions that the search for each may see.
const MOST_TRIED: usize = 24;
const WORK: usize = 100_000;

/// Something that one best solution does.
#[derive(Clone, Copy, PartialEq)]
struct Candidate {
    /// How many trains go before it.
    stage: usize,
    /// The train that the deed speaks of.
    train: Column,
    piece: VehicleId,
    place: Area,
    deed: Deed,
}

/// `best` wins for `minimum`.
pub fn landmark(
    solver: &StationSolver,
    board: &Board,
    (best, minimum): (&[Move], Energy),
    tempting: &[Move],
) -> Option<Hint> {
    let tempted = positions(board, tempting);
    let sights = Vec::from_iter(tempted.iter().map(|position| solver.sight(position)));
    let mut candidates = candidates(board, best, tempted.last()?);
    let is_tempting =
        |it: Candidate| (sights.array_windows()).any(|&[before, after]| it.is_done(before, after));
    candidates.retain(|it| !it.parts().all(is_tempting));
    candidates.sort_by_key(Candidate::rank);
    let is_needed = |it: Candidate| {
        solver.needs(board, minimum, WORK, &|before, after| {
            it.is_done(before, after)
        }) == Some(true)
    };
    let Candidate {
        train,
        piece,
        place,
        deed,
        ..
    } = candidates
        .into_iter()
        .take(MOST_TRIED)
        .find(|it| it.parts().all(is_needed))?;
    Some(Hint {
        line: train,
        lit: Vec::new(),
        fact: Fact::Landmark { piece, place, deed },
    })
}

impl Candidate {
    /// What tells an idea comes before what tells only a place or an order, and then the sooner the better.
    fn rank(&self) -> (bool, usize, u8) {
        let kind = match self.deed {
            Deed::Holds(_) => 0,
            Deed::TurnsBack(_) => 1,
            Deed::StandsAside(_) => 2,
            Deed::Follows => 3,
            Deed::GoesBothWays(_) => 4,
            Deed::Precedes(_) => 5,
            Deed::StandsThere => 6,
        };
        (kind > 4, self.stage, kind)
    }

    /// What has to be done for this to be, a move each.
    fn parts(self) -> impl Iterator<Item = Self> {
        let back = match self.deed {
            Deed::GoesBothWays(way) => Some(Deed::GoesBothWays(way.opposite())),
            _ => None,
        };
        [self.deed]
            .into_iter()
            .chain(back)
            .map(move |deed| Self { deed, ..self })
    }

    fn is_done(&self, before: Sight, after: Sight) -> bool {
        let Self {
            train,
            piece,
            place,
            ..
        } = *self;
        let goes = !before.has_gone(train) && after.has_gone(train);
        let is_on_track = |sight: Sight| sight.area(piece).columns().contains(&train.0);
        match self.deed {
            Deed::Holds(held) => !before.has_gone(train) && after.is_in_way(piece, held),
            Deed::TurnsBack(back) => {
                before.area(piece) == place && heading(place, after.area(piece)) == Some(back)
            }
            Deed::GoesBothWays(way) => heading(before.area(piece), after.area(piece)) == Some(way),
            Deed::StandsAside(wanted) => goes && side(after.area(piece), train) == Some(wanted),
            Deed::Follows => before.has_gone(train) && !is_on_track(before) && is_on_track(after),
            Deed::Precedes(other) => goes && !after.has_gone(other),
            Deed::StandsThere => goes && after.area(piece) == place,
        }
    }
}

/// In the order in which `best` does them. `tempted` is where the tempting plan ends.
fn candidates(board: &Board, best: &[Move], tempted: &Board) -> Vec<Candidate> {
    let (positions, mut found) = (positions(board, best), Vec::<Candidate>::new());
    let order = positions[best.len()].departed();
    for (turn, (&step, [before, after])) in best.iter().zip(positions.array_windows()).enumerate() {
        let (stage, mover) = (before.departed().len(), step.vehicle);
        let next = order[stage];
        let area = |position: &Board, piece| position.vehicle(piece).area();
        let mut add = |train, piece, place, deed| {
            let new = Candidate {
                stage,
                train,
                piece,
                place,
                deed,
            };
            if !found.contains(&new) {
                found.push(new);
            }
        };
        // One that holds the next train only by crossing its track is better told by the side that it ends on.
        let at_next = positions.iter().find(|position| position.has_gone(next));
        let crosses = |piece| {
            at_next.is_some_and(|it| side(area(it, piece), next) != side(area(board, piece), next))
        };
        for &held in after.waiting() {
            if let [holder] = in_way(after, held)[..]
                && holder != mover
                && !in_way(board, held).contains(&holder)
                && !(held == next && crosses(holder))
            {
                add(next, holder, area(after, holder), Deed::Holds(held));
            }
        }
        let earlier = best[..turn]
            .iter()
            .rfind(|earlier| earlier.vehicle == mover);
        if earlier.is_some_and(|earlier| earlier.direction != step.direction) {
            let place = area(before, mover);
            if heading(place, area(board, mover)) == Some(step.direction) {
                add(next, mover, place, Deed::TurnsBack(step.direction));
            }
            add(next, mover, place, Deed::GoesBothWays(step.direction));
        }
        for &track in before.departed() {
            if side(area(before, mover), track).is_some()
                && side(area(after, mover), track).is_none()
            {
                add(track, mover, area(after, mover), Deed::Follows);
            }
        }
        for train in after.departed()[stage..]
            .iter()
            .filter_map(|&track| board.train(track))
        {
            let track = train.track;
            for (piece, vehicle) in after
                .vehicles()
                .filter(|&(id, _)| best.iter().any(|it| it.vehicle == id))
            {
                let (place, now) = (vehicle.area(), area(board, piece));
                let lane = Area::new(place.rows(), 0..board.width());
                let is_walled = board.stop(train).is_some_and(|stop| stop.overlaps(lane));
                // With room on one side only, the side is no news.
                let has_choice =
                    (vehicle.width..board.width().saturating_sub(vehicle.width)).contains(&track.0);
                // Against a plan that never sends this train, only a side that its stop settles is news.
                if let Some(side) = side(place, track).filter(|&it| side(now, track) != Some(it))
                    && has_choice
                    && (is_walled || tempted.has_gone(track))
                {
                    add(track, piece, place, Deed::StandsAside(side));
                }
                if place != now || tempted.has_gone(track) {
                    add(track, piece, place, Deed::StandsThere);
                }
            }
            for &other in after.waiting() {
                add(track, mover, area(after, mover), Deed::Precedes(other));
            }
        }
    }
    found
}

/// The pieces on a train's way.
pub fn in_way(board: &Board, track: Column) -> Vec<VehicleId> {
    let way = board.train(track).map(|train| board.way(train));
    let blockers =
        (board.vehicles()).filter(|(_, piece)| way.is_some_and(|way| way.overlaps(piece.area())));
    blockers.map(|(id, _)| id).collect()
}

/// `None` on the track.
fn side(area: Area, track: Column) -> Option<Direction> {
    match area.columns() {
        columns if columns.end <= track.0 => Some(Direction::Left),
        columns if columns.start > track.0 => Some(Direction::Right),
        _ => None,
    }
}

/// Which way a piece goes from one of its places to another.
fn heading(from: Area, to: Area) -> Option<Direction> {
    let sign = |from: usize, to: usize| to.cmp(&from) as isize;
    let delta = (sign(from.row, to.row), sign(from.column, to.column));
    Direction::ALL
        .into_iter()
        .find(|direction| direction.delta() == delta)
}
