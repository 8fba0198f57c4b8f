//! The game's one tune: sixteen bars in C major, which each country plays in its own way.

use super::synth::Pitch;

pub struct Chord {
    pub root: Pitch,
    /// What the guitar holds, lowest first.
    pub strings: [Pitch; 4],
}

const fn chord(root: Pitch, strings: [Pitch; 4]) -> Chord {
    Chord { root, strings }
}

const C: Chord = chord(48, [55, 60, 64, 67]);
const D_MINOR: Chord = chord(50, [57, 60, 62, 65]);
const E_MINOR: Chord = chord(40, [55, 59, 64, 67]);
const F: Chord = chord(41, [57, 60, 65, 69]);
const G: Chord = chord(43, [55, 59, 62, 67]);
const G_SEVENTH: Chord = chord(43, [55, 59, 62, 65]);
const A_MINOR: Chord = chord(45, [57, 60, 64, 67]);

/// An eighth on which the melody strikes nothing.
pub const REST: Pitch = 0;

/// Each bar's chord and melody: a tune, its answer, a higher middle and the way home.
pub const BARS: [(Chord, [Pitch; 8]); 16] = [
    (C, [76, REST, REST, 79, REST, 76, 74, 72]),
    (E_MINOR, [71, REST, REST, 74, 76, REST, REST, REST]),
    (F, [69, REST, 72, 77, REST, 76, 72, REST]),
    (G, [74, REST, REST, REST, REST, REST, 67, 74]),
    (C, [76, REST, REST, 79, REST, 76, 79, 81]),
    (A_MINOR, [84, REST, REST, 81, 76, REST, REST, REST]),
    (D_MINOR, [77, REST, 76, 74, REST, 69, 72, REST]),
    (G_SEVENTH, [71, REST, REST, 74, REST, REST, REST, REST]),
    (F, [REST, 72, 77, 79, 81, REST, 84, REST]),
    (G, [83, REST, REST, 79, REST, REST, 74, REST]),
    (E_MINOR, [REST, 71, 76, 77, 79, REST, 83, REST]),
    (A_MINOR, [81, REST, REST, 76, REST, REST, 72, REST]),
    (D_MINOR, [74, REST, 77, 81, REST, 77, 74, REST]),
    (G_SEVENTH, [79, REST, REST, 77, REST, 74, 71, REST]),
    (C, [72, REST, REST, REST, REST, REST, REST, REST]),
    (G, [REST, REST, REST, REST, REST, 67, 71, 74]),
];

/// A note of C major moved along that scale, so that it stays in tune with the effects.
pub fn along_scale(pitch: Pitch, steps: i32) -> Pitch {
    const SCALE: [Pitch; 7] = [0, 2, 4, 5, 7, 9, 11];
    let degree = SCALE.partition_point(|&note| note < pitch % 12) as i32;
    let moved = i32::from(pitch / 12) * 7 + degree + steps;
    (moved / 7) as Pitch * 12 + SCALE[moved as usize % 7]
}
