//! Plays the tune, as arranged, into a loop.

use std::collections::HashMap;

use super::arrangement::Arrangement;
use super::synth::{Instrument, Pitch, Tape, hiss, sample_count};
use super::tune::{BARS, Chord, REST, along_scale};

/// The root mean square of every arrangement, so that none is louder than the last.
const LEVEL: f32 = 0.032;

// In seconds.
const LONGEST_BREATH: f32 = 1.4;
const LAG: f32 = 0.012;

/// About 45 seconds whose end runs straight into their start.
pub fn perform(arrangement: &Arrangement) -> Vec<f32> {
    let eighth = 30.0 / arrangement.beats_per_minute;
    let bar_seconds = arrangement.bar_length * eighth;
    let length = BARS.len() as f32 * bar_seconds;
    let mut band = Band {
        arrangement,
        eighth,
        tape: Tape::with_room(length * 1.2),
        notes: HashMap::new(),
        shaker: hiss(2000.0, 0.09),
    };
    for (bar, (chord, melody)) in BARS.iter().enumerate() {
        let start = bar as f32 * bar_seconds;
        band.accompany(chord, start);
        band.lead(melody, start);
    }
    let mut tape = band.tape;
    tape.add_echoes();
    tape.wrap(length);
    tape.finish_at_level(LEVEL)
}

struct Band<'a> {
    arrangement: &'a Arrangement,
    /// Seconds in an eighth note.
    eighth: f32,
    tape: Tape,
    /// Each note made so far, by its length too, since mixing one costs much less than making it.
    notes: HashMap<(Instrument, Pitch, usize), Vec<f32>>,
    shaker: Vec<f32>,
}

impl Band<'_> {
    fn accompany(&mut self, chord: &Chord, start: f32) {
        let (parts, eighth) = (self.arrangement, self.eighth);
        for &(time, steps, level) in parts.bass {
            let (pitch, at) = (along_scale(chord.root, steps), start + time * eighth);
            self.play(Instrument::Bass, pitch, at, 2.4, level);
        }
        for &(time, strings, level) in parts.strokes {
            for (order, &string) in strings.iter().enumerate() {
                // A little behind the beat, as a second player is, and one string after another.
                let at = start + time * eighth + LAG * (order + 1) as f32;
                self.play(parts.backing, chord.strings[string], at, 2.0, level);
            }
        }
        for &(time, level) in parts.shaker {
            self.tape.add(start + time * eighth, level, &self.shaker);
        }
    }

    fn lead(&mut self, melody: &[Pitch; 8], start: f32) {
        let (parts, eighth) = (self.arrangement, self.eighth);
        let notes = melody.iter().zip(parts.phrasing);
        let mut next = parts.bar_length;
        // Backwards, since a held note lasts until the one after it.
        for (&pitch, time) in notes.rev().filter(|&(&pitch, _)| pitch != REST) {
            let seconds = match parts.lead.is_held() {
                true => ((next - time) * eighth).min(LONGEST_BREATH),
                false => 1.6,
            };
            for &(steps, level) in parts.voices {
                let (pitch, at) = (along_scale(pitch, steps), start + time * eighth);
                self.play(parts.lead, pitch, at, seconds, level);
            }
            next = time;
        }
    }

    fn play(&mut self, instrument: Instrument, pitch: Pitch, at: f32, seconds: f32, level: f32) {
        let pitch = along_scale(pitch, self.arrangement.shift);
        let note = self
            .notes
            .entry((instrument, pitch, sample_count(seconds)))
            .or_insert_with(|| instrument.note(pitch, seconds));
        self.tape.add(at, level, note);
    }
}
