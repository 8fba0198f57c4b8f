//! Looks a board up in its goal's tables, a move at a time.

use std::array;
use std::sync::Arc;

use super::grid::{Cells, Grid};
use super::plan::{CellMap, Group, Plan, SPLITS};
use super::table::Table;
use crate::slide::board::Board;
use crate::slide::heuristic::{Estimate, Formula, Heuristic, Slide};
use crate::slide::tiles::{MAX_CELLS, Nibbles};

/// The tables of one goal.
pub struct Patterns {
    manhattan: Formula<Nibbles>,
    grid: Arc<Grid>,
    /// By tile, then split. The gap's entry is never read.
    members: [[Member; SPLITS]; MAX_CELLS],
}

/// A tile's part in one split.
#[derive(Clone, Default)]
struct Member {
    table: Table,
    /// From the board's cells to the table's.
    cells: CellMap,
    group: u32,
    /// Where the tile's own cell, and its group's cells, lie in [`Tally::places`].
    tile_shift: u32,
    group_shift: u32,
    group_mask: u64,
}

/// One split's view of a board.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Each tile's cell in four bits, group by group, so that a run of them is a table's index.
    places: u64,
    /// The cells that each group covers, in 16 bits.
    covered: u64,
    /// Each group's detours, in a byte.
    detours: u32,
}

impl Tally {
    #[inline(always)]
    fn toggle(&mut self, member: &Member, cell: usize) {
        let cell = member.cells[cell];
        self.places ^= u64::from(cell) << member.tile_shift;
        self.covered ^= 1 << (16 * member.group + u32::from(cell));
    }

    #[inline(always)]
    fn look_up(&mut self, member: &Member, gap: usize, grid: &Grid) {
        let index = (self.places >> member.group_shift) & member.group_mask;
        let covered = (self.covered >> (16 * member.group)) as Cells;
        let in_largest = (grid.largest_room(covered) >> member.cells[gap]) & 1 == 1;
        let detours = member.table.detours(index as usize, in_largest);
        let shift = 8 * member.group;
        self.detours = (self.detours & !(0xff << shift)) | (detours << shift);
    }

    fn total(&self) -> u32 {
        // The product's top byte is the sum of all four.
        self.detours.wrapping_mul(0x0101_0101) >> 24
    }
}

impl Patterns {
    pub(super) fn new(plan: &Plan, grid: Arc<Grid>, table_of: impl Fn(&Group) -> Table) -> Self {
        let mut members: [[Member; SPLITS]; MAX_CELLS] = Default::default();
        for (split, groups) in plan.splits.iter().enumerate() {
            let mut group_shift = 0;
            for (number, group) in (0..).zip(groups) {
                let bits = 4 * group.tiles.len() as u32;
                for (slot, &tile) in (0..).zip(&group.tiles) {
                    members[tile][split] = Member {
                        table: table_of(group),
                        cells: group.cells,
                        group: number,
                        tile_shift: group_shift + 4 * slot,
                        group_shift,
                        group_mask: (1 << bits) - 1,
                    };
                }
                group_shift += bits;
            }
        }
        Self {
            manhattan: Formula::new(Heuristic::Manhattan, &plan.goal),
            grid,
            members,
        }
    }
}

impl Estimate for Patterns {
    type Tiles = Nibbles;
    type Memo = (u32, [Tally; SPLITS]);

    fn measure(&self, board: &Board) -> Self::Memo {
        let gap = board.cell_of(0);
        let tally = |split: usize| {
            let cells = (0..board.shape().cells()).filter(|&cell| cell != gap);
            let member = |cell| &self.members[board.at(cell)][split];
            let mut tally = Tally::default();
            for cell in cells.clone() {
                tally.toggle(member(cell), cell);
            }
            for cell in cells {
                tally.look_up(member(cell), gap, &self.grid);
            }
            tally
        };
        (self.manhattan.price(board), array::from_fn(tally))
    }

    /// To the other groups the gap has only moved within its room, which changes nothing.
    #[inline(always)]
    fn update(&self, &(distance, mut tallies): &Self::Memo, slide: Slide<Nibbles>) -> Self::Memo {
        for (tally, member) in tallies.iter_mut().zip(&self.members[slide.tile]) {
            tally.toggle(member, slide.from);
            tally.toggle(member, slide.to);
            tally.look_up(member, slide.from, &self.grid);
        }
        (self.manhattan.reprice(distance, slide), tallies)
    }

    #[inline(always)]
    fn moves((distance, [first, second]): &Self::Memo) -> u32 {
        distance + 2 * first.total().max(second.total())
    }
}
