//! The instruments, and the tape on which their notes are mixed.

use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

const RATE: f32 = SAMPLE_RATE as f32;

/// A MIDI note number: 60 is middle C, and each step is a semitone.
pub type Pitch = u8;

pub fn hertz(pitch: Pitch) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

pub fn sample_count(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

pub fn root_mean_square(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|&s| f64::from(s * s)).sum();
    (energy / samples.len() as f64).sqrt() as f32
}

/// Something struck, plucked or blown, which rings as a sum of fading sine waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Instrument {
    Marimba,
    Guitar,
    Bass,
    Bell,
    Woodblock,
    Banjo,
    /// A harmonica, a bandoneon or a car's horn.
    Reed,
    PanFlute,
}

impl Instrument {
    /// Each partial's multiple of the pitch, its level, and how many times sooner it dies.
    fn partials(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Marimba => &[(1.0, 1.0, 1.0), (4.0, 0.16, 4.0), (9.8, 0.012, 12.0)],
            Self::Guitar => &[
                (1.0, 1.0, 1.0),
                (2.0, 0.55, 1.4),
                (3.0, 0.3, 2.0),
                (4.0, 0.14, 2.8),
                (6.0, 0.07, 4.5),
                (7.0, 0.04, 6.0),
            ],
            Self::Bass => &[(1.0, 1.0, 1.0), (2.0, 0.5, 1.5), (3.0, 0.2, 2.5)],
            Self::Bell => &[(1.0, 1.0, 1.0), (2.0, 0.3, 1.6), (3.01, 0.12, 3.0)],
            Self::Woodblock => &[(1.0, 1.0, 1.0), (1.58, 0.4, 1.5), (2.7, 0.15, 2.5)],
            Self::Banjo => &[
                (1.0, 0.8, 1.3),
                (2.0, 0.8, 1.8),
                (3.0, 0.55, 2.4),
                (4.0, 0.35, 3.2),
                (5.0, 0.22, 4.0),
                (7.0, 0.1, 6.0),
            ],
            // Two reeds, a little apart, beat against each other.
            Self::Reed => &[
                (1.0, 1.0, 1.0),
                (1.005, 0.3, 1.0),
                (2.0, 0.5, 1.0),
                (3.0, 0.4, 1.0),
                (4.0, 0.16, 1.0),
                (5.0, 0.1, 1.0),
            ],
            Self::PanFlute => &[(1.0, 1.0, 1.0), (2.0, 0.04, 1.0), (3.0, 0.14, 1.0)],
        }
    }

    /// What a level that suits `other` is multiplied by, for this one to be about as loud.
    pub fn in_place_of(self, other: Self) -> f32 {
        let needs = |instrument| match instrument {
            Self::Reed => 0.2,
            Self::PanFlute => 0.28,
            Self::Guitar | Self::Banjo => 0.5,
            _ => 0.62,
        };
        needs(self) / needs(other)
    }

    /// Whether a note sounds for as long as it is blown, instead of dying from its start.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Reed | Self::PanFlute)
    }

    /// A note that dies away in `seconds`.
    pub fn note(self, pitch: Pitch, seconds: f32) -> Vec<f32> {
        // A struck partial ends at e^-6 of its level, about 50 dB down.
        let (decay, attack, release) = match self.is_held() {
            true => (0.6, 0.03, seconds / 3.0),
            false => (6.0, 0.004, seconds / 8.0),
        };
        let mut note = vec![0.0; sample_count(seconds)];
        for &(multiple, level, haste) in self.partials() {
            // Turning and shrinking a point costs far less than a sine and an exponential.
            let shrink = (-decay * haste / (seconds * RATE)).exp();
            let (sin, cos) = (TAU * hertz(pitch) * multiple / RATE).sin_cos();
            let (sin, cos) = (sin * shrink, cos * shrink);
            let (mut x, mut y) = (level, 0.0);
            for sample in &mut note[..sample_count(seconds / haste)] {
                *sample += y;
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
            }
        }
        if self == Self::PanFlute {
            for (sample, breath) in note.iter_mut().zip(hiss(2.0 * hertz(pitch), 0.16)) {
                *sample += breath;
            }
        }
        faded(note, attack, release)
    }
}

