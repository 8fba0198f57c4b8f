//! The survey robot and its field.

use glam::Vec2;

use super::art::Art;
use super::bounds::Bounds;
use super::ground::{EDGE_DEPTH, grounds, paving};
use super::placed::{INK, Placed, Scene, Shape};
use crate::pack::Country;
use crate::robot::{Cell, Field, Grey, SIDE, Tile};

/// A grey pad's shape tells its rule.
pub fn grey_pad(rule: Grey) -> &'static str {
    match rule {
        Grey::Fails => "survey/pad-fail",
        Grey::Resets => "survey/pad-reset",
    }
}

pub fn white_pad(is_pressed: bool) -> &'static str {
    match is_pressed {
        true => "survey/pad-pressed",
        false => "survey/pad-white",
    }
}

/// A square of the field, ruled. Only the whole field has edges, since they say that it ends there.
pub fn ground(country: &Country, shown: Bounds) -> Vec<Placed> {
    let side = shown.size.x as usize;
    let mut ground = match side == SIDE {
        true => grounds(country, SIDE, SIDE),
        false => paving(country, shown),
    };
    for line in 1..side {
        // Every fifth line is darker, for counting steps.
        let is_bold = side == SIDE && line % 5 == 0;
        ground.extend([Vec2::X, Vec2::Y].map(|across| {
            let ends = [shown.min(), shown.max() - shown.size * across];
            let [from, to] = ends.map(|end| end + across * line as f32);
            let place = Bounds::between(from, to).grown(side as f32 / 900.0);
            Placed::new(Shape::Patch(INK), place).faded(if is_bold { 0.5 } else { 0.18 })
        }));
    }
    ground
}

/// The walls and the pads, none of them pressed.
pub fn tiles(field: &Field, grey: Grey) -> impl Iterator<Item = (Cell, Placed)> {
    Cell::all().filter_map(move |cell| {
        // Pads leave a little room between them for the trail.
        let (name, inset) = match field.tile(cell) {
            Tile::Free => return None,
            Tile::Wall => ("survey/wall", 0.0),
            Tile::Grey => (grey_pad(grey), 0.06),
            Tile::White => (white_pad(false), 0.06),
        };
        let place = Bounds::cells(cell.row, cell.column, 1, 1).grown(-inset);
        Some((cell, Art::new(name).at(place)))
    })
}

/// Facing up. With a wide `side` of the field in view it is larger than its cell, to be found at a glance.
pub fn robot(cell: Cell, side: usize) -> Placed {
    let centre = Bounds::cells(cell.row, cell.column, 1, 1).centre;
    let size = Vec2::splat((side as f32 / 17.0).max(1.0));
    Art::new("survey/robot").at(Bounds::around(centre, size))
}

pub fn scene(field: &Field, grey: Grey, country: &Country) -> Scene {
    let whole = Bounds::cells(0, 0, SIDE, SIDE);
    let tiles = tiles(field, grey).map(|(_, tile)| tile);
    let pieces = tiles.chain([robot(field.start().cell, SIDE)]).collect();
    Scene::new(whole.grown(EDGE_DEPTH), ground(country, whole), pieces)
}
