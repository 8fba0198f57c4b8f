//! From the points that a level scores to its difficulty.

use std::ops::RangeInclusive;

pub const DIFFICULTIES: RangeInclusive<u8> = 1..=10;

/// The points at which each difficulty starts, and where the generator stops for the last.
const THRESHOLDS: [u32; 11] = [0, 9, 13, 18, 22, 26, 30, 34, 37, 40, 48];

pub fn difficulty(points: u32) -> u8 {
    let reached = THRESHOLDS.iter().filter(|&&start| start <= points).count();
    (reached as u8).min(*DIFFICULTIES.end())
}

pub fn points_for(difficulty: u8) -> RangeInclusive<u32> {
    let difficulty = usize::from(difficulty);
    THRESHOLDS[difficulty - 1]..=THRESHOLDS[difficulty] - 1
}
