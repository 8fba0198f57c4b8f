//! What the ground and each kind of vehicle look like.

use bevy::prelude::*;

use super::footprint;
use crate::game::art::{Fit, Picture};
use crate::game::play::kerb;
use crate::game::theme::*;
use crate::railway::{Direction, Kind, Vehicle};

const PAINTS: [u32; 6] = [0xee6a5b, 0x4aa8e0, 0x6cc6a0, 0xb48ae0, 0xf3eee3, 0xf08fb4];
const WORKS_PAINTS: [u32; 4] = [0xe98536, 0x56b068, 0xe2574c, 0x3fa7b8];
const BUS_PAINTS: [u32; 2] = [0xffcf56, 0x7fd0d6];

/// The asphalt, with a shade for every other column and dashes between the lanes.
pub fn ground(grid: &Grid) -> Element {
    let stripes = (1..grid.columns).step_by(2).map(|column| {
        let is_last = column + 1 == grid.columns;
        let corners = BorderRadius::right(px(if is_last { 9.0 } else { 0.0 }));
        block()
            .at(grid.span(0, column, grid.rows, 1))
            .style(|node| node.border_radius = corners)
            .colour(ASPHALT.lighter(0.022))
    });
    let dash = Vec2::new(grid.cell * 0.4, (grid.cell * 0.022).max(1.3));
    let dashes = (1..grid.rows).flat_map(|row| {
        (0..grid.columns).map(move |column| {
            let square = grid.square(row, column);
            let centre = Vec2::new(square.center().x, square.min.y);
            block()
                .at(Rect::from_center_size(centre, dash))
                .colour(ASPHALT.lighter(0.17))
        })
    });
    block()
        .fill()
        .child(kerb(grid))
        .child(block().at(grid.bounds()).rounded(9.0).colour(ASPHALT))
        .children(stripes)
        .children(dashes)
}

/// A vehicle in its place. `variety` picks its model, paint and heading, and must not change as it moves.
pub fn vehicle_sprite(grid: &Grid, vehicle: &Vehicle, variety: usize) -> Element {
    let is_priced = vehicle.kind != Kind::Rock && vehicle.step_cost.0 > 1;
    row(0.0)
        .at(footprint(grid, vehicle))
        .with(look(vehicle, variety))
        .children(is_priced.then(|| badge(vehicle.step_cost, (grid.cell * 0.36).max(12.0))))
}

fn badge(cost: impl ToString, size: f32) -> Element {
    row(0.0)
        .sized(size, size)
        .rounded(size)
        .colour(INK)
        .bordered(size / 16.0, Color::WHITE)
        .child(label(cost, size * 0.6, Color::WHITE))
}

fn look(vehicle: &Vehicle, variety: usize) -> Picture {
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
        name: format!("vehicles/{name}"),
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
    }
}

/// A frame around some cells.
pub fn ring(grid: &Grid, colour: Color) -> Element {
    block()
        .rounded(grid.cell * 0.2)
        .bordered((grid.cell * 0.055).max(2.0), colour)
}
