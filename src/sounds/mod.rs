//! Every sound in the game, synthesised as mono samples between -1 and 1.

mod arrangement;
mod effects;
mod music;
mod rhythm;
mod synth;
#[cfg(test)]
mod tests;
mod tune;

pub use arrangement::Arrangement;
pub use effects::Effect;
pub use synth::SAMPLE_RATE;
