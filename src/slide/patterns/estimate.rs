//! Looks a board up in its goal's tables, a move at a time.

use std::array;
use std::sync::Arc;

use super::grid::{Cells, Grid};
use super::plan::{Group, Plan, SPLITS};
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
    /// By the board's cell, what the tile there adds to [`SplitView::places`] and to [`SplitView::covered`].
    marks: [(u64, u64); MAX_CELLS],
    /// Where its group lies in each of a view's fields.
    places_shift: u32,
    places_mask: u32,
    covered_shift: u32,
    detours_shift: u32,
}

/// One split's view of a board, in the cells of each group's table.
#[derive(Clone, Copy, Default)]
pub struct SplitView {
    /// Each tile's cell in four bits, group by group, so that a run of them is a table's index.
    places: u64,
    /// The cells that each group covers, in 16 bits.
    covered: u64,
    /// Each group's detours, in a byte.
    detours: u32,
}

impl SplitView {
    #[inline(always)]
    fn toggle(&mut self, member: &Member, cell: usize) {
        self.places ^= member.marks[cell].0;
        self.covered ^= member.marks[cell].1;
    }

    #[inline(always)]
    fn look_up(&mut self, member: &Member, gap: usize, grid: &Grid) {
        let index = (self.places >> member.places_shift) as u32 & member.places_mask;
        let [covered, gap] = [self.covered, member.marks[gap].1]
            .map(|cells| (cells >> member.covered_shift) as Cells);
        let detours = member
            .table
            .detours(index as usize, grid.largest_room(covered) & gap != 0);
        let shift = member.detours_shift;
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
                        marks: group.cells.map(|cell| {
                            (
                                u64::from(cell) << (group_shift + 4 * slot),
                                1 << (16 * number + u32::from(cell)),
                            )
                        }),
                        places_shift: group_shift,
                        places_mask: (1 << bits) - 1,
                        covered_shift: 16 * number,
                        detours_shift: 8 * number,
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
    type Memo = (u32, [SplitView; SPLITS]);

    fn measure(&self, board: &Board) -> Self::Memo {
        let gap = board.cell_of(0);
        let view = |split: usize| {
            let cells = (0..board.shape().cells()).filter(|&cell| cell != gap);
            let member = |cell| &self.members[board.at(cell)][split];
            let mut view = SplitView::default();
            for cell in cells.clone() {
                view.toggle(member(cell), cell);
            }
            for cell in cells {
                view.look_up(member(cell), gap, &self.grid);
            }
            view
        };
        (self.manhattan.price(board), array::from_fn(view))
    }

    fn update(&self, memo: &Self::Memo, slide: Slide<Nibbles>) -> Self::Memo {
        let updated = self.update_below(memo, slide, u32::MAX);
        updated.expect("no board is that far")
    }

    /// To the other groups the gap has only moved within its room, which changes nothing.
    #[inline(always)]
    fn update_below(
        &self,
        &(distance, mut views): &Self::Memo,
        slide: Slide<Nibbles>,
        limit: u32,
    ) -> Option<Self::Memo> {
        let distance = self.manhattan.reprice(distance, slide);
        for (view, member) in views.iter_mut().zip(&self.members[slide.tile]) {
            view.toggle(member, slide.from);
            view.toggle(member, slide.to);
            view.look_up(member, slide.from, &self.grid);
            if distance + 2 * view.total() >= limit {
                return None;
            }
        }
        Some((distance, views))
    }

    #[inline(always)]
    fn moves((distance, [first, second]): &Self::Memo) -> u32 {
        distance + 2 * first.total().max(second.total())
    }
}
