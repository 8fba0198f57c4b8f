//! The exact cost of every line or order, and the moves that win. docs/solver.md gives the argument.

mod cut;
mod flow;
#[cfg(test)]
mod junction_tests;
mod orders;
mod room;
mod rows;
mod solution;
#[cfg(test)]
mod tests;
mod tolls;
mod ways;

pub use solution::{Order, Solution, moves_in_order, moves_to_clear, solve};
pub(super) use tolls::Lines;
pub use ways::{Way, cheapest_ways};
