//! The most that a board may have of each thing.

use std::ops::RangeInclusive;

pub const MAX_SIDE: usize = 32;
pub const MAX_GAUGE: usize = 4;
pub const MAX_STEP_COST: u32 = 99;
pub const MAX_JUNCTION_SIDE: usize = 16;
/// How many trains a junction has.
pub const TRAINS: RangeInclusive<usize> = 2..=4;
pub const MAX_STATION_SIDE: usize = 10;
pub const STATION_TRAINS: RangeInclusive<usize> = 1..=4;
pub const TRAIN_LENGTHS: RangeInclusive<usize> = 1..=4;
