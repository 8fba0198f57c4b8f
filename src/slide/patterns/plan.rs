//! Which tables a goal needs.
//!
//! A table knows tiles only by their home cells, and is turned to a standard position. So goals that
//! differ in their numbers, or are mirror images or rotations, use the same tables.

use std::array;
use std::collections::BTreeSet;

use super::grid::{Walls, each, set_of};
use super::table::Pattern;
use crate::slide::board::Board;
use crate::slide::shape::Shape;
use crate::slide::tiles::MAX_CELLS;

pub const SPLITS: usize = 2;

/// Where each cell goes when a board is turned or mirrored.
pub type CellMap = [u8; MAX_CELLS];

/// A letter a group, for a board laid on its long side with the goal's gap towards the top left.
/// Tiles that live close together get most in each other's way.
fn drawings(shape: Shape) -> [&'static str; SPLITS] {
    match (shape.height, shape.width) {
        (2, 2) => ["aa aa", "aa aa"],
        (2, 3) => ["abb abb", "aab aab"],
        (2, 4) => ["aabb aabb", "abbc abbc"],
        (2, 5) => ["aaabb aaabb", "abbcc abbcc"],
        (2, 6) => ["aaabbb aaabbb", "aabbcc aabbcc"],
        (2, 7) => ["abbbccc abbbccc", "aaabbbc aaabbbc"],
        (2, 8) => ["aabbbccc aabbbccc", "aaabbbcc aaabbbcc"],
        (3, 3) => ["aaa aab bbb", "aab aab abb"],
        (3, 4) => ["aabb aabb cccc", "abbb abcc aacc"],
        (3, 5) => ["abbcc abbcc abbcc", "aaabb aaabb cccbb"],
        (4, 4) => ["bbcc bbcc bbcc baaa", "bbbb bbba ccca ccca"],
        _ => unreachable!("no board is {shape}"),
    }
}

/// Tiles that are looked up together.
pub struct Group {
    pub pattern: Pattern,
    /// In the order of their homes in the pattern.
    pub tiles: Vec<usize>,
    /// From the board's cells to the pattern's.
    pub cells: CellMap,
}

pub struct Plan {
    pub(super) goal: Board,
    /// The goal's shape, laid on its long side.
    pub(super) shape: Shape,
    pub(super) splits: [Vec<Group>; SPLITS],
}

impl Plan {
    pub fn new(goal: &Board) -> Self {
        let shape = Shape {
            height: goal.height().min(goal.width()),
            width: goal.height().max(goal.width()),
        };
        let symmetries = symmetries(goal.shape(), shape);
        let gap = goal.cell_of(0);
        let upright = symmetries.iter().min_by_key(|symmetry| symmetry[gap]);
        let upright = upright.expect("a board can be laid on its long side");
        let walls = Walls::new(shape);
        let group = |homes: &[usize], cells: &CellMap| {
            let turned = set_of(homes.iter().map(|&home| cells[home].into()));
            let home_at = |cell| homes.iter().find(|&&home| usize::from(cells[home]) == cell);
            let tiles = each(turned).filter_map(home_at).map(|&home| goal.at(home));
            Group {
                pattern: Pattern {
                    shape,
                    homes: turned,
                    gap_room: walls.flood(1 << cells[gap], turned),
                },
                tiles: tiles.collect(),
                cells: *cells,
            }
        };
        let split = |drawing: &str| {
            let letters = drawing.replace(' ', "").into_bytes();
            let lettered = |letter| {
                let is_member = |&cell: &usize| letters[usize::from(upright[cell])] == letter;
                let cells = (0..shape.cells()).filter(|&cell| cell != gap);
                let homes: Vec<usize> = cells.filter(is_member).collect();
                let ways = symmetries.iter().map(|symmetry| group(&homes, symmetry));
                ways.min_by_key(|group| group.pattern)
            };
            let groups = (b'a'..=b'c').filter_map(lettered);
            groups.filter(|group| !group.tiles.is_empty()).collect()
        };
        Self {
            goal: *goal,
            shape,
            splits: drawings(shape).map(split),
        }
    }

    pub(super) fn patterns(&self) -> BTreeSet<Pattern> {
        let groups = self.splits.iter().flatten();
        groups.map(|group| group.pattern).collect()
    }
}

/// Every rotation and mirror image that lays `from` on `to`.
fn symmetries(from: Shape, to: Shape) -> Vec<CellMap> {
    let mut symmetries = Vec::new();
    for way in 0..8 {
        let [transposed, upside_down, mirrored] = [1, 2, 4].map(|bit| way & bit != 0);
        let swap = |(a, b)| if transposed { (b, a) } else { (a, b) };
        if swap((from.height, from.width)) != (to.height, to.width) {
            continue;
        }
        let flip = |flipped, at: usize, side: usize| if flipped { side - 1 - at } else { at };
        symmetries.push(array::from_fn(|cell| {
            let (row, column) = swap(from.place(cell % from.cells()));
            (flip(upside_down, row, to.height) * to.width + flip(mirrored, column, to.width)) as u8
        }));
    }
    symmetries
}
