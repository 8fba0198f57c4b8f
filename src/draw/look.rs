//! Which drawing and paint a vehicle gets, by the tables in docs/art.md.

use crate::railway::{Direction, Kind, Vehicle};

/// By step cost, from 1. The last serves for any higher one.
const PAINTS: [u32; 6] = [0x62b8ea, 0x5fbf77, 0xf5c542, 0xf08a3c, 0xdc4a45, 0x8a55c4];

/// Of a junction's trains, from the left.
pub const LIVERIES: [u32; 4] = [0xd94a3f, 0x2f7fd0, 0xe8b020, 0x2f9c6a];

/// Stands for the vehicle of the place itself.
const LOCAL: &str = "local";

pub struct Look {
    /// Under `assets/art/`.
    pub drawing: String,
    pub paint: u32,
    pub faces_left: bool,
}

impl Look {
    /// `variety` picks the model and the heading.
    pub fn of(vehicle: &Vehicle, theme: &str, variety: usize) -> Self {
        // Scrambled, so that neighbours do not run through the models in step.
        let luck = (variety as u32 + 1).wrapping_mul(0x9e37_79b9) as usize >> 12;
        let (width, height) = (vehicle.width, vehicle.height);
        let (shape, models): (_, &[_]) = match (width, height) {
            (1, 1) => ("small", &["car-1", "car-2", "car-3", "car-4", LOCAL]),
            (2, 1) => ("medium", &["van-1", "van-2", LOCAL]),
            (_, 1) => ("long", &["bus", "truck", LOCAL]),
            (1, 2) => ("tall", &["tall-2"]),
            (1, _) => ("tall", &["tall-3"]),
            (2, 2) => ("block", &["block-2"]),
            _ => ("block", &["block-3"]),
        };
        let cost = vehicle.step_cost.0 as usize;
        let model = models[luck / 7 % models.len()];
        let drawing = match (vehicle.kind, cost.saturating_sub(width * height)) {
            (Kind::Rock, _) => format!("vehicles/rock-{}", luck / 7 % 3 + 1),
            (Kind::OneWay(_), _) => "vehicles/one-way".into(),
            (_, 1 | 2) => format!("vehicles/heavy-{shape}"),
            (_, 3..) => format!("vehicles/massive-{shape}"),
            _ if model != LOCAL => format!("vehicles/{model}"),
            _ => format!("places/{theme}/{}", if width == 1 { "car" } else { "bus" }),
        };
        Self {
            drawing,
            paint: PAINTS[cost.clamp(1, PAINTS.len()) - 1],
            faces_left: match vehicle.kind {
                Kind::OneWay(direction) => direction == Direction::Left,
                Kind::Rock => false,
                _ => luck / 64 % 2 == 1,
            },
        }
    }
}
