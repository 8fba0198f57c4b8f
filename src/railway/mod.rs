//! The railway puzzle: clear a line through the parked vehicles.

mod board;
mod canonical;
mod code;
mod column;
mod drafting;
mod error;
mod generator;
mod greedy;
pub mod insight;
mod junction;
mod lean;
mod letters;
mod limits;
pub mod matrix;
mod notation;
mod quality;
#[cfg(test)]
pub mod samples;
mod solver;
#[cfg(test)]
mod tests;
mod vehicle;

pub use board::{Board, Move, Refusal};
pub use code::CodeError;
pub use column::Column;
pub use drafting::{Brush, Edge};
pub use error::BoardError;
pub use generator::{
    Day, GenerateError, Piece, Request, daily_board, daily_junction, fresh_board, fresh_junction,
    generate, variations,
};
pub use greedy::Play;
#[cfg(test)]
pub use greedy::cheapest_first;
pub use junction::TrackError;
#[cfg(test)]
pub use lean::is_lean;
pub use lean::{idle_pieces, stripped};
#[cfg(any(test, feature = "internals"))]
pub use limits::TRAINS;
pub use limits::{MAX_JUNCTION_SIDE, MAX_SIDE};
pub use quality::{DIFFICULTIES, Quality, assess};
pub use solver::{Order, Solution, Way, cheapest_ways, moves_in_order, moves_to_clear, solve};
pub use vehicle::{Cell, Direction, Kind, Vehicle, VehicleId};
