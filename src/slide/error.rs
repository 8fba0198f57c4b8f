//! Why a text is not a board.

use super::shape::Shape;
use super::tiles::{MAX_CELLS, MAX_SIDE};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the board is empty; write one like `1 2 3/4 5 6/7 0 8`")]
    Empty,
    #[error("the board has more than the limit of {MAX_CELLS} cells")]
    TooLarge,
    #[error("the board is past the limit of {MAX_SIDE}×{MAX_SIDE}")]
    TooLargeToSolve,
    #[error(
        "row {row} has `{word}`, which is not a tile; write numbers, put spaces between them, and use 0 for the gap"
    )]
    NotATile { row: usize, word: String },
    #[error("row {row} has a byte that is not text; save the file as UTF-8")]
    Undecoded { row: usize },
    #[error("the rows differ in length: row 1 has {expected} and row {row} has {found}")]
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error(
        "the board is {0}, and the smallest is 2×2; put spaces between tiles and `/` between rows"
    )]
    TooSmall(Shape),
    #[error(
        "tile {missing} is missing and {tile} is out of range; a {shape} board has 1 to {}, and 0 for the gap",
        shape.cells() - 1
    )]
    OutOfRange { tile: u8, missing: u8, shape: Shape },
    #[error("tile {tile} is repeated and {missing} is missing; each comes once, and 0 is the gap")]
    Repeated { tile: u8, missing: u8 },
    #[error("the board is {board} but the goal is {goal}; they must have the same shape")]
    GoalShape { board: Shape, goal: Shape },
    #[error("the size line says {said}, but the board under it is {found}")]
    SizeLine { said: Shape, found: Shape },
    #[error("{0} numbers make no square board; put `/` between the rows")]
    NotSquare(usize),
    #[error(
        "a third board starts here, and two are a start and its goal; for a list, write a board a line, with `/` between its rows"
    )]
    ThirdBoard,
}
