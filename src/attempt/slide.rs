//! The sliding tiles as a [`Puzzle`].

use super::puzzle::Puzzle;
use crate::score::Energy;
use crate::slide::{self, Step};

/// The gap is at the edge, so there is no tile on that side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoTile;

impl Puzzle for slide::Puzzle {
    type Move = Step;
    type Obstacle = NoTile;

    // A detour always takes an even number of moves.
    const STAR: Energy = Energy(2);

    fn check(&self, step: Step) -> Result<(), NoTile> {
        self.stepped(step).map(drop).ok_or(NoTile)
    }

    fn make(&mut self, step: Step) {
        *self = self.stepped(step).expect("the move was checked");
    }

    fn cost(&self, _: Step) -> Energy {
        Energy(1)
    }

    fn open_moves(&self) -> impl Iterator<Item = Step> {
        (Step::ALL.into_iter()).filter(|&step| self.stepped(step).is_some())
    }

    fn is_won(&self) -> bool {
        self.is_solved()
    }

    fn write_move(&self, step: Step) -> String {
        step.letter().to_string()
    }

    fn read_move(&self, written: &str) -> Option<Step> {
        (Step::ALL.into_iter()).find(|&step| self.write_move(step) == written)
    }
}
