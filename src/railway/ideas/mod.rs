//! What a player has to notice to win a level, each with a name and a test. docs/ideas.md lists them.

mod case;
mod daily;
mod holds;
mod idea;
mod junctions;
mod making;
mod railways;
mod stations;
mod step;
mod table;
#[cfg(test)]
mod tempting;
#[cfg(test)]
mod tests;

pub use daily::*;
pub use idea::{Idea, ideas_of};
pub use making::*;
#[cfg(test)]
pub use tempting::*;
