//! Plays the tune, as arranged, into a loop.

use std::collections::HashMap;

use super::arrangement::{Arrangement, Key};
use super::synth::{Instrument, Pitch, Tape, hiss, sample_count};
use super::tune::{BARS, Chord, REST, along_scale};

/// The root mean square of every arrangement, so that none is louder than the last.
const LEVEL: f32 = 0.032;
/// It leaves room for two effects at once.
const PEAK: f32 = 0.23;

// In seconds.
const LONGEST_BREATH: f32 = 1.4;
const LAG: f32 = 0.012;

impl Arrangement {
    /// Sixteen bars whose end runs straight into their start. This is too slow to do within a frame.
    pub fn perform(self) -> Vec<f32> {
        let eighth = 30.0 / f32::from(self.tempo);
        let bar_seconds = self.rhythm.parts().bar_length * eighth;
        let length = BARS.len() as f32 * bar_seconds;
        let mut band = Band {
            arrangement: self,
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
        tape.finish_at_level(LEVEL, PEAK)
    }
}

struct Band {
    arrangement: Arrangement,
    /// Seconds in an eighth note.
    eighth: f32,
    tape: Tape,
    /// Each note made so far, by its length too, since mixing one costs much less than making it.
    notes: HashMap<(Instrument, Pitch, usize), Vec<f32>>,
    shaker: Vec<f32>,
}

impl Band {
    fn accompany(&mut self, chord: &Chord, start: f32) {
        let (parts, eighth) = (self.arrangement.rhythm.parts(), self.eighth);
        let backing = self.arrangement.backing;
        let gain = backing.in_place_of(parts.backing_levels_for);
        for &(time, steps, level) in parts.bass {
            let (pitch, at) = (along_scale(chord.root, steps), start + time * eighth);
            self.play(Instrument::Bass, pitch, at, 2.4, level);
        }
        for &(time, strings, level) in parts.strokes {
            for (order, &string) in strings.iter().enumerate() {
                // A little behind the beat, as a second player is, and one string after another.
                let at = start + time * eighth + LAG * (order + 1) as f32;
                self.play(backing, chord.strings[string], at, 2.0, level * gain);
            }
        }
        for &(time, level) in parts.shaker {
            self.tape.add(start + time * eighth, level, &self.shaker);
        }
    }

    fn lead(&mut self, melody: &[Pitch; 8], start: f32) {
        let (parts, eighth) = (self.arrangement.rhythm.parts(), self.eighth);
        let lead = self.arrangement.lead;
        let gain = lead.in_place_of(parts.lead_levels_for);
        let notes = melody.iter().zip(parts.phrasing);
        let mut next = parts.bar_length;
        // Backwards, since a held note lasts until the one after it.
        for (&pitch, time) in notes.rev().filter(|&(&pitch, _)| pitch != REST) {
            let seconds = match lead.is_held() {
                true => ((next - time) * eighth).min(LONGEST_BREATH),
                false => 1.6,
            };
            for &(steps, level) in parts.voices {
                let (pitch, at) = (along_scale(pitch, steps), start + time * eighth);
                self.play(lead, pitch, at, seconds, level * gain);
            }
            next = time;
        }
    }

    fn play(&mut self, instrument: Instrument, pitch: Pitch, at: f32, seconds: f32, level: f32) {
        let pitch = match self.arrangement.key {
            Key::Major => along_scale(pitch, 0),
            Key::Minor => along_scale(pitch, -2),
        };
        let note = self
            .notes
            .entry((instrument, pitch, sample_count(seconds)))
            .or_insert_with(|| instrument.note(pitch, seconds));
        self.tape.add(at, level, note);
    }
}
