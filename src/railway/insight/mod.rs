//! What there is to see in a position: reasons, hints, wasteful moves and simulated players.
//!
//! All of it is plain data, which `explain` turns into sentences and its tests hold against the solver.
//! docs/hints.md describes it.

mod escape;
mod hint;
mod ladder;
mod leg;
mod line_hints;
mod line_players;
mod plan;
mod player;
mod rating;
mod reason;
mod train_hints;
mod train_players;
mod waste;

pub use hint::{Fact, Hint, Purpose, Room, Trap};
pub use ladder::ladder;
#[cfg(test)]
pub use player::Player;
pub use player::{Slip, Trial, Verdict};
pub use rating::{Rating, rate};
pub use reason::{Reason, reasons};
pub use waste::{Waste, first_waste};
