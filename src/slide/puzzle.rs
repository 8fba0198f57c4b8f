//! A board and the goal that it must reach.

use serde::{Deserialize, Serialize};

use super::board::BoardOf;
use super::error::BoardError;
use super::step::Step;
use super::tiles::{Bytes, Nibbles, Tiles};

pub type Puzzle = PuzzleOf<Nibbles>;
pub type LargePuzzle = PuzzleOf<Bytes>;

/// A board and a goal of the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PuzzleOf<T> {
    board: BoardOf<T>,
    goal: BoardOf<T>,
}

impl LargePuzzle {
    pub fn small(&self) -> Result<Puzzle, BoardError> {
        Ok(Puzzle::between(self.board.small()?, self.goal.small()?))
    }
}

impl<T: Tiles> PuzzleOf<T> {
    /// Without a goal, the tiles go in reading order with the gap last.
    pub fn new(board: BoardOf<T>, goal: Option<BoardOf<T>>) -> Result<Self, BoardError> {
        let goal = goal.unwrap_or_else(|| board.in_order());
        if board.shape() != goal.shape() {
            return Err(BoardError::GoalShape {
                board: board.shape(),
                goal: goal.shape(),
            });
        }
        Ok(Self { board, goal })
    }

    /// `board` must have the shape of `goal`.
    pub(super) fn between(board: BoardOf<T>, goal: BoardOf<T>) -> Self {
        Self { board, goal }
    }

    pub fn board(&self) -> BoardOf<T> {
        self.board
    }

    pub fn goal(&self) -> BoardOf<T> {
        self.goal
    }

    pub fn is_solved(&self) -> bool {
        self.board == self.goal
    }

    /// A step swaps two cells and moves the gap by one, so the parities of both change together.
    pub fn is_solvable(&self) -> bool {
        let shape = self.board.shape();
        let homes: Vec<usize> = (0..shape.cells()).map(|cell| self.home(cell)).collect();
        let inversions: usize = (0..homes.len())
            .map(|cell| homes[..cell].iter().filter(|&&h| h > homes[cell]).count())
            .sum();
        inversions % 2 == self.gap_distance() % 2
    }

    pub fn stepped(&self, step: Step) -> Option<Self> {
        let board = self.board.stepped(step)?;
        Some(Self { board, ..*self })
    }

    /// How far the gap is from its place in the goal. Every solution's length has this parity.
    pub(super) fn gap_distance(&self) -> usize {
        let shape = self.board.shape();
        shape.distance(self.board.cell_of(0), self.goal.cell_of(0))
    }

    /// Where the goal has what is now in `cell`.
    fn home(&self, cell: usize) -> usize {
        self.goal.cell_of(self.board.at(cell))
    }
}
