//! The sliding puzzle: its rules, heuristics and searches.

mod a_star;
mod board;
mod cache;
mod heuristic;
mod ida_star;
mod limit;
mod patterns;
mod puzzle;
mod shuffle;
mod solver;
#[cfg(test)]
mod tests;

pub use a_star::Trial;
pub use board::{Board, BoardError, Step};
pub use cache::{CacheFolder, TableCache};
pub use heuristic::Heuristic;
pub use limit::Unsolved;
pub use patterns::TableEvent;
pub use puzzle::Puzzle;
pub use shuffle::shuffle;
pub use solver::Solver;
