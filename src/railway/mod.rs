//! The railway puzzle: clear a line through the parked vehicles.

mod board;
mod code;
mod drafting;
mod error;
mod generator;
mod letters;
pub mod matrix;
mod notation;
mod quality;
#[cfg(test)]
mod samples;
mod solver;
#[cfg(test)]
mod tests;
mod vehicle;

pub use board::{Board, Column, MAX_SIDE, Move, Refusal};
pub use code::CodeError;
pub use drafting::{Brush, Edge};
pub use error::BoardError;
pub use generator::{GenerateError, Piece, Request, fresh_board, generate, variations};
pub use quality::{DIFFICULTIES, Quality, assess};
pub use solver::{Solution, moves_to_clear, solve};
pub use vehicle::{Cell, Direction, Kind, Vehicle, VehicleId};
