//! The rhythms in which the tune is played. Times are in eighth notes from the start of a bar.

use serde::{Deserialize, Serialize};

use super::synth::Instrument::{self, Banjo, Guitar, Marimba, PanFlute, Reed};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rhythm {
    Picked,
    Shuffle,
    Waltz,
    Cumbia,
    Huayno,
    Milonga,
}

impl Rhythm {
    pub(super) fn parts(self) -> &'static Parts {
        [&PICKED, &SHUFFLE, &WALTZ, &CUMBIA, &HUAYNO, &MILONGA][self as usize]
    }
}

pub struct Parts {
    pub bar_length: f32,
    /// The instrument that the lead's levels suit. They are scaled for another.
    pub lead_levels_for: Instrument,
    /// The lead's voices: steps from the tune, and level.
    pub voices: &'static [(i32, f32)],
    /// When each of a bar's eight melody notes falls.
    pub phrasing: [f32; 8],
    pub backing_levels_for: Instrument,
    /// Time, the chord's strings to strike, and level.
    pub strokes: &'static [(f32, &'static [usize], f32)],
    /// Time, steps above the chord's root, and level.
    pub bass: &'static [(f32, i32, f32)],
    /// Time and level.
    pub shaker: &'static [(f32, f32)],
}

/// Picked three, three and two.
const PICKED: Parts = Parts {
    bar_length: 8.0,
    lead_levels_for: Marimba,
    voices: &[(0, 0.65)],
    phrasing: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0],
    backing_levels_for: Guitar,
    strokes: &[
        (0.0, &[0], 0.3),
        (1.0, &[1], 0.2),
        (2.0, &[2], 0.22),
        (3.0, &[3], 0.28),
        (4.0, &[1], 0.18),
        (5.0, &[2], 0.2),
        (6.0, &[3], 0.26),
        (7.0, &[1], 0.17),
    ],
    bass: &[(0.0, 0, 0.55), (3.0, 4, 0.3), (6.0, 0, 0.35)],
    shaker: &[
        (0.0, 0.05),
        (1.0, 0.04),
        (2.0, 0.05),
        (3.0, 0.06),
        (4.0, 0.04),
        (5.0, 0.04),
        (6.0, 0.06),
        (7.0, 0.04),
    ],
};

/// Swung, with the gait of a slow train.
const SHUFFLE: Parts = Parts {
    lead_levels_for: Reed,
    voices: &[(0, 0.2)],
    phrasing: [0.0, 1.3, 2.0, 3.3, 4.0, 5.3, 6.0, 7.3],
    backing_levels_for: Banjo,
    strokes: &[
        (0.0, &[0], 0.26),
        (2.0, &[1, 2, 3], 0.17),
        (3.3, &[3], 0.2),
        (4.0, &[1], 0.24),
        (6.0, &[1, 2, 3], 0.17),
        (7.3, &[2], 0.2),
    ],
    bass: &[(0.0, 0, 0.5), (4.0, 4, 0.4)],
    shaker: &[(1.3, 0.04), (2.0, 0.08), (5.3, 0.04), (6.0, 0.08)],
    ..PICKED
};

/// Two voices a third apart, in three time.
const WALTZ: Parts = Parts {
    bar_length: 6.0,
    voices: &[(0, 0.5), (-2, 0.3)],
    phrasing: [0.0, 1.0, 1.5, 2.0, 3.0, 3.5, 4.0, 5.0],
    strokes: &[
        (1.0, &[0], 0.22),
        (2.0, &[1, 2, 3], 0.21),
        (3.0, &[0], 0.2),
        (4.0, &[1, 2, 3], 0.19),
        (5.0, &[0], 0.22),
    ],
    bass: &[(0.0, 0, 0.55), (4.0, 4, 0.25)],
    shaker: &[(2.0, 0.06), (3.0, 0.03), (4.0, 0.06)],
    ..PICKED
};

/// The tune in octaves, with chords off the beat and a long-short-short scrape.
const CUMBIA: Parts = Parts {
    lead_levels_for: Guitar,
    voices: &[(0, 0.28), (-7, 0.3)],
    backing_levels_for: Marimba,
    strokes: &[
        (1.0, &[1, 3], 0.2),
        (3.0, &[0, 2], 0.2),
        (5.0, &[1, 3], 0.2),
        (7.0, &[0, 2], 0.2),
    ],
    bass: &[(0.0, 0, 0.55), (4.0, 2, 0.35), (6.0, 4, 0.35)],
    shaker: &[
        (0.0, 0.065),
        (1.0, 0.05),
        (1.5, 0.05),
        (2.0, 0.065),
        (3.0, 0.05),
        (3.5, 0.05),
        (4.0, 0.065),
        (5.0, 0.05),
        (5.5, 0.05),
        (6.0, 0.065),
        (7.0, 0.05),
        (7.5, 0.05),
    ],
    ..PICKED
};

/// A gallop.
const HUAYNO: Parts = Parts {
    lead_levels_for: PanFlute,
    voices: &[(0, 0.28)],
    backing_levels_for: Banjo,
    strokes: &[
        (0.0, &[1, 2, 3], 0.14),
        (1.0, &[2], 0.14),
        (1.5, &[3], 0.14),
        (2.0, &[1, 3], 0.14),
        (4.0, &[1, 2, 3], 0.14),
        (5.0, &[2], 0.14),
        (5.5, &[3], 0.14),
        (6.0, &[0, 2], 0.14),
    ],
    bass: &[(0.0, 0, 0.48), (2.0, 4, 0.2), (4.0, 0, 0.38), (6.0, 4, 0.2)],
    shaker: &[(2.0, 0.06), (6.0, 0.06), (7.0, 0.04)],
    ..PICKED
};

/// The tune in octaves, over the habanera's bass.
const MILONGA: Parts = Parts {
    lead_levels_for: Reed,
    voices: &[(0, 0.19), (-7, 0.13)],
    strokes: &[
        (0.0, &[0], 0.24),
        (3.0, &[1, 2], 0.18),
        (4.0, &[1, 2, 3], 0.15),
        (6.0, &[1, 2, 3], 0.13),
    ],
    bass: &[
        (0.0, 0, 0.5),
        (3.0, 4, 0.28),
        (4.0, 7, 0.28),
        (6.0, 4, 0.28),
    ],
    shaker: &[],
    ..PICKED
};
