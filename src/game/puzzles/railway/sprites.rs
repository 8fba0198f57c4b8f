//! Where pieces and lines lie, in cells.

use bevy::prelude::*;

use crate::game::world::{Grid, cells};
use crate::railway::{Board, Cell, Column, Vehicle};
use crate::scene;

pub fn footprint(vehicle: &Vehicle) -> Rect {
    scene::footprint(vehicle).into()
}

/// The columns that a line takes.
pub fn strip(board: &Board, line: Column) -> Rect {
    cells(0, line.0, board.height(), board.gauge())
}

pub fn cell_at(grid: &Grid, point: Vec2) -> Option<Cell> {
    let (row, column) = grid.locate(point)?;
    Some(Cell { row, column })
}
