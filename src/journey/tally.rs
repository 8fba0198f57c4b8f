//! Totals of what has been won and what is left.

use std::iter::Sum;
use std::ops::Add;

use crate::pack::Level;
use crate::save::Record;
use crate::score::Stars;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub levels: usize,
    pub won: usize,
    pub stars: u32,
    pub medals: usize,
}

impl Count {
    pub fn possible_stars(self) -> u32 {
        self.levels as u32 * Stars::ALL.count()
    }

    pub fn left(self) -> usize {
        self.levels - self.won
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            levels: self.levels + other.levels,
            won: self.won + other.won,
            stars: self.stars + other.stars,
            medals: self.medals + other.medals,
        }
    }
}

/// The score of one pack, or the sum of several. The three parts are never added together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub main: Count,
    pub sidings: Count,
    pub depot: Count,
}

impl Tally {
    pub(super) fn of(level: &Level, record: Option<Record>) -> Self {
        let (mut tally, best) = (Self::default(), record.unwrap_or_default());
        let part = match (level.siding, level.depot) {
            (true, _) => &mut tally.sidings,
            (_, true) => &mut tally.depot,
            _ => &mut tally.main,
        };
        *part = Count {
            levels: 1,
            won: record.is_some().into(),
            stars: best.stars.count(),
            medals: best.unaided.into(),
        };
        tally
    }

    /// Whether every main level is won.
    pub fn is_finished(self) -> bool {
        self.main.left() == 0
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            main: sum.main + tally.main,
            sidings: sum.sidings + tally.sidings,
            depot: sum.depot + tally.depot,
        })
    }
}
