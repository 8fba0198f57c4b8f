//! How things move from one position to the next, in the game and in a clip. Times are in seconds, and `done` is the
//! share of a motion's time that has passed.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::railway::{Board, Column};

/// A vehicle's step, with its settling.
pub const DRIVING: f32 = 0.36;
/// A crate's step.
pub const GLIDING: f32 = 0.12;
/// The laying of a whole line, and of one tile of it.
pub const LAYING: f32 = 0.45;
pub const POPPING: f32 = 0.14;

/// The share of its way that is left to something that eases in.
pub fn way_left(done: f32) -> f32 {
    (1.0 - done.clamp(0.0, 1.0)).powi(3)
}

/// The scale of something that grows from nothing, and a little too far.
pub fn pop(done: f32) -> f32 {
    let early = done.clamp(0.0, 1.0) - 1.0;
    // A scale of exactly nothing cannot be inverted.
    (1.0 + 2.70158 * early.powi(3) + 1.70158 * early.powi(2)).max(0.001)
}

/// For a vehicle that comes `from` so far away: how far off it is, the degrees by which it leans, and the share by
/// which it is wider and less high.
pub fn drive(from: Vec2, done: f32) -> (Vec2, f32, f32) {
    let (way, rest) = (-from.normalize_or_zero(), (1.0 - done).powi(2));
    let rocking = (done * TAU * 1.5).sin() * rest;
    let overshoot = way * 0.14 * (done * TAU).sin() * rest;
    let offset = from * way_left(done * 3.0) + overshoot;
    (offset, -way.x * rocking * 4.0, rocking * 0.1)
}

/// A train's run, from when its way is clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timetable {
    /// How long it waits for its track to be laid, and how long it runs.
    pub starts: f32,
    pub seconds: f32,
    stops: bool,
}

impl Timetable {
    pub fn of(board: &Board, line: Column) -> Self {
        let (starts, seconds, stops) = match board.train(line) {
            None => (LAYING, 2.2, true),
            Some(train) if train.to.is_some() => (0.0, 0.7, true),
            Some(_) => (0.0, 1.2, false),
        };
        Self {
            starts,
            seconds,
            stops,
        }
    }

    /// The share of its way that the train has gone, so long after that way was cleared.
    pub fn progress(&self, age: f32) -> f32 {
        let done = ((age - self.starts) / self.seconds).clamp(0.0, 1.0);
        match self.stops {
            true => done * done * (3.0 - 2.0 * done),
            false => done.powf(1.4),
        }
    }
}
