//! What an attempt needs of a puzzle's rules.

use std::fmt::Debug;

use crate::score::Energy;

/// A position in a puzzle whose moves cost energy.
pub trait Puzzle: Clone + Send + Sync + 'static {
    type Move: Copy + Debug + PartialEq + Send + Sync;
    /// Why the rules forbid a move.
    type Obstacle: Copy + Debug + PartialEq + Send + Sync;

    /// The energy that stands for one star: the price of the smallest mistake.
    const STAR: Energy;

    fn check(&self, step: Self::Move) -> Result<(), Self::Obstacle>;
    /// Makes a move that [`Self::check`] allows.
    fn make(&mut self, step: Self::Move);
    fn cost(&self, step: Self::Move) -> Energy;
    fn open_moves(&self) -> impl Iterator<Item = Self::Move>;
    fn is_won(&self) -> bool;

    /// A move from this position as it stands in a save.
    fn write_move(&self, step: Self::Move) -> String;
    fn read_move(&self, written: &str) -> Option<Self::Move>;
}
