//! Hints on a station, which leave the discovery to the player.

mod dead_end;
mod ladder;
mod landmark;
mod next_move;
mod shut;
mod tempting;

pub use dead_end::dead_end;
pub use ladder::ladder;
pub use tempting::first_slip;
