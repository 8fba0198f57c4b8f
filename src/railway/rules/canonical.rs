//! Telling when two boards are the same puzzle.

use std::fmt;
use std::hash::Hash;

use super::board::Board;
use super::trains::Train;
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
            let run = |train: &Train| {
                let place = match mirror {
                    true => self.width() - self.span(train.track).end,
                    false => train.track.0,
                };
                let areas = [self.start(train), Some(self.way(train)), self.stop(train)];
                let rows = areas.map(|area| area.map(|it| [it.row as u8, it.height as u8]));
                (place as u8, rows)
            };
            let mut trains = Vec::from_iter(self.trains().iter().map(run));
            trains.sort_unstable();
            (vehicles, trains)
        };
        let layout = key(false).min(key(true));
        (self.height(), self.width(), self.gauge(), layout)
    }
}
