//! One move of a solution, as an idea's test sees it, and what the test remembers of earlier ones.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::railway::{Area, Board, Column, Direction, Move, Train, VehicleId};

/// What a test has noted of a vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// It has done something on this train's track.
    On(Column),
    /// The way that it last went.
    Went(Direction),
    Turned,
    /// It has used the place that this other one left.
    Passed(VehicleId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks(pub BTreeSet<(VehicleId, Mark)>);

impl Marks {
    /// Whether the mark is new.
    pub fn add(&mut self, vehicle: VehicleId, mark: Mark) -> bool {
        self.0.insert((vehicle, mark))
    }

    pub fn with(&self, wanted: Mark) -> impl Iterator<Item = VehicleId> {
        (self.0.iter()).filter_map(move |&(vehicle, mark)| (mark == wanted).then_some(vehicle))
    }

    /// Notes the move, and tells whether its vehicle last went the other way.
    pub fn turns(&mut self, Move { vehicle, direction }: Move) -> bool {
        self.add(vehicle, Mark::Went(direction));
        self.0.remove(&(vehicle, Mark::Went(direction.opposite())))
    }
}

pub struct Step<'a> {
    pub level: &'a Board,
    pub before: &'a Board,
    pub made: Move,
    pub after: &'a Board,
}

impl Step<'_> {
    pub fn mover(&self) -> VehicleId {
        self.made.vehicle
    }

    /// Where a vehicle stood at the level's start.
    pub fn home(&self, vehicle: VehicleId) -> Area {
        self.level.vehicle(vehicle).area()
    }

    /// Where it stands after the move.
    pub fn place(&self, vehicle: VehicleId) -> Area {
        self.after.vehicle(vehicle).area()
    }

    pub fn enters(&self, area: Area) -> bool {
        let mover = self.mover();
        self.place(mover).overlaps(area) && !self.before.vehicle(mover).area().overlaps(area)
    }

    /// Whether the move takes its vehicle back towards where it started.
    pub fn is_homeward(&self) -> bool {
        let home = self.home(self.mover());
        let distance = |board: &Board| {
            let it = board.vehicle(self.mover());
            it.row.abs_diff(home.row) + it.column.abs_diff(home.column)
        };
        distance(self.after) < distance(self.before)
    }

    /// The trains that this move lets go.
    pub fn sent(&self) -> impl Iterator<Item = &Train> {
        (self.gone()).filter(|train| !self.before.has_gone(train.track))
    }

    pub fn sends_a_train(&self) -> bool {
        self.after.waiting().len() < self.before.waiting().len()
    }

    pub fn gone(&self) -> impl Iterator<Item = &Train> {
        (self.level.trains().iter()).filter(|train| self.after.has_gone(train.track))
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Train> {
        (self.level.trains().iter()).filter(|train| !self.after.has_gone(train.track))
    }

    /// Whether a vehicle was in this train's way at the start.
    pub fn began_before(&self, vehicle: VehicleId, train: &Train) -> bool {
        self.home(vehicle).overlaps(self.level.way(train))
    }

    /// The vehicle that alone keeps this train waiting.
    pub fn keeper(&self, train: &Train) -> Option<VehicleId> {
        let mut standing = standing_on(self.after, self.level.way(train));
        standing.next().filter(|_| standing.next().is_none())
    }

    /// The keeper, if it was not in this train's way at the start.
    pub fn holder(&self, train: &Train) -> Option<VehicleId> {
        (self.keeper(train)).filter(|&keeper| !self.began_before(keeper, train))
    }
}

pub fn standing_on(board: &Board, area: Area) -> impl Iterator<Item = VehicleId> {
    (board.vehicles()).filter_map(move |(id, it)| it.area().overlaps(area).then_some(id))
}

/// Left of the track, on it, or right of it.
pub fn side(area: Area, Column(track): Column) -> Ordering {
    (track.clamp(area.column, area.columns().end - 1)).cmp(&track)
}

pub fn share_a_row(one: Area, other: Area) -> bool {
    one.row < other.rows().end && other.row < one.rows().end
}
