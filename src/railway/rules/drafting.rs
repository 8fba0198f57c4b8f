//! What a designer does to a board. Each change gives a new one, or nothing if it cannot be made.
//!
//! A junction stays one, with its trains back at the start, until its tracks are taken away.

use super::board::Board;
use super::grid::{Cell, Column};
use super::limits::MAX_STEP_COST;
use super::pieces::Kind;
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
    /// With one piece from corner to corner, in place of whatever it lands on.
    pub fn painted(&self, brush: Brush, one: Cell, other: Cell) -> Option<Self> {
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

    /// With rows or columns added at one edge or taken from it. Pieces and tracks that no longer fit go.
    pub fn resized(&self, edge: Edge, by: isize) -> Option<Self> {
        let along = |wanted: &[Edge]| if wanted.contains(&edge) { by } else { 0 };
        let height = (self.height()).checked_add_signed(along(&[Edge::Top, Edge::Bottom]))?;
        let width = (self.width()).checked_add_signed(along(&[Edge::Left, Edge::Right]))?;
        let kept = self.pieces().iter().filter_map(|&(mut vehicle)| {
            vehicle.row = vehicle.row.checked_add_signed(along(&[Edge::Top]))?;
            vehicle.column = vehicle.column.checked_add_signed(along(&[Edge::Left]))?;
            (vehicle.rows().end <= height && vehicle.columns().end <= width).then_some(vehicle)
        });
        let board = Self::new(height, width, self.gauge().min(width), kept.collect()).ok()?;
        let shifted = |track: &Column| track.0.checked_add_signed(along(&[Edge::Left]));
        let tracks = self.tracks().iter().filter_map(shifted).map(Column);
        let tracks = Vec::from_iter(tracks.filter(|&track| board.span(track).end <= width));
        self.same_kind(board, &tracks)
    }

    /// Tracks that would overlap or leave the board shift to make room.
    pub fn with_gauge(&self, gauge: usize) -> Option<Self> {
        let board = Self::new(self.height(), self.width(), gauge, self.pieces().to_vec()).ok()?;
        let (mut tracks, mut first_free) = (self.tracks().to_vec(), 0);
        for (track, from_last) in tracks.iter_mut().zip((1..=self.tracks().len()).rev()) {
            let last_place = self.width().checked_sub(from_last * gauge)?;
            track.0 = track.0.max(first_free).min(last_place);
            first_free = track.0 + gauge;
        }
        self.same_kind(board, &tracks)
    }

    /// As a junction with two tracks, about a third of the way in from each side.
    pub fn as_junction(&self) -> Option<Self> {
        let margin = self.width().checked_sub(2 * self.gauge())? / 3;
        let tracks = [margin, self.width() - self.gauge() - margin].map(Column);
        self.with_tracks(&tracks).ok()
    }

    /// The track that runs through a column.
    pub fn track_at(&self, column: usize) -> Option<Column> {
        (self.tracks().iter().copied()).find(|&track| self.span(track).contains(&column))
    }

    /// A junction without the track that runs through this column, or with a new one that starts there.
    pub fn track_toggled(&self, column: usize) -> Option<Self> {
        let mut tracks = self.tracks().to_vec();
        match self.track_at(column) {
            Some(gone) => tracks.retain(|&track| track != gone),
            None => tracks.push(Column(column)),
        }
        self.with_tracks(&tracks).ok()
    }

    /// With a train more, or one fewer. Fewer than a junction's least make a plain railway level.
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
        let mut tracks = self.tracks().to_vec();
        *tracks.iter_mut().find(|track| **track == from)? = to;
        self.with_tracks(&tracks).ok()
    }

    fn all_but(&self, gone: VehicleId) -> impl Iterator<Item = Vehicle> {
        (self.vehicles()).filter_map(move |(id, vehicle)| (id != gone).then_some(*vehicle))
    }

    /// With these pieces in place of its own.
    pub(in crate::railway) fn holding(
        &self,
        vehicles: impl IntoIterator<Item = Vehicle>,
    ) -> Option<Self> {
        let vehicles = Vec::from_iter(vehicles);
        let board = Self::new(self.height(), self.width(), self.gauge(), vehicles).ok()?;
        self.same_kind(board, self.tracks())
    }

    /// Lays the tracks on `board` if this one is a junction.
    pub(in crate::railway) fn same_kind(&self, board: Self, tracks: &[Column]) -> Option<Self> {
        if self.is_junction() {
            board.with_tracks(tracks).ok()
        } else {
            Some(board)
        }
    }
}

#[cfg(test)]
mod tests;
