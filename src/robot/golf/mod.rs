//! The search for a field's shortest program.
//!
//! A program is written while it runs: the run stops at the first part that is still a hole, and the search
//! tries what fits there. So one step on a grey pad discards every program that begins that way. Exhaustive
//! lanes go by length, and prove. Guided lanes go by how likely a program is, and reach far longer ones.

mod draft;
mod family;
mod findings;
mod ground;
mod guide;
mod lane;
mod ledger;
mod machine;
mod memo;
mod menus;
mod schedule;
mod search;
mod source;
mod style;
#[cfg(test)]
mod tests;
mod walk;

pub use findings::{Coverage, Findings, SKIM_PATIENCE};
pub use schedule::golf;
