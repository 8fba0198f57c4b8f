//! The small changes that a search makes to a board.

use super::dice::Dice;
use super::piece::{Piece, random_vehicle};
use crate::railway::rules::letters;
use crate::railway::{Board, Cell, Column, Vehicle};

/// Where changes count most: on one of the tracks, or else on `line`.
pub fn focus(board: &Board, line: Column, dice: &mut Dice) -> Column {
    match board.tracks() {
        [] => line,
        tracks => dice.pick(tracks),
    }
}

/// The board with one piece added, removed, replaced or shifted; or nothing, if the change did not fit.
/// Half of all changes fall near `focus`.
pub fn changed(board: &Board, pieces: &[Piece], focus: Column, dice: &mut Dice) -> Option<Board> {
    const REACH: usize = 3;
    let column = if dice.one_in(2) {
        dice.below(board.width())
    } else {
        (focus.0 + dice.below(board.gauge() + 2 * REACH)).checked_sub(REACH)?
    };
    let row = dice.below(board.height());
    let cell = Cell { row, column };
    match (board.at(cell), dice.below(4)) {
        (Some(id), 0) => Some(without(board, board.vehicle(id))),
        (Some(id), 1) => {
            let direction = *board.vehicle(id).directions().get(dice.below(2))?;
            board.moved(id, board.vehicle(id).corner().next(direction)?)
        }
        (Some(id), 2) => {
            let mut vehicle = *board.vehicle(id);
            vehicle.row = (vehicle.row + dice.below(3)).checked_sub(1)?;
            vehicle.column = (vehicle.column + dice.below(3)).checked_sub(1)?;
            with(board, vehicle, Some(board.vehicle(id)))
        }
        _ => with(board, random_vehicle(pieces, cell, dice), None),
    }
}

/// Adds a vehicle in place of `instead_of` and of whatever it lands on.
fn with(board: &Board, new: Vehicle, instead_of: Option<&Vehicle>) -> Option<Board> {
    let fits = new.rows().end <= board.height() && new.columns().end <= board.width();
    if !fits || board.pieces().contains(&new) {
        return None;
    }
    let mut vehicles = board.pieces().to_vec();
    vehicles.retain(|old| !old.area().overlaps(new.area()) && Some(old) != instead_of);
    let place = vehicles.partition_point(|old| old.corner() < new.corner());
    vehicles.insert(place, new);
    board.holding(vehicles)
}

pub fn without(board: &Board, gone: &Vehicle) -> Board {
    let mut vehicles = board.pieces().to_vec();
    vehicles.retain(|vehicle| vehicle != gone);
    board.holding(vehicles).unwrap_or_else(|| board.clone())
}

/// The same board, with its letters in reading order.
pub fn lettered_in_order(board: Board) -> Board {
    let mut vehicles = board.pieces().to_vec();
    let lettered = (vehicles.iter_mut()).filter(|vehicle| vehicle.letter.is_some());
    for (number, vehicle) in lettered.enumerate() {
        vehicle.letter = Some(letters::nth(number));
    }
    board.holding(vehicles).unwrap_or(board)
}
