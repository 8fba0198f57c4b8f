//! Every sound in the game, synthesised as mono samples between -1 and 1.

mod arrangement;
mod effects;
mod music;
mod region;
mod synth;
#[cfg(test)]
mod tests;
mod tune;

pub use effects::Effect;
pub use region::Region;
pub use synth::SAMPLE_RATE;
