//! The board as a place in its country.

use crate::game::world::{Figure, Sides, grounds};
use crate::railway::Board;

pub fn ground(board: &Board, theme: &str) -> Figure {
    grounds(theme, board.height(), board.width(), Sides::Roads)
}
