//! The sliding puzzle.

mod board;
mod puzzle;
mod solver;

pub use board::{Board, BoardError, Step};
pub use puzzle::Puzzle;
pub use solver::{Solver, Unsolved, shuffle};
