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

    fn after(&self, step: Step) -> Result<Self, NoTile> {
        self.stepped(step).ok_or(NoTile)
    }

    fn cost(&self, _: Step) -> Energy {
        Energy(1)
    }

    fn open_moves(&self) -> Vec<Step> {
        let steps = [Step::Up, Step::Down, Step::Left, Step::Right].into_iter();
        steps.filter(|&step| self.stepped(step).is_some()).collect()
    }

    fn is_won(&self) -> bool {
        self.is_solved()
    }

    fn write_move(&self, step: Step) -> String {
        step.letter().to_string()
    }

    fn to_code(&self) -> String {
        format!("{} > {}", self.board(), self.goal())
    }
}