/// A soft held tone that slides between two frequencies, most of the way early on.
pub fn glide(from_hertz: f32, to_hertz: f32, seconds: f32) -> Vec<f32> {
    let count = sample_count(seconds);
    let mut phase = 0.0;
    let tone = (0..count).map(|index| {
        let remaining = (1.0 - index as f32 / count as f32).powi(4);
        phase = (phase + TAU * (to_hertz + (from_hertz - to_hertz) * remaining) / RATE) % TAU;
        phase.sin() + 0.25 * (2.0 * phase).sin() + 0.08 * (3.0 * phase).sin()
    });
    faded(tone.collect(), seconds * 0.15, seconds * 0.55)
}

/// A breath of noise centred on a frequency: steam, tyres or a shaker.
pub fn hiss(centre_hertz: f32, seconds: f32) -> Vec<f32> {
    let tuning = 2.0 * (TAU * centre_hertz / (2.0 * RATE)).sin();
    let (mut seed, mut low, mut band, mut smooth) = (1_u32, 0.0, 0.0, 0.0);
    let noise = (0..sample_count(seconds)).map(|_| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = seed as f32 / u32::MAX as f32 * 2.0 - 1.0;
        low += tuning * band;
        band += tuning * (white - low - band);
        smooth += tuning * (band - smooth);
        smooth
    });
    faded(noise.collect(), seconds * 0.2, seconds * 0.8)
}

/// Eases both ends to silence, since a sudden edge is heard as a click.
fn faded(mut sound: Vec<f32>, attack: f32, release: f32) -> Vec<f32> {
    fn ease_in<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
        let count = sample_count(seconds);
        for (index, sample) in samples.take(count).enumerate() {
            let part = index as f32 / count as f32;
            *sample *= part * part * (3.0 - 2.0 * part);
        }
    }
    ease_in(sound.iter_mut(), attack);
    ease_in(sound.iter_mut().rev(), release);
    sound
}

/// Sounds mixed together. It grows to hold whatever is added.
#[derive(Default)]
pub struct Tape(Vec<f32>);

impl Tape {
    /// With room for this much, so that it need not grow by copying.
    pub fn with_room(seconds: f32) -> Self {
        Self(Vec::with_capacity(sample_count(seconds)))
    }

    pub fn add(&mut self, at_seconds: f32, level: f32, sound: &[f32]) {
        let start = sample_count(at_seconds);
        let end = start + sound.len();
        self.0.resize(self.0.len().max(end), 0.0);
        for (mixed, sample) in self.0[start..end].iter_mut().zip(sound) {
            *mixed += level * sample;
        }
    }

    /// Adds the reflections of a small hall, at uneven delays so that none rings.
    pub fn add_echoes(&mut self) {
        let echoes = [(0.043, 0.13), (0.097, -0.1), (0.171, 0.08), (0.283, 0.05)]
            .map(|(delay, level)| (sample_count(delay), level));
        self.0
            .resize(self.0.len() + echoes[echoes.len() - 1].0, 0.0);
        // From the end, so that what each sample echoes is still dry, and the tape needs no copy.
        for at in (0..self.0.len()).rev() {
            for (delay, level) in echoes.into_iter().filter(|&(delay, _)| delay <= at) {
                self.0[at] += level * self.0[at - delay];
            }
        }
    }

    /// Cuts the tape to length and lays what rang past the end over the start.
    pub fn wrap(&mut self, seconds: f32) {
        let length = sample_count(seconds);
        self.0.resize(self.0.len().max(length), 0.0);
        let overhang = self.0.split_off(length);
        self.add(0.0, 1.0, &overhang);
    }

    /// The samples, scaled so that the largest is `peak`.
    pub fn finish(self, peak: f32) -> Vec<f32> {
        let largest = self
            .0
            .iter()
            .fold(f32::EPSILON, |most, s| most.max(s.abs()));
        self.amplified(peak / largest)
    }

    /// The samples, scaled so that their root mean square is `level`, unless the largest would then pass `peak`.
    pub fn finish_at_level(self, level: f32, peak: f32) -> Vec<f32> {
        let gain = level / root_mean_square(&self.0).max(f32::EPSILON);
        match self.0.iter().any(|sample| sample.abs() * gain > peak) {
            true => self.finish(peak),
            false => self.amplified(gain),
        }
    }

    fn amplified(mut self, gain: f32) -> Vec<f32> {
        for sample in &mut self.0 {
            *sample *= gain;
        }
        self.0
    }
}
