//! The sliding puzzle: its rules, heuristics and searches.

mod a_star;
mod board;
mod conflicts;
mod drafting;
mod error;
mod file;
mod goal;
mod heuristic;
mod ida_star;
mod limit;
mod patterns;
mod puzzle;
mod routes;
mod shape;
mod shuffle;
mod solver;
mod step;
#[cfg(test)]
mod tests;
mod tiles;

pub use a_star::Trial;
pub use board::{Board, LargeBoard};
pub use error::BoardError;
pub use file::{Listed, read_file, read_line};
pub use goal::NamedGoal;
pub use heuristic::Heuristic;
pub use limit::Unsolved;
#[cfg(test)]
pub use patterns::TableCache;
pub use patterns::TableEvent;
pub use puzzle::{LargePuzzle, Puzzle};
pub use shape::Shape;
pub use shuffle::shuffle;
pub use solver::Solver;
pub use step::Step;
