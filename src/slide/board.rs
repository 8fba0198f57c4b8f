//! Tiles on a grid, and the way they are written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::BoardError;
use super::shape::Shape;
use super::step::Step;
use super::tiles::{Bytes, MAX_CELLS, MAX_SIDE, Nibbles, Tiles};
use crate::text;

/// From 2×2 to 16 cells.
pub type Board = BoardOf<Nibbles>;
/// Any [`Board`], or one of up to 10×10.
pub type LargeBoard = BoardOf<Bytes>;

/// Each tile once, and one gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardOf<T> {
    shape: Shape,
    tiles: T,
}

impl LargeBoard {
    pub fn small(&self) -> Result<Board, BoardError> {
        check_fits::<Nibbles>(self.shape)?;
        Ok(Board::from_fn(self.shape, |cell| self.at(cell)))
    }
}

impl<T: Tiles> BoardOf<T> {
    /// `tile_at` must give each of `0..cells` once.
    pub(super) fn from_fn(shape: Shape, tile_at: impl Fn(usize) -> usize) -> Self {
        let tiles = T::from_fn(shape.cells(), tile_at);
        Self { shape, tiles }
    }

    /// Reads each row's [`words`].
    pub(super) fn from_rows<'a>(rows: &[impl AsRef<[&'a str]>]) -> Result<Self, BoardError> {
        let width = rows.first().ok_or(BoardError::Empty)?.as_ref().len();
        let mut tiles = Vec::new();
        for (row, words) in (1..).zip(rows) {
            let found = words.as_ref().len();
            check_fits::<T>(Shape {
                height: row,
                width: found.min(width),
            })?;
            for word in words.as_ref() {
                tiles.push(parse_tile(word, row)?);
            }
            if found != width {
                return Err(BoardError::Ragged {
                    row,
                    found,
                    expected: width,
                });
            }
        }
        let shape = Shape {
            height: rows.len(),
            width,
        };
        if shape.height < 2 || width < 2 {
            return Err(BoardError::TooSmall(shape));
        }
        check_each_comes_once(&tiles, shape)?;
        Ok(Self::from_fn(shape, |cell| tiles[cell].into()))
    }

    /// The default goal for this board's shape: the tiles in reading order, and the gap last.
    pub fn in_order(&self) -> Self {
        Self::from_fn(self.shape, |cell| (cell + 1) % self.shape.cells())
    }

    pub fn height(&self) -> usize {
        self.shape.height
    }

    pub fn width(&self) -> usize {
        self.shape.width
    }

    /// The tile's number, or 0 for the gap.
    pub fn tile(&self, row: usize, column: usize) -> u8 {
        self.at(row * self.width() + column) as u8
    }

    /// The gap's row and column.
    pub fn gap(&self) -> (usize, usize) {
        self.shape.place(self.cell_of(0))
    }

    /// The board after the gap takes this step, unless the edge is in the way.
    pub fn stepped(&self, step: Step) -> Option<Self> {
        let gap = self.cell_of(0);
        let from = self.shape.beside(gap, step)?;
        Some(self.with(self.tiles.slid(from, gap)))
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// `tiles` must come from a board of this shape.
    pub(super) fn with(&self, tiles: T) -> Self {
        Self { tiles, ..*self }
    }

    pub(super) fn tiles(&self) -> T {
        self.tiles
    }

    pub(super) fn at(&self, cell: usize) -> usize {
        self.tiles.at(cell)
    }

    pub(super) fn cell_of(&self, tile: usize) -> usize {
        (0..self.shape.cells())
            .find(|&cell| self.at(cell) == tile)
            .expect("a board holds each of its tiles")
    }
}

impl<T: Tiles> FromStr for BoardOf<T> {
    type Err = BoardError;

    fn from_str(written: &str) -> Result<Self, BoardError> {
        let written = written.trim_matches(|c| is_separator(c) || c == '/');
        Self::from_rows(&Vec::from_iter(written.split_terminator('/').map(words)))
    }
}

/// Commas, semicolons and quotes are what a spreadsheet adds.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

pub(super) fn words(row: &str) -> Vec<&str> {
    row.split(is_separator)
        .filter(|word| !word.is_empty())
        .collect()
}

fn check_fits<T: Tiles>(shape: Shape) -> Result<(), BoardError> {
    if shape.cells() <= MAX_CELLS {
        Ok(())
    } else if T::CAPACITY == MAX_CELLS {
        Err(BoardError::TooLarge)
    } else if shape.height.max(shape.width) > MAX_SIDE {
        Err(BoardError::TooLargeToSolve)
    } else {
        Ok(())
    }
}

fn parse_tile(word: &str, row: usize) -> Result<u8, BoardError> {
    const SHOWN: usize = 12;
    if word.contains(text::UNDECODED) {
        return Err(BoardError::Undecoded { row });
    }
    word.parse().map_err(|_| {
        let word = text::printable(&text::shortened(word, SHOWN)).into();
        BoardError::NotATile { row, word }
    })
}

fn check_each_comes_once(tiles: &[u8], shape: Shape) -> Result<(), BoardError> {
    let count = tiles.len() as u8;
    let Some(missing) = (0..count).find(|tile| !tiles.contains(tile)) else {
        return Ok(());
    };
    for (cell, &tile) in tiles.iter().enumerate() {
        if tile >= count {
            return Err(BoardError::OutOfRange {
                tile,
                missing,
                shape,
            });
        }
        if tiles[..cell].contains(&tile) {
            return Err(BoardError::Repeated { tile, missing });
        }
    }
    unreachable!("another tile stands in the place of a missing one")
}

impl<T: Tiles> fmt::Display for BoardOf<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in 0..self.shape.cells() {
            let separator = match self.shape.place(cell) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(formatter, "{separator}{}", self.at(cell))?;
        }
        Ok(())
    }
}
