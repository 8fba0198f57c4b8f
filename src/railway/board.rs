//! A position, and the moves that change it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::column::Column;
use super::error::BoardError;
use super::junction::{Junction, TrackError};
use super::letters;
use super::limits::{MAX_GAUGE, MAX_SIDE, MAX_STEP_COST};
use super::vehicle::{Cell, Direction, Kind, Vehicle, VehicleId};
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
    /// Numbers the vehicles in reading order, and changes any letter that could not be written as given.
    pub fn new(
        height: usize,
        width: usize,
        gauge: usize,
        mut vehicles: Vec<Vehicle>,
    ) -> Result<Self, BoardError> {
        check_size(height, width, gauge)?;
        vehicles.sort_by_key(Vehicle::corner);
        // A rock's cost is never paid, and must not tell equal boards apart.
        for rock in vehicles.iter_mut().filter(|piece| piece.kind == Kind::Rock) {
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
        if vehicle.kind == Kind::Rock {
            return Err(Refusal::Rock);
        }
        if !vehicle.may_go(step.direction) {
            return Err(Refusal::WrongWay);
        }
        let ahead = match step.direction {
            Direction::Left => vehicle.column.checked_sub(1),
            Direction::Right => Some(vehicle.columns().end).filter(|&end| end < self.width),
        };
        let column = ahead.ok_or(Refusal::Edge)?;
        let other = vehicle.rows().find_map(|row| self.at(Cell { row, column }));
        other.map_or(Ok(()), |other| Err(Refusal::Blocked(other)))
    }

    /// Makes the move, and lets every train leave whose track is then empty.
    pub fn apply(&mut self, step: Move) -> Result<(), Refusal> {
        self.check(step)?;
        let mut vehicle = *self.vehicle(step.vehicle);
        self.cover(&vehicle, None);
        vehicle.column = vehicle.column.strict_add_signed(step.direction.offset());
        self.cover(&vehicle, Some(step.vehicle));
        self.vehicles[step.vehicle.index()] = vehicle;
        self.dispatch_trains();
        Ok(())
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.vehicles()
            .flat_map(|(vehicle, _)| Direction::BOTH.map(|direction| Move { vehicle, direction }))
            .filter(|&step| self.check(step).is_ok())
    }

    /// Every place for a line, from the left.
    pub fn lines(&self) -> impl Iterator<Item = Column> + use<> {
        (0..=self.width - self.gauge).map(Column)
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

    pub(super) fn pieces(&self) -> &[Vehicle] {
        &self.vehicles
    }

    pub(super) fn row(&self, row: usize) -> &[Option<VehicleId>] {
        &self.grid[row * self.width..][..self.width]
    }

    pub(super) fn span(&self, line: Column) -> Range<usize> {
        line.0..line.0 + self.gauge
    }

    /// The pieces on a line.
    pub(super) fn blockers(&self, line: Column) -> impl Iterator<Item = (VehicleId, &Vehicle)> {
        let span = self.span(line);
        self.vehicles()
            .filter(move |(_, vehicle)| vehicle.stands_in(&span))
    }

    /// The number of free cells in front of a vehicle in one of its rows, and what stands after them.
    pub(super) fn ahead(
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
            Direction::Right => first(self.row(row)[vehicle.columns().end..].iter()),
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

pub(super) fn check_size(height: usize, width: usize, gauge: usize) -> Result<(), BoardError> {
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

pub(super) fn check_cost(letter: char, cost: u32) -> Result<(), BoardError> {
    if (1..=MAX_STEP_COST).contains(&cost) {
        Ok(())
    } else {
        Err(BoardError::StepCost { letter, cost })
    }
}

fn check_kind(vehicle: &Vehicle) -> Result<(), BoardError> {
    let plain = vehicle.step_cost == vehicle.plain_cost();
    let fits = match (vehicle.kind, vehicle.width, vehicle.height) {
        (Kind::Lettered(letter), 1.., 1..) => {
            if !plain {
                check_cost(letter, vehicle.step_cost.0)?;
            }
            letters::is_letter(letter)
        }
        (Kind::Car | Kind::OneWay(_) | Kind::Rock, 1, 1) | (Kind::Long, 2..=9, 1) => plain,
        _ => false,
    };
    fits.then_some(())
        .ok_or(BoardError::Misshapen(vehicle.corner()))
}
