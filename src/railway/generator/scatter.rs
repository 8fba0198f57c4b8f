//! The random boards that a search starts from.

use super::brief::Brief;
use super::dice::Dice;
use super::piece::{Piece, random_vehicle};
use super::trains::random_train;
use crate::railway::{Area, Board, Cell, Column, End, Goal, Vehicle};

/// Trains further apart than this have little to do with each other.
const WIDEST_GAP: usize = 2;

/// About as crowded as the minimum calls for. On a railway, `line` is left clear.
pub fn scattered(brief: &Brief, line: Column, dice: &mut Dice) -> Board {
    let (height, width, gauge) = (brief.height, brief.width, brief.gauge());
    let least = *brief.minimums().start() as usize;
    let board = match brief.goal {
        Goal::AnyLine => {
            // The more lines there are, the likelier that one is cheap by chance.
            let cells_a_line = (width / 6).max(1) + least * 2 / 3;
            let cells = (cells_a_line * width / gauge).min(height * width * 3 / (4 + gauge));
            let clear = Area::new(0..height, line.0..line.0 + gauge);
            Board::new(height, width, gauge, vehicles(brief, cells, &[clear], dice)).ok()
        }
        Goal::Junction => {
            let tracks = tracks(brief, *brief.trains.end(), dice);
            let cells = (least + tracks.len()).min(height * width / 3);
            let board = Board::new(height, width, gauge, vehicles(brief, cells, &[], dice));
            board.ok().and_then(|board| board.with_tracks(&tracks).ok())
        }
        Goal::Station => {
            let count = dice.pick(&Vec::from_iter(brief.trains.clone())).min(width);
            let trains = Vec::from_iter(
                (tracks(brief, count, dice).into_iter())
                    .map(|track| random_train(track, height, brief.has(Piece::Stops), dice)),
            );
            let standing = Vec::from_iter(trains.iter().filter_map(|train| {
                Some(Area::new(
                    train.rows_at(End::From)?,
                    train.track.0..train.track.0 + 1,
                ))
            }));
            let cells = (least / 2 + count).min(height * width / 4);
            Board::station(
                height,
                width,
                vehicles(brief, cells, &standing, dice),
                &trains,
            )
        }
    };
    board.expect("the brief has room for its tracks, and the vehicles stand on free cells")
}

fn tracks(brief: &Brief, count: usize, dice: &mut Dice) -> Vec<Column> {
    let mut spare = brief.width - count * brief.gauge();
    let mut offsets = vec![0];
    for train in 1..count {
        let gap = dice.below(spare.min(WIDEST_GAP) + 1);
        spare -= gap;
        offsets.push(offsets[train - 1] + brief.gauge() + gap);
    }
    // The mean of two throws keeps most tracks off the edges, where vehicles have no choice.
    let first = (dice.below(spare + 1) + dice.below(spare + 2)) / 2;
    offsets
        .iter()
        .map(|offset| Column(first + offset))
        .collect()
}

/// They cover about `wanted` cells, none of them in the areas kept `clear`.
fn vehicles(brief: &Brief, mut wanted: usize, clear: &[Area], dice: &mut Dice) -> Vec<Vehicle> {
    let (height, width) = (brief.height, brief.width);
    let mut vehicles: Vec<Vehicle> = Vec::new();
    let mut taken = vec![false; height * width];
    for _ in 0..2 * height * width {
        let (row, column) = (dice.below(height), dice.below(width));
        let new = random_vehicle(&brief.pieces, Cell { row, column }, dice);
        let index = |cell: Cell| cell.row * width + cell.column;
        let is_free = |cell: Cell| cell.row < height && cell.column < width && !taken[index(cell)];
        // Rocks shut whole lines, so the climb places the few that it needs.
        if wanted > 0
            && !new.is_fixed()
            && !clear.iter().any(|area| area.overlaps(new.area()))
            && new.cells().all(is_free)
        {
            new.cells().for_each(|cell| taken[index(cell)] = true);
            wanted = wanted.saturating_sub(new.width * new.height);
            vehicles.push(new);
        }
    }
    vehicles
}
