//! What every puzzle is scored in.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// What moves cost, and what the player has to spend on them.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Energy(pub u32);

impl Energy {
    /// What is left after paying `cost`, if it is affordable.
    pub fn checked_sub(self, cost: Self) -> Option<Self> {
        self.0.checked_sub(cost.0).map(Self)
    }
}

impl Add for Energy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Energy {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Energy {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self(0), Add::add)
    }
}

impl fmt::Display for Energy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The award for a win: 0 to 3.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u32", into = "u32")]
pub struct Stars(u8);

impl Stars {
    pub const ALL: Self = Self(3);

    /// `count` stars, or all three if it is more.
    pub fn at_most(count: u32) -> Self {
        Self(count.min(Self::ALL.count()) as u8)
    }

    pub fn count(self) -> u32 {
        self.0.into()
    }
}

impl TryFrom<u32> for Stars {
    type Error = String;

    fn try_from(count: u32) -> Result<Self, String> {
        let stars = Self::at_most(count);
        if stars.count() == count {
            Ok(stars)
        } else {
            Err(format!("{count} stars, but a level gives 0 to 3"))
        }
    }
}

impl From<Stars> for u32 {
    fn from(stars: Stars) -> Self {
        stars.count()
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// How a try at a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Stars),
    Lost,
}
