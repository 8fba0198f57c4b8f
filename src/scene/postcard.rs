//! Where things are on a postcard, in its drawing's units.

use glam::{Vec2, vec2};

use super::bounds::Bounds;

pub const SIZE: Vec2 = vec2(900.0, 600.0);
/// The top of its rail.
pub const RAIL: f32 = 520.0;
/// Where a collected one has its carriage.
pub const CARRIAGE: Bounds = Bounds {
    centre: vec2(SIZE.x / 2.0, RAIL - 150.0),
    size: vec2(390.0, 300.0),
};
