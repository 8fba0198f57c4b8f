//! Who plays the tune, and how.

use serde::{Deserialize, Serialize};

use super::rhythm::Rhythm;
use super::synth::Instrument;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub rhythm: Rhythm,
    /// Beats a minute.
    pub tempo: u16,
    pub key: Key,
    pub lead: Instrument,
    pub backing: Instrument,
}

/// C major or A minor. Either is in tune with the effects.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Key {
    Major,
    Minor,
}

impl Arrangement {
    pub const MENUS: Self = Self {
        rhythm: Rhythm::Picked,
        tempo: 84,
        key: Key::Major,
        lead: Instrument::Marimba,
        backing: Instrument::Guitar,
    };
}
