//! Play on its way back to a designer: recorded, written as a report, read, and summed up.
//!
//! A report is a stranger's file. Whatever it says of wins and stars is found again by replaying its moves.

mod copied;
mod drawer;
mod fault;
mod figures;
mod file;
mod journal;
mod kinds;
mod limits;
mod pile;
mod play;
mod reading;
mod recorder;
mod replay;
mod robot;
mod study;
#[cfg(test)]
mod tests;
mod trace;

pub use drawer::Drawer;
pub use fault::Fault;
pub use figures::{Figures, clock};
pub use file::PlayReport;
pub use journal::Journal;
pub use kinds::{board_text, positions};
pub use pile::{LevelIds, Pile, Reported, Standing};
#[cfg(test)]
pub use play::Try;
pub use play::{Played, joined, steps};
pub use reading::{Reading, holds_report};
pub use recorder::Recorder;
pub use replay::take_step;
pub use study::Study;
pub use trace::{End, Mark, Spot, Tried};
