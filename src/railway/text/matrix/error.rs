//! Why a text is not a matrix.

use std::io;

use super::limits::{MAX_CARS_SIDE, MAX_LINE_BYTES};
use crate::railway::{BoardError, MAX_SIDE};
use crate::text::{counted, shortened};

#[derive(Debug, thiserror::Error)]
pub enum MatrixError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("line {line}: {fault}")]
    Malformed { line: usize, fault: MatrixFault },
}

/// Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatrixFault {
    #[error("the matrix is empty; write rows of cells, such as `1 0 1`")]
    NoRows,
    #[error("a byte does not decode as text; save the file as UTF-8")]
    Undecoded,
    #[error("unknown cell `{found}` in column {column}; {}", advice_on(found))]
    UnknownCell { column: usize, found: String },
    #[error(
        "the cell `{found}` in column {column} has several characters; write one for each cell, such as `1` or `0`"
    )]
    LongCell { column: usize, found: String },
    #[error(
        "`{0}` may be one cell with a decimal comma, or two; put semicolons between the cells, or write each as one digit"
    )]
    MaybeDecimal(String),
    #[error(
        "a second matrix seems to start here; put each in a file of its own, and give them all to one command"
    )]
    SecondMatrix,
    #[error("this stands below the matrix; a file holds one matrix, and words only above it")]
    BelowRows,
    #[error("empty cell in column {column}; write `0` for a free one")]
    EmptyCell { column: usize },
    #[error(
        "{0}. If this is a title, put a size line (rows, then columns) under it, within the first five lines"
    )]
    MaybeTitle(Box<MatrixFault>),
    #[error("this is no row of cells. A pack is read only from a file whose name ends in .ron")]
    MaybePack,
    #[error(
        "this looks like a row, but is a title, because line {size_line} reads as the size line; put a size line (rows, then columns) above the first row, and a second matrix in a file of its own"
    )]
    RowAboveSize { size_line: usize },
    #[error("the row has {}, but the size line (line {size_line}) says {}{}", counted(*found, "cell"), counted(*width, "column"), two_column_advice(*found, *row))]
    WrongWidth {
        row: usize,
        found: usize,
        width: usize,
        size_line: usize,
    },
    #[error("the row has {}, but the first row (line {first_line}) has {width}", counted(*found, "cell"))]
    Ragged {
        found: usize,
        width: usize,
        first_line: usize,
    },
    #[error("this is row {}, but the size line (line {size_line}) says {}", height + 1, counted(*height, "row"))]
    ExtraRow { height: usize, size_line: usize },
    #[error("the size line says {}, but the matrix has {found}", counted(*height, "row"))]
    MissingRows { found: usize, height: usize },
    #[error(
        "the line is longer than the limit of {MAX_LINE_BYTES} bytes (a row holds up to {MAX_CARS_SIDE} cells)"
    )]
    LineTooLong,
    #[error("the matrix is past the limit of {MAX_CARS_SIDE} rows and {MAX_CARS_SIDE} columns")]
    TooLarge,
    #[error(
        "the matrix is past the limit of {MAX_SIDE} rows and {MAX_SIDE} columns for a board that is played, drawn or given as JSON"
    )]
    TooLargeForBoard,
    #[error(
        "this row has a piece that is not a car, and the limit for such a matrix is {MAX_SIDE} rows and {MAX_SIDE} columns"
    )]
    TooLargeForPieces,
    #[error("{0}; {help}", help = .0.help())]
    Board(BoardError),
}

impl MatrixFault {
    pub fn at(self, line: usize) -> MatrixError {
        MatrixError::Malformed { line, fault: self }
    }

    pub fn past(max_side: usize) -> Self {
        match max_side {
            MAX_SIDE => Self::TooLargeForBoard,
            _ => Self::TooLarge,
        }
    }

    pub fn unknown_cell(column: usize, field: &str) -> Self {
        let found = excerpt(field);
        Self::UnknownCell { column, found }
    }

    pub fn maybe_decimal(field: &str) -> Self {
        Self::MaybeDecimal(excerpt(field))
    }

    pub fn long_cell(column: usize, field: &str) -> Self {
        let found = excerpt(field);
        Self::LongCell { column, found }
    }
}

/// The start of a field, with whatever is invisible in it spelt out.
fn excerpt(field: &str) -> String {
    let shown = shortened(field, 16).escape_debug().to_string();
    shown.replace("\\\"", "\"")
}

fn advice_on(found: &str) -> &'static str {
    match found.as_bytes() {
        b"O" | b"o" => "that is the letter, so write the digit `0` for a free cell",
        [letter] if letter.is_ascii_alphabetic() => "letters are vehicles in packs only",
        [b'0'..=b'9', .., b'0'..=b'9'] | b"/" if found.contains('/') => {
            "a sliding board is for `slide solve`"
        }
        _ => "a cell is `0` or `.`, `1` to `9`, `<`, `>` or `#`",
    }
}

/// The first row of such a board may have been taken for its size line.
fn two_column_advice(cells: usize, row: usize) -> &'static str {
    match (cells, row) {
        (2, 1) => "; a board of two columns needs a size line of its own",
        _ => "",
    }
}
