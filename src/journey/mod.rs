//! The rules of the line: the order of the packs, which levels are open, what comes next, and the totals.

mod listing;
mod locks;
mod numbering;
mod onward;
mod results;
mod route;
mod tally;
#[cfg(test)]
mod tests;

pub use listing::{LevelRef, Listing};
pub use locks::Lock;
pub use numbering::{Number, numbers};
pub use onward::Next;
#[cfg(test)]
pub use results::place_of;
pub use route::Journey;
pub use tally::{Count, Tally};
