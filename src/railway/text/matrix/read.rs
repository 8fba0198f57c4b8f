//! A whole matrix, kept as a board or solved as it streams past.

use std::collections::BTreeMap;
use std::io::Read;

use super::answer::Answer;
use super::cells;
use super::error::{MatrixError, MatrixFault};
use super::limits::MAX_CARS_SIDE;
use super::rows::Rows;
use super::tally::Tally;
use crate::railway::{Board, MAX_SIDE};

/// A matrix that is small enough to play.
#[derive(Clone, Debug)]
pub struct Matrix {
    /// As written, less separators.
    pub rows: Vec<String>,
    pub board: Board,
}

pub fn read_board(bytes: impl Read) -> Result<Matrix, MatrixError> {
    let mut rows = Rows::open(bytes, MAX_SIDE)?;
    let mut kept = Kept::default();
    while let Some((line, cells)) = rows.next()? {
        kept.push(line, cells);
    }
    kept.into_matrix()
}

/// Solves a matrix of any size allowed, in one reading, holding no more of a large one than a row.
pub fn solve(bytes: impl Read) -> Result<Answer, MatrixError> {
    let mut rows = Rows::open(bytes, MAX_CARS_SIDE)?;
    let mut kept = Kept::default();
    let mut tally = Tally::default();
    let mut first_piece = None;
    while let Some((line, cells)) = rows.next()? {
        tally.add(cells);
        if first_piece.is_none() && !cells::only_cars(cells) {
            first_piece = Some(line);
        }
        if tally.height() <= MAX_SIDE && cells.len() <= MAX_SIDE {
            kept.push(line, cells);
        } else if let Some(piece_line) = first_piece {
            return Err(MatrixFault::TooLargeForPieces.at(piece_line));
        }
    }
    if first_piece.is_none() {
        return Ok(tally.answer());
    }
    let board = kept.into_matrix()?.board;
    Ok(Answer::of(&board, &crate::railway::solve(&board)))
}

/// The rows of a board, and the line that each came from.
#[derive(Default)]
struct Kept {
    rows: Vec<String>,
    lines: Vec<usize>,
}

impl Kept {
    fn push(&mut self, line: usize, cells: &[u8]) {
        self.rows.push(String::from_utf8_lossy(cells).into());
        self.lines.push(line);
    }

    fn into_matrix(self) -> Result<Matrix, MatrixError> {
        let Self { rows, lines } = self;
        match Board::parse(&rows, 1, &BTreeMap::new()) {
            Ok(board) => Ok(Matrix { rows, board }),
            Err(error) => {
                let line = lines[error.row().unwrap_or(0)];
                Err(MatrixFault::Board(error).at(line))
            }
        }
    }
}
