//! A position, and the moves that change it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::error::BoardError;
use super::grid::{Area, Cell, Column, Direction};
use super::letters;
use super::limits::{MAX_GAUGE, MAX_SIDE, MAX_STEP_COST};
use super::trains::{Junction, TrackError};
use super::vehicle::{Vehicle, VehicleId};
use crate::score::Energy;

/// One step of one vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    #[error("this car only goes the other way")]
    WrongWay,
    #[error("a rock never moves")]
    Rock,
}

/// What wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Goal {
    AnyLine,
    Trains(Junction),
}

/// Vehicles on a grid: all within it, and none on another. No train waits on an empty track.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    height: usize,
    width: usize,
    gauge: usize,
    vehicles: Vec<Vehicle>,
    /// What covers each cell, row by row.
    grid: Vec<Option<VehicleId>>,
    goal: Goal,
}

impl Board {
    /// Numbers the vehicles in reading order, and gives or changes letters so that the board can be written.
    pub fn new(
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

    /// The same vehicles as a junction at its start. The train of an empty track leaves at once.
    pub fn with_tracks(&self, tracks: &[Column]) -> Result<Self, TrackError> {
        let junction = Junction::new(tracks, (self.height, self.width), self.gauge)?;
        Ok(self.clone().with_goal(Goal::Trains(junction)))
    }

    /// The same vehicles, with any line to win.
    pub fn without_tracks(&self) -> Self {
        self.clone().with_goal(Goal::AnyLine)
    }

    /// The same position with only these pieces. They are numbered afresh, so match them by their corners.
    pub fn with_only(&self, keep: impl Fn(VehicleId) -> bool) -> Self {
        let kept = self.vehicles().filter(|&(id, _)| keep(id));
        let mut board = Self {
            vehicles: Vec::new(),
            grid: vec![None; self.grid.len()],
            goal: Goal::AnyLine,
            ..*self
        };
        for (number, (_, vehicle)) in (0..).zip(kept) {
            board.cover(vehicle, Some(VehicleId(number)));
            board.vehicles.push(*vehicle);
        }
        board.with_goal(self.goal.clone())
    }

    pub fn is_junction(&self) -> bool {
        self.junction().is_some()
    }

    /// A junction's tracks, from the left. Other boards have none.
    pub fn tracks(&self) -> &[Column] {
        self.junction().map_or(&[], |junction| &junction.tracks)
    }

    /// The tracks whose trains have yet to leave, from the left.
    pub fn waiting(&self) -> &[Column] {
        self.junction().map_or(&[], |junction| &junction.waiting)
    }

    /// The tracks whose trains have left, in the order that they did.
    pub fn departed(&self) -> &[Column] {
        self.junction().map_or(&[], |junction| &junction.departed)
    }

    pub fn is_won(&self) -> bool {
        match &self.goal {
            Goal::AnyLine => self.clear_line().is_some(),
            Goal::Trains(junction) => junction.waiting.is_empty(),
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

    /// What covers the cell. Nothing does off the board.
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
        let mut others = moved.cells().filter_map(|cell| self.at(cell));
        match others.find(|&other| other != step.vehicle) {
            Some(other) => Err(Refusal::Blocked(other)),
            None => Ok(()),
        }
    }

    /// Makes the move, and lets every train leave whose track is then empty.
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

    /// The leftmost line with nothing on it. A junction has none, since only its tracks count.
    pub fn clear_line(&self) -> Option<Column> {
        self.lines()
            .find(|&line| !self.is_junction() && self.is_clear(line))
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

    fn junction(&self) -> Option<&Junction> {
        match &self.goal {
            Goal::AnyLine => None,
            Goal::Trains(junction) => Some(junction),
        }
    }

    fn with_goal(mut self, goal: Goal) -> Self {
        self.goal = goal;
        self.dispatch_trains();
        self
    }

    fn dispatch_trains(&mut self) {
        if let Goal::Trains(junction) = &mut self.goal {
            junction.dispatch(|track| {
                let span = track.0..track.0 + self.gauge;
                !self.vehicles.iter().any(|vehicle| vehicle.stands_in(&span))
            });
        }
    }

    fn cover(&mut self, vehicle: &Vehicle, with: Option<VehicleId>) {
        for row in vehicle.rows() {
            self.grid[row * self.width..][vehicle.columns()].fill(with);
        }
    }
}

pub(in crate::railway) fn check_size(
    height: usize,
    width: usize,
    gauge: usize,
) -> Result<(), BoardError> {
    if height == 0 || width == 0 {
        Err(BoardError::Empty)
    } else if height > MAX_SIDE {
        Err(BoardError::TooTall(height))
    } else if width > MAX_SIDE {
        Err(BoardError::TooWide {
            row: 0,
            offset: MAX_SIDE,
        })
    } else if !(1..=MAX_GAUGE).contains(&gauge) {
        Err(BoardError::Gauge(gauge))
    } else if gauge > width {
        Err(BoardError::GaugeTooWide { gauge, width })
    } else {
        Ok(())
    }
}

pub(in crate::railway) fn check_cost(letter: char, cost: u32) -> Result<(), BoardError> {
    if (1..=MAX_STEP_COST).contains(&cost) {
        Ok(())
    } else {
        Err(BoardError::StepCost { letter, cost })
    }
}

fn check_kind(vehicle: &Vehicle) -> Result<(), BoardError> {
    let plain = vehicle.step_cost == vehicle.plain_cost();
    if let Some(letter) = vehicle.letter.filter(|_| !plain) {
        check_cost(letter, vehicle.step_cost.0)?;
    }
    let cells = vehicle.width * vehicle.height;
    let fits = if vehicle.can_be_priced() {
        let is_priced = plain || (1..=MAX_STEP_COST).contains(&vehicle.step_cost.0);
        cells > 0 && is_priced && vehicle.letter.is_none_or(letters::is_letter)
    } else {
        cells == 1 && plain && vehicle.letter.is_none()
    };
    fits.then_some(())
        .ok_or(BoardError::Misshapen(vehicle.corner()))
}
