//! What it costs to win, and the moves that do. docs/solver.md gives the argument.

mod answer;
mod cut;
mod exhaustive;
mod flow;
#[cfg(test)]
mod junction_tests;
mod orders;
mod prices;
mod question;
mod room;
mod rows;
mod solution;
mod station;
#[cfg(test)]
mod tests;
mod tolls;
mod ways;

pub use answer::Answer;
#[cfg(any(test, feature = "internals"))]
pub use exhaustive::exhaustive;
pub use prices::{Price, PricedOrder, priced_orders};
pub use question::{ask, line_cost, moves_to_clear, solve};
pub use solution::Solution;
pub use station::{FULL_WORK, Sight, StationSolver, Terms};
pub(super) use tolls::Lines;
pub use ways::{Way, cheapest_ways};
