//! A position, and the moves that change it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::checks::{check_kind, check_size};
use super::error::BoardError;
use super::grid::{Area, Cell, Column, Direction};
use super::letters;
use super::pieces::Kind;
use super::trains::{End, Train};
use super::vehicle::{Vehicle, VehicleId};
use crate::score::Energy;

/// One step of one vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub vehicle: VehicleId,
    pub direction: Direction,
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the vehicle is at the edge")]
    Edge,
    #[error("something is in the way")]
    Blocked(VehicleId),
    #[error("a train is in the way")]
    Train(Column),
    #[error("this vehicle does not go that way")]
    WrongWay,
    #[error("a rock never moves")]
    Rock,
}

/// What wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Goal {
    AnyLine,
    /// Every train has gone. They never stand on the board, and nothing runs up and down.
    Junction,
    /// Every train has gone.
    Station,
}

/// Vehicles on a grid: all within it, and none on another or on a train. No train waits with its way empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    height: usize,
    width: usize,
    pub(super) gauge: usize,
    pub(super) vehicles: Vec<Vehicle>,
    /// What covers each cell, row by row.
    grid: Vec<Option<VehicleId>>,
    goal: Goal,
    trains: Vec<Train>,
    /// The trains' tracks. Each is also in `waiting` or in `departed`.
    tracks: Vec<Column>,
    waiting: Vec<Column>,
    departed: Vec<Column>,
}

impl Board {
    /// Numbers the vehicles in reading order, and gives or changes letters so that the board can be written.
    pub fn new(
        height: usize,
        width: usize,
        gauge: usize,
        vehicles: Vec<Vehicle>,
    ) -> Result<Self, BoardError> {
        match vehicles.iter().find(|piece| piece.kind.row().stations_only) {
            Some(piece) => Err(BoardError::Misshapen(piece.corner())),
            None => Self::laid_out(height, width, gauge, vehicles),
        }
    }

    /// As [`Self::new`], for a board that may yet be made a station.
    pub(super) fn laid_out(
        height: usize,
        width: usize,
        gauge: usize,
        mut vehicles: Vec<Vehicle>,
    ) -> Result<Self, BoardError> {
        check_size(height, width, gauge)?;
        vehicles.sort_by_key(Vehicle::corner);
        // A rock's cost is never paid, and must not tell equal boards apart.
        for rock in vehicles.iter_mut().filter(|piece| piece.is_fixed()) {
            rock.step_cost = Energy(1);
        }
        let mut board = Self {
            height,
            width,
            gauge,
            vehicles,
            grid: vec![None; height * width],
            goal: Goal::AnyLine,
            trains: Vec::new(),
            tracks: Vec::new(),
            waiting: Vec::new(),
            departed: Vec::new(),
        };
        for index in 0..board.vehicles.len() {
            let vehicle = board.vehicles[index];
            let inside = vehicle.row.saturating_add(vehicle.height) <= height
                && vehicle.column.saturating_add(vehicle.width) <= width;
            if !inside || vehicle.cells().any(|cell| board.at(cell).is_some()) {
                return Err(BoardError::NoRoom(vehicle.corner()));
            }
            check_kind(&vehicle)?;
            board.cover(&vehicle, Some(VehicleId(index as u16)));
        }
        if letters::settle(&mut board.vehicles) {
            Ok(board)
        } else {
            Err(BoardError::OutOfLetters)
        }
    }

    /// The same vehicles, with any line to win. What only a station has turns plain.
    pub fn without_tracks(&self) -> Self {
        let mut board = self.clone();
        for piece in &mut board.vehicles {
            if piece.kind.row().stations_only {
                piece.kind = Kind::Plain;
            }
        }
        board.with_goal(Goal::AnyLine, Vec::new())
    }

