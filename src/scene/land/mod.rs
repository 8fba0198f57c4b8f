//! The country around a board, seen from above as the board is.

mod scatter;
mod setting;

pub use scatter::{land, waters};
pub use setting::{Setting, stop_of};
