//! Boards, pieces and trains, and the one move function.

mod board;
mod canonical;
mod checks;
mod drafting;
mod error;
mod grid;
mod junction;
pub(super) mod letters;
mod limits;
mod pieces;
mod station;
#[cfg(test)]
mod tests;
mod trains;
mod vehicle;

pub use board::{Board, Goal, Move, Refusal};
pub(super) use checks::{check_cost, check_size};
pub use drafting::{Brush, Edge};
pub use error::BoardError;
pub use grid::*;
pub use junction::TrackError;
pub(super) use junction::check_junction_size;
pub use limits::*;
pub use pieces::*;
pub use station::StationError;
pub use trains::{End, Heading, Train};
pub use vehicle::{Vehicle, VehicleId};