    /// The same position with only these pieces. They are numbered afresh, so match them by their corners.
    pub fn with_only(&self, keep: impl Fn(VehicleId) -> bool) -> Self {
        let mut board = self.clone();
        board.vehicles.clear();
        board.grid.fill(None);
        for (number, (_, vehicle)) in (0..).zip(self.vehicles().filter(|&(id, _)| keep(id))) {
            board.cover(vehicle, Some(VehicleId(number)));
            board.vehicles.push(*vehicle);
        }
        board.dispatch_trains();
        board
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn is_junction(&self) -> bool {
        self.goal == Goal::Junction
    }

    pub fn is_station(&self) -> bool {
        self.goal == Goal::Station
    }

    pub fn has_trains(&self) -> bool {
        self.goal != Goal::AnyLine
    }

    /// From the left, whether they have gone or not.
    pub fn trains(&self) -> &[Train] {
        &self.trains
    }

    pub fn train(&self, track: Column) -> Option<&Train> {
        self.trains.iter().find(|train| train.track == track)
    }

    /// What the game calls a train.
    pub fn train_letter(&self, track: Column) -> Option<char> {
        let place = self.tracks.iter().position(|&other| other == track);
        place.map(letters::nth)
    }

    /// The trains' tracks, from the left.
    pub fn tracks(&self) -> &[Column] {
        &self.tracks
    }

    /// The tracks whose trains have yet to go, from the left.
    pub fn waiting(&self) -> &[Column] {
        &self.waiting
    }

    /// The tracks whose trains have gone, in the order that they did. Any that went together are from the left.
    pub fn departed(&self) -> &[Column] {
        &self.departed
    }

    pub fn has_gone(&self, track: Column) -> bool {
        self.departed.contains(&track)
    }

    /// The cells that must be empty for a train to go.
    pub fn way(&self, train: &Train) -> Area {
        Area::new(train.way_rows(self.height), self.span(train.track))
    }

    pub fn start(&self, train: &Train) -> Option<Area> {
        Some(Area::new(train.rows_at(End::From)?, self.span(train.track)))
    }

    pub fn stop(&self, train: &Train) -> Option<Area> {
        Some(Area::new(train.rows_at(End::To)?, self.span(train.track)))
    }

    /// Where a train is now, if that is on the board.
    pub fn standing(&self, train: &Train) -> Option<Area> {
        match self.has_gone(train.track) {
            false => self.start(train),
            true => self.stop(train),
        }
    }

    pub fn train_at(&self, cell: Cell) -> Option<&Train> {
        let train = self.train(Column(cell.column))?;
        self.standing(train)?.covers(cell).then_some(train)
    }

    pub fn is_won(&self) -> bool {
        match self.has_trains() {
            true => self.waiting.is_empty(),
            false => self.clear_line().is_some(),
        }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// How many neighbouring columns a line needs.
    pub fn gauge(&self) -> usize {
        self.gauge
    }

    pub fn vehicles(&self) -> impl ExactSizeIterator<Item = (VehicleId, &Vehicle)> + Clone {
        let numbered = self.vehicles.iter().enumerate();
        numbered.map(|(index, vehicle)| (VehicleId(index as u16), vehicle))
    }

    pub fn vehicle(&self, id: VehicleId) -> &Vehicle {
        &self.vehicles[id.index()]
    }

    /// The piece that covers the cell. None does off the board.
    pub fn at(&self, cell: Cell) -> Option<VehicleId> {
        if cell.row < self.height && cell.column < self.width {
            self.grid[cell.row * self.width + cell.column]
        } else {
            None
        }
    }

    pub fn check(&self, step: Move) -> Result<(), Refusal> {
        let vehicle = self.vehicle(step.vehicle);
        if vehicle.is_fixed() {
            return Err(Refusal::Rock);
        }
        if !vehicle.may_go(step.direction) {
            return Err(Refusal::WrongWay);
        }
        let moved = vehicle.stepped(step.direction).ok_or(Refusal::Edge)?;
        if moved.rows().end > self.height || moved.columns().end > self.width {
            return Err(Refusal::Edge);
        }
        if let Some(train) = moved.cells().find_map(|cell| self.train_at(cell)) {
            return Err(Refusal::Train(train.track));
        }
        let mut others = moved.cells().filter_map(|cell| self.at(cell));
        match others.find(|&other| other != step.vehicle) {
            Some(other) => Err(Refusal::Blocked(other)),
            None => Ok(()),
        }
    }

    /// Makes the move, and sends every train whose way is then empty.
    pub fn apply(&mut self, step: Move) -> Result<(), Refusal> {
        self.check(step)?;
        let vehicle = *self.vehicle(step.vehicle);
        let moved = vehicle.stepped(step.direction).ok_or(Refusal::Edge)?;
        self.cover(&vehicle, None);
        self.cover(&moved, Some(step.vehicle));
        self.vehicles[step.vehicle.index()] = moved;
        self.dispatch_trains();
        Ok(())
    }

    pub fn after(&self, step: Move) -> Result<Self, Refusal> {
        self.after_all(&[step])
    }

    pub fn after_all(&self, moves: &[Move]) -> Result<Self, Refusal> {
        let mut position = self.clone();
        for &step in moves {
            position.apply(step)?;
        }
        Ok(position)
    }

    pub fn step_cost(&self, step: Move) -> Energy {
        self.vehicle(step.vehicle).step_cost
    }

    pub fn cost_of(&self, moves: &[Move]) -> Energy {
        moves.iter().map(|&step| self.step_cost(step)).sum()
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let steps = |(vehicle, piece): (VehicleId, &Vehicle)| {
            (piece.directions().iter()).map(move |&direction| Move { vehicle, direction })
        };
        (self.vehicles().flat_map(steps)).filter(|&step| self.check(step).is_ok())
    }

    /// Every place for a line, from the left.
    pub fn lines(&self) -> impl Iterator<Item = Column> + use<> {
        (0..=self.width - self.gauge).map(Column)
    }

    /// The cells of a line or a track.
    pub fn line_area(&self, line: Column) -> Area {
        Area::new(0..self.height, self.span(line))
    }

    /// The leftmost line with nothing on it. With trains there is none, since only their ways count.
    pub fn clear_line(&self) -> Option<Column> {
        self.lines()
            .find(|&line| !self.has_trains() && self.is_clear(line))
    }

    pub fn is_clear(&self, line: Column) -> bool {
        self.blockers(line).next().is_none()
    }

    /// The rows with no free cell.
    pub fn full_rows(&self) -> Vec<usize> {
        (0..self.height)
            .filter(|&row| self.row(row).iter().all(Option::is_some))
            .collect()
    }

    pub(in crate::railway) fn pieces(&self) -> &[Vehicle] {
        &self.vehicles
    }

    pub(in crate::railway) fn row(&self, row: usize) -> &[Option<VehicleId>] {
        &self.grid[row * self.width..][..self.width]
    }

    pub(in crate::railway) fn span(&self, line: Column) -> Range<usize> {
        line.0..line.0 + self.gauge
    }

    /// The pieces on a line.
    pub(in crate::railway) fn blockers(
        &self,
        line: Column,
    ) -> impl Iterator<Item = (VehicleId, &Vehicle)> {
        let span = self.span(line);
        self.vehicles()
            .filter(move |(_, vehicle)| vehicle.stands_in(&span))
    }

    /// The number of free cells to one side of a vehicle in one of its rows, and what stands after them.
    pub(in crate::railway) fn ahead(
        &self,
        vehicle: &Vehicle,
        row: usize,
        direction: Direction,
    ) -> (usize, Option<VehicleId>) {
        fn first<'a>(
            cells: impl ExactSizeIterator<Item = &'a Option<VehicleId>>,
        ) -> (usize, Option<VehicleId>) {
            let to_edge = cells.len();
            let found = cells.copied().enumerate().find(|(_, cell)| cell.is_some());
            found.unwrap_or((to_edge, None))
        }
        match direction {
            Direction::Left => first(self.row(row)[..vehicle.column].iter().rev()),
            _ => first(self.row(row)[vehicle.columns().end..].iter()),
        }
    }

    /// Play can bring two vehicles with one letter together.
    pub(in crate::railway) fn written_vehicles(&self) -> Vec<Vehicle> {
        let mut vehicles = self.vehicles.clone();
        letters::settle(&mut vehicles);
        vehicles
    }

    /// At the start of a level with these trains, which are checked and from the left.
    pub(super) fn with_goal(mut self, goal: Goal, trains: Vec<Train>) -> Self {
        self.tracks = trains.iter().map(|train| train.track).collect();
        (self.waiting, self.departed) = (self.tracks.clone(), Vec::new());
        (self.goal, self.trains) = (goal, trains);
        self.dispatch_trains();
        self
    }

    /// A train keeps to its own track, so one's going changes no other's way.
    fn dispatch_trains(&mut self) {
        for train in &self.trains {
            let is_free = |cell| self.at(cell).is_none();
            if !self.has_gone(train.track) && self.way(train).cells().all(is_free) {
                self.waiting.retain(|&track| track != train.track);
                self.departed.push(train.track);
            }
        }
    }

    fn cover(&mut self, vehicle: &Vehicle, with: Option<VehicleId>) {
        for row in vehicle.rows() {
            self.grid[row * self.width..][vehicle.columns()].fill(with);
        }
    }
}
