//! The short sounds. The tuned ones are in C major, like the music under them.

use super::synth::Instrument::{self, Bell, Guitar, Marimba, Reed, Woodblock};
use super::synth::{Pitch, Tape, glide, hertz, hiss};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Click,
    Select,
    Move,
    Undo,
    Refusal,
    Hint,
    Rails,
    Whistle,
    Star1,
    Star2,
    Star3,
    Loss,
    Horn,
    Steam,
    Pencil,
    Postcard,
}

impl Effect {
    pub const ALL: [Self; 16] = [
        Self::Click,
        Self::Select,
        Self::Move,
        Self::Undo,
        Self::Refusal,
        Self::Hint,
        Self::Rails,
        Self::Whistle,
        Self::Star1,
        Self::Star2,
        Self::Star3,
        Self::Loss,
        Self::Horn,
        Self::Steam,
        Self::Pencil,
        Self::Postcard,
    ];

    pub fn samples(self) -> Vec<f32> {
        let tape = match self {
            Self::Click => run(Woodblock, &[79], 0.0, 0.12),
            Self::Select => run(Marimba, &[72, 79], 0.04, 0.2),
            Self::Move => roll(),
            Self::Undo => run(Marimba, &[74, 67], 0.055, 0.2),
            Self::Refusal => run(Woodblock, &[55, 53], 0.09, 0.16),
            Self::Hint => in_hall(run(Bell, &[74, 79, 81, 86], 0.07, 0.7)),
            Self::Rails => run(Woodblock, &[60, 67, 62, 69, 64, 72, 67, 76], 0.065, 0.11),
            Self::Whistle => in_hall(whistle()),
            Self::Star1 => in_hall(run(Bell, &[72, 76], 0.03, 0.8)),
            Self::Star2 => in_hall(run(Bell, &[76, 79], 0.03, 0.8)),
            Self::Star3 => in_hall(run(Bell, &[79, 84, 88, 91], 0.045, 1.4)),
            Self::Loss => in_hall(run(Guitar, &[64, 62, 60, 57], 0.17, 1.0)),
            Self::Horn => horn(),
            Self::Steam => steam(),
            Self::Pencil => pencil(),
            Self::Postcard => in_hall(postcard()),
        };
        tape.finish(self.peak())
    }

    /// What is heard on every move stays well under what is heard once a level.
    fn peak(self) -> f32 {
        match self {
            Self::Click | Self::Select | Self::Move | Self::Undo => 0.22,
            Self::Hint | Self::Rails | Self::Horn | Self::Steam | Self::Pencil => 0.28,
            Self::Refusal | Self::Loss | Self::Star1 => 0.3,
            Self::Whistle | Self::Star2 | Self::Postcard => 0.33,
            Self::Star3 => 0.38,
        }
    }
}

/// Notes one after another, `gap` seconds apart.
fn run(instrument: Instrument, pitches: &[Pitch], gap: f32, ring: f32) -> Tape {
    let mut tape = Tape::default();
    for (index, &pitch) in pitches.iter().enumerate() {
        tape.add(index as f32 * gap, 1.0, &instrument.note(pitch, ring));
    }
    tape
}

fn in_hall(mut tape: Tape) -> Tape {
    tape.add_echoes();
    tape
}

/// An engine's purr and tyres, then a soft stop as the vehicle settles.
fn roll() -> Tape {
    let mut tape = Tape::default();
    tape.add(0.0, 0.5, &glide(hertz(48), hertz(55), 0.13));
    tape.add(0.0, 1.2, &hiss(900.0, 0.14));
    tape.add(0.09, 0.7, &Woodblock.note(64, 0.09));
    tape
}

/// A short blast and a long one on a three-chime whistle, which rises as the steam builds.
fn whistle() -> Tape {
    let mut tape = Tape::default();
    for (start, seconds) in [(0.0, 0.22), (0.28, 0.8)] {
        for (pitch, level) in [(72, 1.0), (76, 0.8), (81, 0.6)] {
            let chime = hertz(pitch);
            tape.add(start, level, &glide(chime * 0.95, chime, seconds));
        }
        tape.add(start, 1.3, &hiss(2200.0, seconds));
    }
    tape
}

/// Two polite toots, on the major third that cars' horns are tuned to.
fn horn() -> Tape {
    let mut tape = Tape::default();
    for (start, seconds) in [(0.0, 0.09), (0.12, 0.17)] {
        for pitch in [65, 69] {
            tape.add(start, 1.0, &Reed.note(pitch, seconds));
        }
    }
    tape
}

/// Chuffs that quicken and fade, as an engine draws away.
fn steam() -> Tape {
    let mut tape = Tape::default();
    for (start, level) in [
        (0.0, 1.0),
        (0.3, 0.8),
        (0.55, 0.75),
        (0.76, 0.55),
        (0.94, 0.4),
    ] {
        tape.add(start, level, &hiss(1200.0, 0.26));
        tape.add(start, level * 1.5, &hiss(350.0, 0.16));
    }
    tape
}

/// The two strokes of a cross, each with the tap of the point.
fn pencil() -> Tape {
    let mut tape = Tape::default();
    for (start, centre_hertz, pitch) in [(0.0, 1200.0, 67), (0.12, 1400.0, 72)] {
        tape.add(start, 0.25, &Woodblock.note(pitch, 0.16));
        tape.add(start, 1.0, &hiss(centre_hertz, 0.11));
    }
    tape
}

/// A card slides in and is stamped, to a flourish.
fn postcard() -> Tape {
    let mut tape = Tape::default();
    tape.add(0.0, 1.2, &hiss(1800.0, 0.22));
    tape.add(0.2, 1.0, &Woodblock.note(48, 0.16));
    for (start, pitch) in [(0.34, 72), (0.45, 76), (0.56, 79), (0.72, 84)] {
        tape.add(start, 0.6, &Bell.note(pitch, 1.2));
        tape.add(start, 0.4, &Guitar.note(pitch - 12, 1.2));
    }
    tape
}
