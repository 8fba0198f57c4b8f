//! One pattern's table, and the breadth-first search that fills it.

use std::sync::Arc;
use std::{array, fmt};

use super::grid::{Cells, Grid, each};
use crate::slide::limit::Unsolved;
use crate::slide::shape::Shape;
use crate::slide::tiles::MAX_CELLS;

/// Half a byte that the search has not reached.
const UNKNOWN: u8 = 15;
/// Words of the frontier between two reports.
const REPORT_EVERY: usize = 1 << 12;

/// All that a table depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    pub shape: Shape,
    pub homes: Cells,
    /// Where the gap may be once the tiles are home.
    pub gap_room: Cells,
}

impl Pattern {
    pub fn bytes(&self) -> usize {
        1 << (4 * self.homes.count_ones())
    }

    /// The ways to place the tiles.
    pub fn placings(&self) -> u64 {
        let free_cells = (1..=self.shape.cells() as u64).rev();
        free_cells.take(self.homes.count_ones() as usize).product()
    }

    /// The leading number changes whenever the meaning of a table's bytes does.
    pub fn file_name(&self) -> String {
        let Shape { height, width } = self.shape;
        let (homes, room) = (self.homes, self.gap_room);
        format!("slide-1-{height}x{width}-{homes:04x}-{room:04x}.table")
    }
}

/// For each placing of a group, the detours that it needs: pairs of moves beyond its Manhattan distance.
///
/// An index is the tiles' cells, four bits each. Most indices are impossible, but a move changes one
/// with a single operation. The low half of a byte is for a gap in the largest room that the tiles leave,
/// and the high half for the best of the other rooms.
#[derive(Clone, Default)]
pub struct Table(Arc<Vec<u8>>);

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Table of {} bytes", self.0.len())
    }
}

impl From<Vec<u8>> for Table {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes))
    }
}

impl Table {
    #[inline(always)]
    pub fn detours(&self, index: usize, gap_in_largest_room: bool) -> u32 {
        let shift = if gap_in_largest_room { 0 } else { 4 };
        u32::from(self.0[index] >> shift) & 15
    }
}

/// The bytes of a table. `report` hears how many placings are done, and may stop the work.
pub fn build(
    pattern: &Pattern,
    grid: &Grid,
    report: impl Fn(u64) -> Result<(), Unsolved>,
) -> Result<Vec<u8>, Unsolved> {
    let shape = pattern.shape;
    let homes: Vec<usize> = each(pattern.homes).collect();
    let distances_to = |&home| array::from_fn(|cell| shape.distance(cell, home) as u8);
    let words = pattern.bytes().div_ceil(64);
    let mut builder = Builder {
        grid,
        distances: homes.iter().map(distances_to).collect(),
        offsets: [shape.width as isize, -(shape.width as isize), 1, -1],
        table: vec![UNKNOWN << 4 | UNKNOWN; pattern.bytes()],
        gaps: vec![0; pattern.bytes()],
        next: vec![0; words],
        done: 0,
    };
    let start = homes.iter().rfold(0, |index, home| index << 4 | home);
    builder.reach(start, pattern.gap_room);
    // A frontier of bits is read in order, which keeps the neighbours' entries in the processor's cache.
    let mut frontier = vec![0; words];
    let mut moves = 0;
    while builder.next.iter().any(|&word| word != 0) {
        std::mem::swap(&mut frontier, &mut builder.next);
        for (number, word) in frontier.iter_mut().enumerate() {
            if number % REPORT_EVERY == 0 {
                report(builder.done)?;
            }
            for bit in each(std::mem::take(word)) {
                builder.expand(64 * number + bit, moves);
            }
        }
        moves += 1;
    }
    Ok(builder.table)
}

struct Builder<'a> {
    grid: &'a Grid,
    /// By tile, then cell.
    distances: Vec<[u8; MAX_CELLS]>,
    /// From a tile above, below, left or right of the gap, to the gap.
    offsets: [isize; 4],
    table: Vec<u8>,
    /// By placing: where the gap has been.
    gaps: Vec<Cells>,
    /// A bit for each placing that has a new gap. By parity none of them is in the present frontier.
    next: Vec<u64>,
    done: u64,
}

impl Builder<'_> {
    #[inline(always)]
    fn reach(&mut self, index: usize, gap: Cells) {
        let is_new = self.gaps[index] & gap == 0;
        self.gaps[index] |= gap;
        self.next[index / 64] |= u64::from(is_new) << (index % 64);
    }

    #[inline(always)]
    fn expand(&mut self, index: usize, moves: u8) {
        let (mut covered, mut distance, mut shifts) = (0, 0, [0; MAX_CELLS]);
        for (tile, distances) in self.distances.iter().enumerate() {
            let cell = (index >> (4 * tile)) & 15;
            covered |= 1 << cell;
            distance += distances[cell];
            shifts[cell] = 4 * tile as u8;
        }
        let (walls, largest) = (self.grid.walls, self.grid.largest_room(covered));
        let in_largest = self.gaps[index] & largest != 0;
        let elsewhere = walls.flood(self.gaps[index] & !largest, covered);
        let rooms = elsewhere | if in_largest { largest } else { 0 };
        self.gaps[index] = rooms;

        let detours = ((moves - distance) / 2).min(UNKNOWN - 1);
        let entry = &mut self.table[index];
        self.done += u64::from(*entry == UNKNOWN << 4 | UNKNOWN);
        let least = |known: u8, reached| known.min(if reached { detours } else { UNKNOWN });
        *entry = least(*entry >> 4, elsewhere != 0) << 4 | least(*entry & 15, in_largest);

        // All four directions in one word make one loop, and so one mispredicted branch.
        let pack = |all: u64, beside: Cells| all << 16 | u64::from(beside & covered);
        let movable = walls.moved(rooms).into_iter().rfold(0, pack);
        for bit in each(movable) {
            let from = bit % 16;
            let to = from.wrapping_add_signed(self.offsets[bit / 16 % 4]);
            self.reach(index ^ ((from ^ to) << shifts[from]), 1 << from);
        }
    }
}
