//! The game in a page.

mod flat_pipeline;
mod start;
