//! Boards, pieces and trains, and the one move function.

mod board;
mod canonical;
mod drafting;
mod error;
mod grid;
pub(super) mod letters;
mod limits;
mod pieces;
#[cfg(test)]
mod tests;
mod trains;
mod vehicle;

pub use board::{Board, Move, Refusal};
pub(super) use board::{check_cost, check_size};
pub use drafting::{Brush, Edge};
pub use error::BoardError;
pub use grid::*;
pub use limits::*;
pub use pieces::*;
pub use trains::TrackError;
pub(super) use trains::check_junction_size;
pub use vehicle::{Vehicle, VehicleId};
