//! What stands on a board.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::grid::{Area, Cell, Direction};
use super::pieces::Kind;
use crate::score::Energy;

/// Names one vehicle of one board, wherever it is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct VehicleId(pub(super) u16);

impl VehicleId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A rectangle of cells that moves as one. `row` and `column` are its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Vehicle {
    pub kind: Kind,
    /// A board gives one to a vehicle that has no other spelling.
    pub letter: Option<char>,
    pub row: usize,
    pub column: usize,
    pub width: usize,
    pub height: usize,
    pub step_cost: Energy,
}

impl Vehicle {
    /// A vehicle whose step costs as much as the cells it covers.
    pub fn new(kind: Kind, corner: Cell, width: usize, height: usize) -> Self {
        Self {
            kind,
            letter: None,
            row: corner.row,
            column: corner.column,
            width,
            height,
            step_cost: Energy((width * height) as u32),
        }
    }

    pub fn is_heavy(&self) -> bool {
        self.step_cost > self.plain_cost()
    }

    pub fn area(&self) -> Area {
        Area::new(self.rows(), self.columns())
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.area().covers(cell)
    }

    pub fn corner(&self) -> Cell {
        Cell {
            row: self.row,
            column: self.column,
        }
    }

    pub fn rows(&self) -> Range<usize> {
        self.row..self.row + self.height
    }

    pub fn columns(&self) -> Range<usize> {
        self.column..self.column + self.width
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.area().cells()
    }

    /// Where it could ever go, given the room.
    pub fn directions(&self) -> &'static [Direction] {
        self.kind.directions()
    }

    pub fn may_go(&self, direction: Direction) -> bool {
        self.directions().contains(&direction)
    }

    /// The most steps that it could take this way, given the room.
    pub fn reach(&self, direction: Direction) -> usize {
        if self.may_go(direction) {
            usize::MAX
        } else {
            0
        }
    }

    pub fn is_fixed(&self) -> bool {
        self.directions().is_empty()
    }

    /// Only a letter can be given a cost, so a piece with a sign cannot.
    pub fn can_be_priced(&self) -> bool {
        self.kind.row().sign.is_none()
    }

    /// As it is after one step, unless that is above or left of the board.
    pub(super) fn stepped(mut self, direction: Direction) -> Option<Self> {
        let corner = self.corner().next(direction)?;
        (self.row, self.column) = (corner.row, corner.column);
        Some(self)
    }

    /// The sign or digit that can stand in each of its cells. Without one it needs a letter.
    pub(in crate::railway) fn sign(&self) -> Option<char> {
        let is_ordinary = self.height == 1 && self.step_cost == self.plain_cost();
        match self.kind {
            Kind::Plain => char::from_digit(self.width as u32, 10).filter(|_| is_ordinary),
            kind => kind.row().sign,
        }
    }

    /// The step cost of a vehicle of this size that `costs` does not name.
    pub(in crate::railway) fn plain_cost(&self) -> Energy {
        Energy((self.width * self.height) as u32)
    }

    pub(in crate::railway) fn stands_in(&self, columns: &Range<usize>) -> bool {
        self.column < columns.end && columns.start < self.column + self.width
    }

    /// The steps to this side that leave all of these columns behind it.
    pub(in crate::railway) fn steps_to_pass(
        &self,
        columns: &Range<usize>,
        direction: Direction,
    ) -> usize {
        match direction {
            Direction::Left => self.columns().end.saturating_sub(columns.start),
            _ => columns.end.saturating_sub(self.column),
        }
    }

    /// The same vehicle on the mirror image of a board this wide.
    pub(in crate::railway) fn mirrored(mut self, board_width: usize) -> Self {
        self.column = board_width - self.columns().end;
        if let Kind::OneWay(direction) = self.kind {
            self.kind = Kind::OneWay(direction.opposite());
        }
        self
    }
}
