//! The railway puzzle: clear a line through the parked vehicles.

mod generator;
pub mod insight;
mod rules;
#[cfg(test)]
pub mod samples;
mod solver;
mod text;

pub use generator::*;
#[allow(unused_imports)] // UNWIRED
pub use insight::is_lean;
pub use insight::{DIFFICULTIES, Quality, assess, idle_pieces, stripped};
pub use rules::*;
pub use solver::*;
pub use text::{CodeError, matrix};
