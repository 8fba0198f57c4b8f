//! What each piece looks like. Its paint tells the cost of a step, and its drawing tells its weight.

use bevy::prelude::*;

use crate::draw::Look;
use crate::game::art::{Fit, Picture};
use crate::game::world::{Figure, Grid, cells, numeral, sprite, square};
use crate::railway::{Board, Cell, Column, Direction, Vehicle};

/// A part of a piece, as opposed to a mark or a light on it.
#[derive(Component)]
pub(super) struct Bodywork;

pub fn footprint(vehicle: &Vehicle) -> Rect {
    cells(vehicle.row, vehicle.column, vehicle.height, vehicle.width)
}

/// The columns that a line takes.
pub fn strip(board: &Board, line: Column) -> Rect {
    cells(0, line.0, board.height(), board.gauge())
}

pub fn cell_at(grid: &Grid, point: Vec2) -> Option<Cell> {
    let (row, column) = grid.locate(point)?;
    Some(Cell { row, column })
}

/// A piece where it starts. That place picks its model and heading, so it looks the same wherever the level is shown.
pub fn vehicle_sprite(vehicle: &Vehicle, theme: &str) -> Figure {
    let is_priced = vehicle.step_cost.0 > 1 || vehicle.width * vehicle.height > 1;
    sprite(vehicle_picture(vehicle, theme), footprint(vehicle))
        .with(Bodywork)
        .children(is_priced.then(|| badge(vehicle.step_cost, Vec2::ZERO)))
}

/// A number on a dark disc.
pub(super) fn badge(number: impl ToString, centre: Vec2) -> Figure {
    let number = numeral(number, Vec2::ZERO, 0.25, Color::WHITE);
    sprite("marks/badge", square(centre, 0.4))
        .lifted(1)
        .with(Bodywork)
        .child(number.lifted(1).with(Bodywork))
}

pub fn vehicle_picture(vehicle: &Vehicle, theme: &str) -> Picture {
    let look = Look::of(vehicle, theme);
    Picture {
        fit: Fit::Cells(vehicle.width as u32, vehicle.height as u32),
        paint: Some(look.paint),
        mirrored: look.heading == Direction::Left,
        shadow: true,
        ..Picture::new(look.drawing)
    }
}
