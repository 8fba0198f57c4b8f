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
mod station_tests;
#[cfg(test)]
mod tests;
mod trains;
mod variations;

pub use batch::*;
pub use deal::*;
pub use piece::Piece;
pub use request::*;
pub use variations::variations;
