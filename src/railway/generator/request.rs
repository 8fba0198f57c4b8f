//! What the generator is asked for, and why it may refuse.

use super::piece::Piece;
use crate::railway::{Board, MAX_SIDE, StationError, TrackError};

/// How far a board that can be won is from something more that the caller wants. Every level has 0, and each 1
/// weighs as much as a broken promise, so a wish that tells near from far is met sooner.
pub type Wish<'a> = &'a (dyn Fn(&Board) -> u32 + Sync);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub seed: u64,
    pub count: usize,
    /// Rows and columns. Without it the size suits the difficulty.
    pub size: Option<(usize, usize)>,
    pub difficulty: u8,
    pub with: Vec<Piece>,
    /// Unless the pieces make stations, this makes junctions. Without it a station has as many as suit it.
    pub trains: Option<usize>,
    /// Whether no piece may be idle.
    pub lean: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("the difficulty is {0}, and must be 1 to 10")]
    Difficulty(u8),
    #[error("a board has 1 to {MAX_SIDE} rows and columns, not {0}x{1}")]
    Size(usize, usize),
    #[error(transparent)]
    Junction(#[from] TrackError),
    #[error(transparent)]
    Station(#[from] StationError),
    #[error("a station has no double track; leave out `double`, or `stops` and `wagons`")]
    DoubleStation,
    #[error("`{idea}` is an idea of {kind}; leave out {unwanted}")]
    OtherKind {
        idea: &'static str,
        kind: &'static str,
        unwanted: &'static str,
    },
    #[error("{trains} trains need {needed} columns, and the board has {width}")]
    TooNarrow {
        trains: usize,
        needed: usize,
        width: usize,
    },
    #[error(
        "found {found} of {wanted} different levels of difficulty {difficulty} on a {height}x{width} board; \
         ask for a larger size, a lower difficulty, fewer kinds of piece or fewer levels"
    )]
    TooFew {
        found: usize,
        wanted: usize,
        difficulty: u8,
        height: usize,
        width: usize,
    },
}
