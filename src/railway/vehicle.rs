//! What stands on a board.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::score::Energy;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

/// Names one vehicle of one board, wherever it is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct VehicleId(pub(super) u16);

impl VehicleId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// What one step adds to a column.
    pub fn offset(self) -> isize {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Car,
    /// One row high and 2 to 9 cells long, written with its length.
    Long,
    /// Any rectangle, at any step cost.
    Lettered(char),
    /// A car that moves only this way.
    OneWay(Direction),
    Rock,
}

/// A rectangle of cells that moves as one. `row` and `column` are its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Vehicle {
    pub kind: Kind,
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

    pub fn covers(&self, cell: Cell) -> bool {
        self.rows().contains(&cell.row) && self.columns().contains(&cell.column)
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
        let columns = self.columns();
        self.rows()
            .flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
    }

    /// Whether it could ever go this way, given the room.
    pub fn may_go(&self, direction: Direction) -> bool {
        self.kind != Kind::Rock && self.kind != Kind::OneWay(direction.opposite())
    }

    /// The step cost of a vehicle of this size that `costs` does not name.
    pub(super) fn plain_cost(&self) -> Energy {
        Energy((self.width * self.height) as u32)
    }

    pub(super) fn stands_in(&self, columns: &Range<usize>) -> bool {
        self.column < columns.end && columns.start < self.column + self.width
    }

    /// The steps this way that leave all of these columns behind it.
    pub(super) fn steps_to_pass(&self, columns: &Range<usize>, direction: Direction) -> usize {
        match direction {
            Direction::Left => self.columns().end.saturating_sub(columns.start),
            Direction::Right => columns.end.saturating_sub(self.column),
        }
    }

    /// The same vehicle on the mirror image of a board this wide.
    pub(super) fn mirrored(mut self, board_width: usize) -> Self {
        self.column = board_width - self.columns().end;
        if let Kind::OneWay(direction) = self.kind {
            self.kind = Kind::OneWay(direction.opposite());
        }
        self
    }
}
