//! Manhattan distance plus linear conflicts, for boards too large to have pattern tables.
//!
//! Tiles in their home row cannot pass each other within it. All but a longest rising run of them must
//! step out and back, which is two moves each. The same goes for columns.

use super::board::LargeBoard;
use super::heuristic::{Estimate, Formula, Heuristic, Slide};
use super::shape::Shape;
use super::tiles::{Bytes, MAX_SIDE, Tiles};

#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

pub struct Conflicts {
    manhattan: Formula<Bytes>,
    shape: Shape,
    /// Each tile's row and column in the goal.
    homes: Vec<(usize, usize)>,
}

impl Conflicts {
    pub fn new(goal: &LargeBoard) -> Self {
        let shape = goal.shape();
        Self {
            manhattan: Formula::new(Heuristic::Manhattan, goal),
            shape,
            homes: (0..shape.cells())
                .map(|tile| shape.place(goal.cell_of(tile)))
                .collect(),
        }
    }

    fn extra_moves(&self, tiles: &Bytes, line: Line) -> u32 {
        let Shape { height, width } = self.shape;
        let (first, stride, length) = match line {
            Line::Row(row) => (row * width, 1, width),
            Line::Column(column) => (column, width, height),
        };
        // The least last place of a rising run of each length.
        let mut ends = [0; MAX_SIDE];
        let (mut longest, mut at_home) = (0, 0);
        for tile in (0..length).map(|along| tiles.at(first + along * stride)) {
            let place = match (line, self.homes[tile]) {
                _ if tile == 0 => continue,
                (Line::Row(row), (home, place)) if home == row => place,
                (Line::Column(column), (place, home)) if home == column => place,
                _ => continue,
            };
            let run = ends[..longest].partition_point(|&end| end < place);
            ends[run] = place;
            (longest, at_home) = (longest.max(run + 1), at_home + 1);
        }
        2 * (at_home - longest) as u32
    }
}

impl Estimate for Conflicts {
    type Tiles = Bytes;
    type Memo = u32;

    fn measure(&self, board: &LargeBoard) -> u32 {
        let lines = (0..self.shape.height).map(Line::Row);
        let lines = lines.chain((0..self.shape.width).map(Line::Column));
        let extra = lines.map(|line| self.extra_moves(&board.tiles(), line));
        self.manhattan.price(board) + extra.sum::<u32>()
    }

    /// Only the tile's own row or column can change, and only if the tile crosses it.
    fn update(&self, &moves: &u32, slide: Slide<Bytes>) -> u32 {
        let (row, column) = self.homes[slide.tile];
        let line = match slide.from.abs_diff(slide.to) {
            1 => Line::Column(column),
            _ => Line::Row(row),
        };
        let before = slide.after.slid(slide.to, slide.from);
        self.manhattan.reprice(moves, slide) + self.extra_moves(&slide.after, line)
            - self.extra_moves(&before, line)
    }

    fn moves(&moves: &u32) -> u32 {
        moves
    }
}
