//! New levels, found by search. The same request gives the same boards on any machine.

mod batch;
mod brief;
mod climb;
mod deal;
mod dice;
mod edit;
#[cfg(test)]
mod junction_tests;
mod piece;

mod request;
mod scatter;
mod shortfall;
#[cfg(test)]
mod tests;
mod variations;

pub use batch::generate;
pub use deal::{Day, daily_board, daily_junction, fresh_board, fresh_junction};
pub use piece::Piece;
pub use request::{GenerateError, Request};
pub use variations::variations;
