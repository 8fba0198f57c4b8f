//! The two ways of holding a board's tiles: one that is quick, and one that is roomy.

use std::array;
use std::fmt::Debug;

use serde::{Deserialize, Serialize};

/// The most cells of a board that is played, studied or given pattern tables.
pub const MAX_CELLS: usize = 16;
/// The most rows, and the most columns, of a board with more cells than that.
pub const MAX_SIDE: usize = 10;
pub const MAX_LARGE_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Each cell's tile, with 0 for the gap.
pub trait Tiles: Copy + Debug + Eq + Send + Sync {
    const CAPACITY: usize;

    fn from_fn(cells: usize, tile_at: impl Fn(usize) -> usize) -> Self;
    fn at(&self, cell: usize) -> usize;
    /// After the tile in `from` slides into `gap`.
    fn slid(self, from: usize, gap: usize) -> Self;
}

/// Four bits a cell, the first cell lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Nibbles(u64);

impl Tiles for Nibbles {
    const CAPACITY: usize = MAX_CELLS;

    fn from_fn(cells: usize, tile_at: impl Fn(usize) -> usize) -> Self {
        Self(
            (0..cells)
                .map(|cell| (tile_at(cell) as u64) << (4 * cell))
                .sum(),
        )
    }

    #[inline(always)]
    fn at(&self, cell: usize) -> usize {
        (self.0 >> (4 * cell) & 15) as usize
    }

    #[inline(always)]
    fn slid(self, from: usize, gap: usize) -> Self {
        let tile = self.at(from) as u64;
        Self(self.0 ^ (tile << (4 * from)) ^ (tile << (4 * gap)))
    }
}

/// A byte a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes([u8; MAX_LARGE_CELLS]);

impl Tiles for Bytes {
    const CAPACITY: usize = MAX_LARGE_CELLS;

    fn from_fn(cells: usize, tile_at: impl Fn(usize) -> usize) -> Self {
        Self(array::from_fn(|cell| {
            if cell < cells { tile_at(cell) as u8 } else { 0 }
        }))
    }

    fn at(&self, cell: usize) -> usize {
        self.0[cell].into()
    }

    fn slid(mut self, from: usize, gap: usize) -> Self {
        self.0.swap(from, gap);
        self
    }
}
