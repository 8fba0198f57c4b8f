//! What a designer does to a board. Each change gives a new one, or nothing if it cannot be made.
//!
//! A junction or a station stays one, with its trains back at the start, until they are taken away.

use super::board::{Board, Goal};
use super::grid::{Cell, Column, Direction};
use super::limits::MAX_STEP_COST;
use super::pieces::Kind;
use super::trains::{End, Heading, Train};
use super::vehicle::{Vehicle, VehicleId};
use crate::score::Energy;

/// What a new heavy vehicle's step costs beyond its cells.
const BALLAST: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Piece(Kind),
    /// A plain vehicle that costs more than its cells.
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Board {
    /// With one piece from corner to corner, in place of any that it lands on. One on rails keeps to the first column.
    pub fn painted(&self, brush: Brush, one: Cell, mut other: Cell) -> Option<Self> {
        if matches!(brush, Brush::Piece(kind) if kind.directions().contains(&Direction::Up)) {
            other.column = one.column;
        }
        let corner = Cell {
            row: one.row.min(other.row),
            column: one.column.min(other.column),
        };
        let width = one.column.abs_diff(other.column) + 1;
        let height = one.row.abs_diff(other.row) + 1;
        let mut new = Vehicle::new(Kind::Plain, corner, width, height);
        let mut kept = self.pieces().to_vec();
        kept.retain(|old| !old.area().overlaps(new.area()));
        match brush {
            Brush::Piece(kind) => new.kind = kind,
            Brush::Heavy => new.step_cost.0 = (new.step_cost.0 + BALLAST).min(MAX_STEP_COST),
        }
        self.holding(kept.into_iter().chain([new]))
    }

    pub fn erased(&self, cell: Cell) -> Option<Self> {
        self.holding(self.all_but(self.at(cell)?))
    }

    /// With the piece's top left cell at `corner`, if there is room for it there.
    pub fn moved(&self, id: VehicleId, corner: Cell) -> Option<Self> {
        let mut vehicle = *self.vehicle(id);
        (vehicle.row, vehicle.column) = (corner.row, corner.column);
        self.holding(self.all_but(id).chain([vehicle]))
    }

    /// It keeps its letter only if it needs one, and no other vehicle has the same.
    pub fn priced(&self, id: VehicleId, step_cost: Energy) -> Option<Self> {
        let mut vehicle = *self.vehicle(id);
        if !vehicle.can_be_priced() {
            return None;
        }
        vehicle.step_cost = step_cost;
        let others = Vec::from_iter(self.all_but(id));
        if vehicle.sign().is_some() || others.iter().any(|other| other.letter == vehicle.letter) {
            vehicle.letter = None;
        }
        self.holding(others.into_iter().chain([vehicle]))
    }

    /// With rows or columns added at one edge or taken from it. Pieces, tracks and stops that no longer fit go.
    pub fn resized(&self, edge: Edge, by: isize) -> Option<Self> {
        let along = |wanted: &[Edge]| if wanted.contains(&edge) { by } else { 0 };
        let height = (self.height()).checked_add_signed(along(&[Edge::Top, Edge::Bottom]))?;
        let width = (self.width()).checked_add_signed(along(&[Edge::Left, Edge::Right]))?;
        let kept = self.pieces().iter().filter_map(|&(mut vehicle)| {
            vehicle.row = vehicle.row.checked_add_signed(along(&[Edge::Top]))?;
            vehicle.column = vehicle.column.checked_add_signed(along(&[Edge::Left]))?;
            (vehicle.rows().end <= height && vehicle.columns().end <= width).then_some(vehicle)
        });
        let gauge = self.gauge().min(width);
        let trains = self.trains().iter().filter_map(|&(mut train)| {
            let fronts = train.fronts(height);
            for front in [&mut train.from, &mut train.to] {
                let shifted = front.and_then(|row| row.checked_add_signed(along(&[Edge::Top])));
                *front = shifted.filter(|row| fronts.contains(row));
            }
            train.track.0 = train.track.0.checked_add_signed(along(&[Edge::Left]))?;
            (train.track.0 + gauge <= width).then_some(train)
        });
        self.rebuilt(
            (height, width, gauge),
            kept.collect(),
            &Vec::from_iter(trains),
        )
    }

    /// Left for right.
    pub fn mirrored(&self) -> Option<Self> {
        let pieces = self.pieces().iter().map(|it| it.mirrored(self.width()));
        let trains = self.trains().iter().map(|&train| Train {
            track: Column(self.width() - self.span(train.track).end),
            ..train
        });
        let shape = (self.height(), self.width(), self.gauge());
        self.rebuilt(shape, pieces.collect(), &Vec::from_iter(trains))
    }

    /// Tracks that would overlap or leave the board shift to make room.
    pub fn with_gauge(&self, gauge: usize) -> Option<Self> {
        let (mut trains, mut first_free) = (self.trains().to_vec(), 0);
        for (train, from_last) in trains.iter_mut().zip((1..=self.trains().len()).rev()) {
            let last_place = self.width().checked_sub(from_last * gauge)?;
            train.track.0 = train.track.0.max(first_free).min(last_place);
            first_free = train.track.0 + gauge;
        }
        self.rebuilt(
            (self.height(), self.width(), gauge),
            self.pieces().to_vec(),
            &trains,
        )
    }

    /// As a junction with its own tracks, or else two, about a third of the way in from each side.
    pub fn as_junction(&self) -> Option<Self> {
        let margin = self.width().checked_sub(2 * self.gauge())? / 3;
        let two = [margin, self.width() - self.gauge() - margin].map(Column);
        self.with_tracks(self.tracks())
            .or_else(|_| self.with_tracks(&two))
            .ok()
    }

    /// As a station with its own trains, or else one in the middle.
    pub fn as_station(&self) -> Option<Self> {
        let one = [Train::new(Column(self.width() / 2))];
        let trains = if self.has_trains() {
            self.trains()
        } else {
            &one
        };
        self.with_trains(trains, &[]).ok()
    }

    /// The track that runs through a column.
    pub fn track_at(&self, column: usize) -> Option<Column> {
        (self.tracks().iter().copied()).find(|&track| self.span(track).contains(&column))
    }

    /// Without the track that runs through this column, or with a new one that starts there.
    pub fn track_toggled(&self, column: usize) -> Option<Self> {
        let mut trains = self.trains().to_vec();
        match self.track_at(column) {
            Some(gone) => trains.retain(|train| train.track != gone),
            None => trains.push(Train::new(Column(column))),
        }
        self.running(&trains)
    }

    /// With a train more, or one fewer. Fewer than the least for its kind make a plain railway level.
    pub fn with_trains_changed(&self, more: bool) -> Option<Self> {
        match (self.tracks(), more) {
            ([], true) => self.as_junction(),
            ([], false) => None,
            (_, true) => (0..self.width())
                .rev()
                .filter(|&column| self.track_at(column).is_none())
                .find_map(|column| self.track_toggled(column)),
            ([.., last], false) => self
                .track_toggled(last.0)
                .or_else(|| Some(self.without_tracks())),
        }
    }

    pub fn track_moved(&self, from: Column, to: Column) -> Option<Self> {
        self.train_changed(
            from,
            Train {
                track: to,
                ..*self.train(from)?
            },
        )
    }

    pub fn train_changed(&self, track: Column, new: Train) -> Option<Self> {
        let mut trains = self.trains().to_vec();
        *trains.iter_mut().find(|train| train.track == track)? = new;
        self.running(&trains)
    }

    /// With a train's front on this row, or the nearest that keeps it on the board. With none it is off the board.
    pub fn end_moved(&self, track: Column, end: End, front: Option<usize>) -> Option<Self> {
        let mut train = *self.train(track).filter(|_| self.is_station())?;
        let nearest = |row: usize| {
            train
                .fronts(self.height())
                .min_by_key(|it| it.abs_diff(row))
        };
        let front = front.map(|row| nearest(row).unwrap_or(row));
        *[&mut train.from, &mut train.to][end as usize] = front;
        self.train_changed(track, train)
    }

    /// With a train's run reversed. It waits off the board if a piece is where it would start.
    pub fn train_turned(&self, track: Column) -> Option<Self> {
        let old = *self.train(track).filter(|_| self.is_station())?;
        let tail = |end| {
            old.rows_at(end).map(|rows| match old.heading {
                Heading::Up => rows.end - 1,
                Heading::Down => rows.start,
            })
        };
        let new = Train {
            heading: old.heading.opposite(),
            from: tail(End::To),
            to: tail(End::From),
            ..old
        };
        (self.train_changed(track, new))
            .or_else(|| self.train_changed(track, Train { from: None, ..new }))
    }

    fn all_but(&self, gone: VehicleId) -> impl Iterator<Item = Vehicle> {
        (self.vehicles()).filter_map(move |(id, vehicle)| (id != gone).then_some(*vehicle))
    }

    /// With these pieces in place of its own.
    pub(in crate::railway) fn holding(
        &self,
        vehicles: impl IntoIterator<Item = Vehicle>,
    ) -> Option<Self> {
        let shape = (self.height(), self.width(), self.gauge());
        self.rebuilt(shape, Vec::from_iter(vehicles), self.trains())
    }

    /// With these trains in place of its own.
    fn running(&self, trains: &[Train]) -> Option<Self> {
        match self.is_station() {
            true => self.with_trains(trains, &[]).ok(),
            false => self
                .with_tracks(&Vec::from_iter(trains.iter().map(|it| it.track)))
                .ok(),
        }
    }

    /// Another board with the same goal.
    fn rebuilt(
        &self,
        (height, width, gauge): (usize, usize, usize),
        vehicles: Vec<Vehicle>,
        trains: &[Train],
    ) -> Option<Self> {
        match self.goal() {
            Goal::AnyLine => Self::new(height, width, gauge, vehicles).ok(),
            Goal::Junction => Self::new(height, width, gauge, vehicles)
                .ok()?
                .running(trains),
            Goal::Station => Self::station(height, width, vehicles, trains).filter(|_| gauge == 1),
        }
    }
}

#[cfg(test)]
mod tests;
