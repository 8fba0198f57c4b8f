//! Telling when two boards are the same puzzle.

use std::fmt;
use std::hash::Hash;

use super::board::Board;
use super::grid::Column;
use super::vehicle::Vehicle;

impl Board {
    /// A key that is equal for repeats and mirror images, whatever their letters.
    pub fn canonical(&self) -> impl Hash + Ord + Clone + fmt::Debug + Send + Sync + use<> {
        let key = |mirror: bool| {
            let packed = |vehicle: &Vehicle| {
                let vehicle = if mirror {
                    vehicle.mirrored(self.width())
                } else {
                    *vehicle
                };
                let kind = vehicle.kind.row().code.into();
                // A check holds the keys of a whole pack, so they are small.
                let shape = [
                    vehicle.row,
                    vehicle.column,
                    vehicle.width,
                    vehicle.height,
                    kind,
                ];
                (shape.map(|part| part as u8), vehicle.step_cost.0 as u16)
            };
            let mut vehicles = Vec::from_iter(self.pieces().iter().map(packed));
            vehicles.sort_unstable();
            let place = |track: &Column| match mirror {
                true => self.width() - self.span(*track).end,
                false => track.0,
            };
            let tracks: u32 = self.tracks().iter().map(|track| 1 << place(track)).sum();
            (vehicles, tracks)
        };
        let layout = key(false).min(key(true));
        (self.height(), self.width(), self.gauge(), layout)
    }
}
