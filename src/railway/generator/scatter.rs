//! The random boards that a search starts from.

use std::ops::Range;

use super::brief::Brief;
use super::dice::Dice;
use super::piece::random_vehicle;
use crate::railway::{Board, Cell, Column, Kind, Vehicle};

/// Trains further apart than this have little to do with each other.
const WIDEST_GAP: usize = 2;

/// Leaves `line` clear, and is about as crowded as the minimum calls for.
pub fn scattered_railway(brief: &Brief, line: Column, dice: &mut Dice) -> Board {
    let (height, width, gauge) = (brief.height, brief.width, brief.gauge());
    // The more lines there are, the likelier that one is cheap by chance.
    let cells_a_line = (width / 6).max(1) + *brief.minimums().start() as usize * 2 / 3;
    let cells = (cells_a_line * width / gauge).min(height * width * 3 / (4 + gauge));
    scattered(brief, cells, line.0..line.0 + gauge, dice)
}

pub fn scattered_junction(brief: &Brief, trains: usize, dice: &mut Dice) -> Board {
    let mut spare = brief.width - trains * brief.gauge();
    let mut offsets = vec![0];
    for train in 1..trains {
        let gap = dice.below(spare.min(WIDEST_GAP) + 1);
        spare -= gap;
        offsets.push(offsets[train - 1] + brief.gauge() + gap);
    }
    // The mean of two throws keeps most tracks off the edges, where vehicles have no choice.
    let first = (dice.below(spare + 1) + dice.below(spare + 2)) / 2;
    let tracks = Vec::from_iter(offsets.iter().map(|offset| Column(first + offset)));
    let cells = (*brief.minimums().start() as usize + trains).min(brief.height * brief.width / 3);
    let board = scattered(brief, cells, 0..0, dice);
    board
        .with_tracks(&tracks)
        .expect("the brief has room for its tracks")
}

/// Covers about `wanted` cells, none of them in the columns kept `clear`.
fn scattered(brief: &Brief, mut wanted: usize, clear: Range<usize>, dice: &mut Dice) -> Board {
    let (height, width, gauge) = (brief.height, brief.width, brief.gauge());
    let mut vehicles: Vec<Vehicle> = Vec::new();
    let mut taken = vec![false; height * width];
    for _ in 0..2 * height * width {
        let (row, column) = (dice.below(height), dice.below(width));
        let new = random_vehicle(&brief.pieces, Cell { row, column }, dice);
        let index = |cell: Cell| cell.row * width + cell.column;
        let is_free = |cell: Cell| cell.row < height && cell.column < width && !taken[index(cell)];
        // Rocks shut whole lines, so the climb places the few that it needs.
        if wanted > 0
            && new.kind != Kind::Rock
            && !new.stands_in(&clear)
            && new.cells().all(is_free)
        {
            new.cells().for_each(|cell| taken[index(cell)] = true);
            wanted = wanted.saturating_sub(new.width * new.height);
            vehicles.push(new);
        }
    }
    Board::new(height, width, gauge, vehicles).expect("the vehicles stand on free cells")
}
