//! Totals of what has been won and what is left.

use std::iter::Sum;

use crate::pack::Pack;
use crate::save::{Progress, progress_key};
use crate::score::Stars;

/// The score of one pack, or the sum of several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Sidings included, as in `won`.
    pub levels: usize,
    pub won: usize,
    pub main_levels: usize,
    pub main_won: usize,
    pub stars: u32,
    pub medals: usize,
}

impl Tally {
    pub fn of(pack: &Pack, progress: &Progress) -> Self {
        let key = progress_key(&pack.id);
        let levels = pack.levels.iter().map(|level| {
            let record = progress.record(&key, &level.id);
            let best = record.unwrap_or_default();
            Self {
                levels: 1,
                won: record.is_some().into(),
                main_levels: (!level.siding).into(),
                main_won: (!level.siding && record.is_some()).into(),
                stars: best.stars.count(),
                medals: best.unaided.into(),
            }
        });
        levels.sum()
    }

    pub fn possible_stars(self) -> u32 {
        self.levels as u32 * Stars::ALL.count()
    }

    pub fn main_left(self) -> usize {
        self.main_levels - self.main_won
    }

    pub fn sidings_left(self) -> usize {
        self.levels - self.won - self.main_left()
    }

    /// Whether every main level is won. Sidings do not count.
    pub fn is_finished(self) -> bool {
        self.main_left() == 0
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            levels: sum.levels + tally.levels,
            won: sum.won + tally.won,
            main_levels: sum.main_levels + tally.main_levels,
            main_won: sum.main_won + tally.main_won,
            stars: sum.stars + tally.stars,
            medals: sum.medals + tally.medals,
        })
    }
}
