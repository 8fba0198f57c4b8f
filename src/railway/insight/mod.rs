//! What there is to see in a position: reasons, hints, wasteful moves, simulated players and difficulty.
//!
//! All of it is plain data, which `explain` turns into sentences and its tests hold against the solver.
//! docs/hints.md describes it.

pub(super) mod escape;
pub mod greedy;
mod hints;
mod lean;
pub(super) mod leg;
mod players;
pub(super) mod quality;
mod reason;
mod waste;

pub use hints::*;
pub use lean::*;
pub use players::*;
pub use quality::{DIFFICULTIES, Quality, assess, is_obvious};
pub use reason::{Reason, reasons};
pub use waste::{Waste, first_waste};
