//! The railway puzzle: clear a line through the parked vehicles.

mod generator;
mod ideas;
pub mod insight;
mod rules;
#[cfg(test)]
pub mod samples;
mod solver;
mod text;

pub use generator::*;
pub use ideas::*;
pub use insight::is_lean;
pub use insight::{DIFFICULTIES, Quality, assess, idle_pieces, stripped};
pub use rules::*;
pub use solver::*;
pub use text::{CodeError, matrix};
