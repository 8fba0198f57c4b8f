//! Every sound in the game, synthesised as mono samples between -1 and 1.

mod effects;
mod music;
mod synth;
#[cfg(test)]
mod tests;

pub use effects::Effect;
pub use music::music;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
