//! Tracks and trains, for a small picture of a board.

use bevy::prelude::*;

use crate::game::ui::*;
use crate::game::world::Grid;
use crate::railway::{Area, Board};
use crate::scene::{Bounds, livery};

/// Each train's way is tinted in its colour. Its start is solid, and its stop is an outline.
pub fn tracks(board: &Board, grid: &Grid) -> Vec<Element> {
    let over = |area: Area| block().at(grid.place(Bounds::from(area).into()));
    let mut parts = Vec::new();
    for train in board.trains() {
        let colour = livery(board, train.track).map_or(YELLOW, hex);
        let line = (grid.cell * 0.1).max(1.0);
        parts.push(over(board.way(train)).colour(colour.with_alpha(0.45)));
        parts.extend(board.stop(train).map(|it| over(it).bordered(line, colour)));
        parts.extend(board.start(train).map(|it| over(it).colour(colour)));
    }
    parts
}
