//! What a designer can do to a yard.

use super::board::Board;
use super::puzzle::Puzzle;

impl Board {
    /// With the tiles at two places, each a row and a column, in each other's.
    pub fn swapped(&self, one: (usize, usize), other: (usize, usize)) -> Option<Self> {
        spelt(self.height(), self.width(), |place| {
            let (row, column) = match place {
                _ if place == one => other,
                _ if place == other => one,
                _ => place,
            };
            self.tile(row, column).into()
        })
    }
}

impl Puzzle {
    /// A yard that is in order, if there can be one of this size.
    pub fn of_size(height: usize, width: usize) -> Option<Self> {
        let next = |(row, column)| (row * width + column + 1) % (height * width);
        Self::new(spelt(height, width, next)?, None).ok()
    }
}

fn spelt(height: usize, width: usize, tile: impl Fn((usize, usize)) -> usize) -> Option<Board> {
    let row =
        |row| Vec::from_iter((0..width).map(|column| tile((row, column)).to_string())).join(" ");
    Vec::from_iter((0..height).map(row)).join("/").parse().ok()
}
