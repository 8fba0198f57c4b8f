//! How far vehicles can go one way.

use crate::railway::{Board, Direction, VehicleId};

pub struct Room {
    /// The vehicles, each before any that could be in its way.
    pub order: Vec<VehicleId>,
    /// How far each can go with the help of all in its way, by its id.
    pub steps: Vec<usize>,
}

impl Room {
    pub fn new(board: &Board, direction: Direction) -> Self {
        let mut order: Vec<_> = board.vehicles().map(|(id, _)| id).collect();
        order.sort_by_key(|&id| board.vehicle(id).column as isize * direction.offset());
        let mut steps = vec![0; order.len()];
        for &id in order.iter().rev() {
            let vehicle = board.vehicle(id);
            let rows = vehicle.rows().map(|row| {
                let (gap, other) = board.ahead(vehicle, row, direction);
                gap + other.map_or(0, |other| steps[other.index()])
            });
            steps[id.index()] = rows.fold(vehicle.reach(direction), usize::min);
        }
        Self { order, steps }
    }
}
