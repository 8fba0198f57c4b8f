//! What there is to see in a position: reasons, hints, wasteful moves, simulated players and difficulty.
//!
//! All of it is plain data, which `explain` turns into sentences and its tests hold against the solver.
//! docs/hints.md describes it.

mod escape;
pub mod greedy;
mod hints;
mod lean;
mod leg;
mod players;
pub(super) mod quality;
mod reason;
mod waste;

pub use hints::*;
#[cfg(test)]
pub use lean::is_lean;
pub use lean::{idle_pieces, stripped};
pub use players::*;
pub use quality::{DIFFICULTIES, Quality, assess};
pub use reason::{Reason, reasons};
pub use waste::{Waste, first_waste};
