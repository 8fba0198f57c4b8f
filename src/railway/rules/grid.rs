//! Places on a board, and the directions between them. Rows and columns count from 0.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// `None` above or left of the board.
    pub fn next(self, direction: Direction) -> Option<Self> {
        let (rows, columns) = direction.delta();
        Some(Self {
            row: self.row.checked_add_signed(rows)?,
            column: self.column.checked_add_signed(columns)?,
        })
    }
}

/// A line or a track, named by its leftmost column. It is shown counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Column(pub usize);

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.saturating_add(1).fmt(formatter)
    }
}

/// A rectangle of cells, which may have none. `row` and `column` are its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Area {
    pub row: usize,
    pub column: usize,
    pub height: usize,
    pub width: usize,
}

impl Area {
    pub fn new(rows: Range<usize>, columns: Range<usize>) -> Self {
        Self {
            row: rows.start,
            column: columns.start,
            height: rows.len(),
            width: columns.len(),
        }
    }

    pub fn rows(self) -> Range<usize> {
        self.row..self.row + self.height
    }

    pub fn columns(self) -> Range<usize> {
        self.column..self.column + self.width
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.rows()).flat_map(move |row| self.columns().map(move |column| Cell { row, column }))
    }

    pub fn covers(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row) && self.columns().contains(&cell.column)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let meet = |a: Range<usize>, b: Range<usize>| a.start.max(b.start) < a.end.min(b.end);
        meet(self.columns(), other.columns()) && meet(self.rows(), other.rows())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
    pub const SIDEWAYS: [Self; 2] = [Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub fn is_sideways(self) -> bool {
        Self::SIDEWAYS.contains(&self)
    }

    /// What one step adds to a column or, up and down, to a row.
    pub fn offset(self) -> isize {
        match self {
            Self::Left | Self::Up => -1,
            Self::Right | Self::Down => 1,
        }
    }

    /// What one step adds to a row and to a column.
    pub fn delta(self) -> (isize, isize) {
        match self.is_sideways() {
            true => (0, self.offset()),
            false => (self.offset(), 0),
        }
    }

    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }
}
