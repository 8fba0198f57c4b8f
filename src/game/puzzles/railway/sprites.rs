//! What the ground and each kind of vehicle look like.

use bevy::prelude::*;

use crate::game::art::{Fit, Picture};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Cell, Column, Direction, Kind, Vehicle};

const PAINTS: [u32; 6] = [0xee6a5b, 0x4aa8e0, 0x6cc6a0, 0xb48ae0, 0xf3eee3, 0xf08fb4];
const WORKS_PAINTS: [u32; 4] = [0xe98536, 0x56b068, 0xe2574c, 0x3fa7b8];
const BUS_PAINTS: [u32; 2] = [0xffcf56, 0x7fd0d6];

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

/// The asphalt, with a shade for every other column.
pub fn ground(board: &Board) -> Figure {
    let (rows, columns) = (board.height(), board.width());
    let stripes = (1..columns)
        .step_by(2)
        .map(|column| patch(ASPHALT.lighter(0.022), cells(0, column, rows, 1)));
    group()
        .child(kerb(cells(0, 0, rows, columns), 0.13))
        .child(patch(ASPHALT, cells(0, 0, rows, columns)))
        .children(stripes)
}

/// A vehicle in its place. `variety` picks its model, paint and heading, and must not change as it moves.
pub fn vehicle_sprite(vehicle: &Vehicle, variety: usize) -> Figure {
    let is_priced = vehicle.kind != Kind::Rock && vehicle.step_cost.0 > 1;
    sprite(vehicle_picture(vehicle, variety), footprint(vehicle))
        .children(is_priced.then(|| badge(vehicle.step_cost)))
}

fn badge(cost: impl ToString) -> Figure {
    group()
        .child(plate(Color::WHITE, square(Vec2::ZERO, 0.38), 0.19).lifted(1))
        .child(plate(INK, square(Vec2::ZERO, 0.33), 0.17).lifted(2))
        .child(numeral(cost, Vec2::ZERO, 0.22, Color::WHITE).lifted(3))
}

pub fn vehicle_picture(vehicle: &Vehicle, variety: usize) -> Picture {
    // Scrambled, so that neighbours do not run through the models and paints in step.
    let luck = (variety as u32 + 1).wrapping_mul(0x9e37_79b9) as usize >> 12;
    let one_of = |names: &[&'static str]| names[luck / 7 % names.len()];
    let (name, paints): (_, &[u32]) = match (vehicle.kind, vehicle.width, vehicle.height) {
        (Kind::Rock, ..) => (one_of(&["rock-1", "rock-2", "rock-3"]), &[]),
        (Kind::OneWay(_), ..) => ("one-way", &[]),
        (_, 1, 1) if vehicle.is_heavy() => ("heavy-small", &[]),
        (_, 2, 1) if vehicle.is_heavy() => ("heavy-medium", &[]),
        (_, _, 1) if vehicle.is_heavy() => ("heavy-long", &[]),
        (_, 1, 1) => (one_of(&["car-1", "car-2", "car-3", "car-4"]), &PAINTS),
        (_, 2, 1) => (one_of(&["van-1", "van-2"]), &PAINTS[..4]),
        (_, 3, 1) if !luck.is_multiple_of(3) => ("bus", &BUS_PAINTS),
        (_, _, 1) => ("truck", &PAINTS[..4]),
        (_, 1, 2) => ("tall-2", &WORKS_PAINTS),
        (_, 1, _) => ("tall-3", &WORKS_PAINTS),
        (_, 2, 2) => ("block-2", &WORKS_PAINTS),
        _ => ("block-3", &WORKS_PAINTS),
    };
    Picture {
        fit: Fit::Cells(vehicle.width as u32, vehicle.height as u32),
        paint: variety
            .checked_rem(paints.len())
            .map(|choice| paints[choice]),
        mirrored: match vehicle.kind {
            Kind::OneWay(direction) => direction == Direction::Left,
            Kind::Rock => false,
            _ => luck / 64 % 2 == 1,
        },
        shadow: true,
        ..Picture::new(format!("vehicles/{name}"))
    }
}
