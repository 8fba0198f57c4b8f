//! Who plays the tune, and in what rhythm. Times are in eighth notes from the start of a bar.

use super::synth::Instrument::{self, Banjo, Guitar, Marimba, PanFlute, Reed};

pub struct Arrangement {
    pub beats_per_minute: f32,
    pub bar_length: f32,
    /// Steps along the scale by which everything moves: two down turns C major into A minor.
    pub shift: i32,
    pub lead: Instrument,
    /// The lead's voices: steps from the tune, and level.
    pub voices: &'static [(i32, f32)],
    /// When each of a bar's eight melody notes falls.
    pub phrasing: [f32; 8],
    pub backing: Instrument,
    /// Time, the chord's strings to strike, and level.
    pub strokes: &'static [(f32, &'static [usize], f32)],
    /// Time, steps above the chord's root, and level.
    pub bass: &'static [(f32, i32, f32)],
    /// Time and level.
    pub shaker: &'static [(f32, f32)],
}

/// Marimba over a guitar that is picked three, three and two.
pub const THEME: Arrangement = Arrangement {
    beats_per_minute: 84.0,
    bar_length: 8.0,
    shift: 0,
    lead: Marimba,
    voices: &[(0, 0.65)],
    phrasing: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0],
    backing: Guitar,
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

/// A swung harmonica and banjo, with the gait of a slow train.
pub const SHUFFLE: Arrangement = Arrangement {
    beats_per_minute: 92.0,
    lead: Reed,
    voices: &[(0, 0.2)],
    phrasing: [0.0, 1.3, 2.0, 3.3, 4.0, 5.3, 6.0, 7.3],
    backing: Banjo,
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
    ..THEME
};

/// Two marimbas a third apart, in three time.
pub const WALTZ: Arrangement = Arrangement {
    beats_per_minute: 69.0,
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
    ..THEME
};

/// A guitar in octaves, with marimba chords off the beat and a long-short-short scrape.
pub const CUMBIA: Arrangement = Arrangement {
    beats_per_minute: 94.0,
    lead: Guitar,
    voices: &[(0, 0.28), (-7, 0.3)],
    backing: Marimba,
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
    ..THEME
};

/// Pan pipes in the minor, over a small bright lute's gallop.
pub const HUAYNO: Arrangement = Arrangement {
    beats_per_minute: 80.0,
    shift: -2,
    lead: PanFlute,
    voices: &[(0, 0.28)],
    backing: Banjo,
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
    ..THEME
};

/// A bandoneon in octaves in the minor, over the habanera's bass.
pub const MILONGA: Arrangement = Arrangement {
    beats_per_minute: 88.0,
    shift: -2,
    lead: Reed,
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
    ..THEME
};
