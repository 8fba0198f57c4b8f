//! The background loop: sixteen bars in C major for marimba, guitar, bass and shaker.

use std::collections::HashMap;

use super::synth::Instrument::{self, Bass, Guitar, Marimba};
use super::synth::{Pitch, Tape, hiss};

/// Seconds in an eighth note, at 84 beats a minute.
const EIGHTH: f32 = 30.0 / 84.0;
const EIGHTHS_PER_BAR: usize = 8;
const PEAK: f32 = 0.2;

struct Chord {
    root: Pitch,
    /// What the guitar holds, lowest first.
    strings: [Pitch; 4],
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
const REST: Pitch = 0;

/// Each bar's chord and melody: a tune, its answer, a higher middle and the way home.
const BARS: [(Chord, [Pitch; EIGHTHS_PER_BAR]); 16] = [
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

/// The guitar's string and level on each eighth, accented three, three and two.
const PICKING: [(usize, f32); EIGHTHS_PER_BAR] = [
    (0, 0.3),
    (1, 0.2),
    (2, 0.22),
    (3, 0.28),
    (1, 0.18),
    (2, 0.2),
    (3, 0.26),
    (1, 0.17),
];

/// The bass's eighth, semitones above the root, and level.
const BASS_LINE: [(usize, Pitch, f32); 3] = [(0, 0, 0.55), (3, 7, 0.3), (6, 0, 0.35)];

/// About 45 seconds whose end runs straight into their start.
pub fn music() -> Vec<f32> {
    let length = (BARS.len() * EIGHTHS_PER_BAR) as f32 * EIGHTH;
    let mut band = Band {
        tape: Tape::with_room(length * 1.2),
        ..Band::default()
    };
    let shaker = hiss(3200.0, 0.09);
    for (bar, (chord, melody)) in BARS.iter().enumerate() {
        let time = |eighth: usize| (bar * EIGHTHS_PER_BAR + eighth) as f32 * EIGHTH;
        for (eighth, interval, level) in BASS_LINE {
            band.play(Bass, chord.root + interval, time(eighth), level);
        }
        for (eighth, (&pitch, (string, level))) in melody.iter().zip(PICKING).enumerate() {
            // The guitar lags a little, as a second player would.
            band.play(Guitar, chord.strings[string], time(eighth) + 0.012, level);
            if pitch != REST {
                band.play(Marimba, pitch, time(eighth), 0.4 + level);
            }
            band.tape.add(time(eighth), level * 0.22, &shaker);
        }
    }
    let mut tape = band.tape;
    tape.add_echoes();
    tape.wrap(length);
    tape.finish(PEAK)
}

/// Keeps each note that it has synthesised, since mixing one costs much less than making it.
#[derive(Default)]
struct Band {
    tape: Tape,
    notes: HashMap<(Instrument, Pitch), Vec<f32>>,
}

impl Band {
    fn play(&mut self, instrument: Instrument, pitch: Pitch, at_seconds: f32, level: f32) {
        let ring = if instrument == Marimba { 1.6 } else { 2.4 };
        let note = self
            .notes
            .entry((instrument, pitch))
            .or_insert_with(|| instrument.note(pitch, ring));
        self.tape.add(at_seconds, level, note);
    }
}
