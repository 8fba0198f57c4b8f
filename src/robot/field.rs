//! The field that the robot walks on, and its rows of letters.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::program::Command;
use crate::text::describe_stray;

/// Every field has this many rows and columns.
pub const SIDE: usize = 25;

pub const ROBOT: char = 'u';
const LETTERS: [(char, Tile); 4] = [
    ('.', Tile::Free),
    ('o', Tile::White),
    ('*', Tile::Grey),
    ('x', Tile::Wall),
];

/// What a step on a grey pad does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grey {
    /// It ends the run.
    #[default]
    Fails,
    /// It releases every pressed pad.
    Resets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Free,
    White,
    Grey,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// Every cell of a field, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| Self { row, column }))
    }

    /// Its place in reading order.
    pub fn index(self) -> usize {
        self.row * SIDE + self.column
    }

    /// The next cell that way, unless the field ends here.
    pub fn towards(self, heading: Heading) -> Option<Self> {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][heading as usize];
        let shift = |place: usize, by| place.checked_add_signed(by).filter(|&to| to < SIDE);
        Some(Self {
            row: shift(self.row, down)?,
            column: shift(self.column, right)?,
        })
    }
}

/// In clockwise order, so `as u8` counts quarter turns from `Up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// Where the robot stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub cell: Cell,
    pub heading: Heading,
}

/// A field with one robot and at least one white pad.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    tiles: Vec<Tile>,
    start: Cell,
}

impl Field {
    /// Reads rows of field letters. White space within a row is ignored.
    pub fn parse(rows: &[impl AsRef<str>]) -> Result<Self, FieldError> {
        let mut tiles = Vec::with_capacity(SIDE * SIDE);
        let mut start = None;
        for (row, written) in rows.iter().enumerate() {
            if row == SIDE {
                return Err(FieldFault::Height(rows.len()).at(Some(row), None));
            }
            let mut column = 0;
            let letters = written.as_ref().chars().enumerate();
            for (offset, letter) in letters.filter(|(_, letter)| !letter.is_whitespace()) {
                let here = |fault: FieldFault| fault.at(Some(row), Some(offset));
                let tile = tile_of(letter).ok_or_else(|| here(FieldFault::Letter(letter)))?;
                if letter == ROBOT && start.replace(Cell { row, column }).is_some() {
                    return Err(here(FieldFault::SecondRobot));
                }
                tiles.push(tile);
                column += 1;
            }
            if column != SIDE {
                return Err(FieldFault::Width(column).at(Some(row), None));
            }
        }
        let fault = match start {
            _ if rows.len() != SIDE => FieldFault::Height(rows.len()),
            None => FieldFault::NoRobot,
            Some(_) if !tiles.contains(&Tile::White) => FieldFault::NoPads,
            Some(start) => return Ok(Self { tiles, start }),
        };
        Err(fault.at(None, None))
    }

    pub fn rows(&self) -> Vec<String> {
        let mut rows = vec![String::new(); SIDE];
        for cell in Cell::all() {
            let letter = LETTERS[self.tile(cell) as usize].0;
            rows[cell.row].push(if cell == self.start { ROBOT } else { letter });
        }
        rows
    }

    /// With another tile in one cell, unless the robot is there or no white pad would be left.
    pub fn painted(&self, cell: Cell, tile: Tile) -> Option<Self> {
        let mut field = self.clone();
        field.tiles[cell.index()] = tile;
        (cell != self.start && field.tiles.contains(&Tile::White)).then_some(field)
    }

    /// With the robot on another cell, if that one is free.
    pub fn started_at(&self, start: Cell) -> Option<Self> {
        let tiles = self.tiles.clone();
        (self.tile(start) == Tile::Free).then_some(Self { tiles, start })
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    pub fn start(&self) -> Pose {
        Pose {
            cell: self.start,
            heading: Heading::Up,
        }
    }

    /// The white pads, in reading order.
    pub fn pads(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.tile(cell) == Tile::White)
    }

    /// The pose after one command. A step into a wall or off the field changes nothing.
    pub fn after(&self, mut pose: Pose, command: Command) -> Pose {
        match command {
            Command::Left => pose.heading = pose.heading.turned(3),
            Command::Right => pose.heading = pose.heading.turned(1),
            Command::Step => {
                let ahead = pose.cell.towards(pose.heading);
                let open = ahead.filter(|&cell| self.tile(cell) != Tile::Wall);
                pose.cell = open.unwrap_or(pose.cell);
            }
        }
        pose
    }
}

pub fn tile_of(letter: char) -> Option<Tile> {
    let listed = LETTERS.iter().find(|&&(known, _)| known == letter);
    listed
        .map(|&(_, tile)| tile)
        .or((letter == ROBOT).then_some(Tile::Free))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldFault {
    #[error("a field has {SIDE} rows, but this one has {0}")]
    Height(usize),
    #[error("a field's row has {SIDE} cells, but this one has {0}")]
    Width(usize),
    #[error("a field on one line has {cells} cells, but this one has {0}", cells = SIDE * SIDE)]
    Length(usize),
    #[error("{} (a field has `.` free, `o` white, `*` grey, `x` wall and `u` the robot)", describe_stray(*.0))]
    Letter(char),
    #[error("the field has no robot: put a `u` where it starts")]
    NoRobot,
    #[error("a second robot: a field has one `u`")]
    SecondRobot,
    #[error("the field has no white pad: add an `o`")]
    NoPads,
    #[error("the line after the rows must be the byte limit, a positive whole number")]
    Limit,
}

impl FieldFault {
    pub(super) fn at(self, row: Option<usize>, offset: Option<usize>) -> FieldError {
        FieldError {
            fault: self,
            row,
            offset,
            line: None,
        }
    }
}

/// A fault and its place. One from a judge's file names its line when displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FieldError {
    pub fault: FieldFault,
    row: Option<usize>,
    offset: Option<usize>,
    line: Option<usize>,
}

impl FieldError {
    /// The row stands on this line, after so many characters.
    pub(super) fn on_line(self, line: usize, indent: usize) -> Self {
        Self {
            line: Some(line),
            offset: self.offset.map(|offset| indent + offset),
            ..self
        }
    }

    pub fn row(&self) -> Option<usize> {
        self.row
    }

    /// The index of the faulty character in its row as written.
    pub fn offset(&self) -> Option<usize> {
        self.offset
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.offset) {
            (Some(line), Some(offset)) => {
                write!(formatter, "line {line}, column {}: ", offset + 1)?;
            }
            (Some(line), None) => write!(formatter, "line {line}: ")?,
            (None, _) => {}
        }
        self.fault.fmt(formatter)
    }
}
