//! The railway puzzle: clear a line through the parked vehicles.

mod board;
mod error;
mod letters;
pub mod matrix;
mod notation;
#[cfg(test)]
mod samples;
mod solver;
mod vehicle;

pub use board::{Board, Column, MAX_SIDE, Move, Refusal};
pub use error::BoardError;
pub use solver::{Solution, moves_to_clear, solve};
pub use vehicle::{Cell, Direction, Kind, Vehicle, VehicleId};
