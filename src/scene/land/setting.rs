//! Where along a country's line a level lies, and so its landmarks, its hour and its weather.

use crate::pack::{Country, Level, Part, Weather};
use crate::scene::art::Art;
use std::borrow::Borrow;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub country: &'a Country,
    /// From 0.
    pub stop: usize,
}

/// The stop of a pack's level. A siding shares its main level's.
pub fn stop_of(levels: &[impl Borrow<Level>], index: usize) -> usize {
    let reached = levels.iter().take(index + 1).map(Borrow::borrow);
    let reached = reached.filter(|level| !level.siding);
    reached.count().saturating_sub(1)
}

/// The light over the land. The board is always lit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hour {
    pub tint: u32,
    pub strength: f32,
    pub has_lamps: bool,
}

/// From morning, through sunset and night, to dawn.
const HOURS: [(u32, f32, bool); 7] = [
    (0xfff6d8, 0.1, false),
    (0xffffff, 0.0, false),
    (0xffd27a, 0.16, false),
    (0xe8743c, 0.26, false),
    (0x5b3a9e, 0.42, true),
    (0x0f2270, 0.62, true),
    (0xe9a0b4, 0.27, false),
];

impl Setting<'_> {
    pub fn hour(self) -> Hour {
        let (tint, strength, has_lamps) = HOURS[self.stop % HOURS.len()];
        Hour {
            tint,
            strength,
            has_lamps,
        }
    }

    /// It is clear more often than not.
    pub fn weather(self) -> Weather {
        match self.stop % 6 {
            2 | 4 => self.country.word(Part::Weather, self.stop / 3),
            _ => Weather::Clear,
        }
    }

    /// Up to three. The first is the one that the stop is known by.
    pub fn landmarks(self) -> Vec<Art> {
        let count = self.country.count(Part::Landmarks);
        let further: &[usize] = if count > 3 {
            &[0, 2, 3]
        } else {
            &[0, 1, 2][..count]
        };
        let landmark = |further| Art::of(self.country, Part::Landmarks, self.stop + further);
        further.iter().map(landmark).collect()
    }
}
