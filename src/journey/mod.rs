//! The rules of the line: the order of the packs, which levels are open, what comes next, and the totals.

mod listing;
mod numbering;
mod route;
mod tally;
#[cfg(test)]
mod tests;

pub use listing::{LevelRef, Listing};
pub use numbering::{Number, numbers};
pub use route::{Journey, Next};
pub use tally::Tally;
