//! The country around a board, seen from above as the board is.

mod countries;
mod scatter;
mod setting;

pub use countries::country;
pub use scatter::{land, waters};
pub use setting::{Setting, Weather, stop_of};
