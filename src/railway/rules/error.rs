//! Why rows or vehicles do not make a board.

use super::grid::Cell;
use super::limits::{MAX_GAUGE, MAX_SIDE, MAX_STEP_COST};
use super::pieces::PIECES;

/// `row` and `offset` count from 0; `offset` counts the characters of the row as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the board has no cells")]
    Empty,
    #[error("the board has {0} rows, and the limit is {MAX_SIDE}")]
    TooTall(usize),
    #[error("row {} is wider than the limit of {MAX_SIDE} columns", row + 1)]
    TooWide { row: usize, offset: usize },
    #[error("row {} has {found} cells where the board has {expected} columns", row + 1)]
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("row {} has the unknown cell {found:?}", row + 1)]
    UnknownCell {
        row: usize,
        offset: usize,
        found: char,
    },
    #[error("row {} has the letter {found:?}, which looks like a slip for '0'", row + 1)]
    LetterO {
        row: usize,
        offset: usize,
        found: char,
    },
    #[error("a vehicle of length {length} in row {} has only {found} of its cells", row + 1)]
    CutShort {
        row: usize,
        offset: usize,
        length: usize,
        found: usize,
    },
    #[error("the vehicle {letter:?} that starts in row {} is not a rectangle", row + 1)]
    NotRectangle {
        row: usize,
        offset: usize,
        letter: char,
    },
    #[error("the gauge is {0}, and must be 1 to {MAX_GAUGE}")]
    Gauge(usize),
    #[error("a gauge of {gauge} does not fit a board of width {width}")]
    GaugeTooWide { gauge: usize, width: usize },
    #[error("the key {0:?} in `costs` is not a vehicle's letter")]
    CostKey(char),
    #[error("the step cost of {letter:?} is {cost}, and must be 1 to {MAX_STEP_COST}")]
    StepCost { letter: char, cost: u32 },
    #[error("the vehicle at row {}, column {} is off the board or on another", .0.row + 1, .0.column + 1)]
    NoRoom(Cell),
    #[error("the vehicle at row {}, column {} has a size, cost or letter that its kind cannot have", .0.row + 1, .0.column + 1)]
    Misshapen(Cell),
    #[error("there are not enough letters for all the step costs on this board")]
    OutOfLetters,
}

impl BoardError {
    pub fn row(&self) -> Option<usize> {
        match *self {
            Self::TooTall(_) => Some(MAX_SIDE),
            Self::TooWide { row, .. }
            | Self::Ragged { row, .. }
            | Self::UnknownCell { row, .. }
            | Self::LetterO { row, .. }
            | Self::CutShort { row, .. }
            | Self::NotRectangle { row, .. } => Some(row),
            Self::NoRoom(cell) | Self::Misshapen(cell) => Some(cell.row),
            _ => None,
        }
    }

    pub fn offset(&self) -> Option<usize> {
        match *self {
            Self::TooWide { offset, .. }
            | Self::UnknownCell { offset, .. }
            | Self::LetterO { offset, .. }
            | Self::CutShort { offset, .. }
            | Self::NotRectangle { offset, .. } => Some(offset),
            _ => None,
        }
    }

    /// How to put it right.
    pub fn help(&self) -> String {
        match *self {
            Self::Empty => "give it at least one row, such as \"1.1\"".into(),
            Self::TooTall(_) => format!("keep to {MAX_SIDE} rows"),
            Self::TooWide { .. } => format!("keep to {MAX_SIDE} cells a row"),
            Self::Ragged { expected, .. } => {
                format!("give every row {expected} cells, with `.` for a free one")
            }
            Self::UnknownCell {
                found: crate::text::UNDECODED,
                ..
            } => "save the file as UTF-8".into(),
            Self::UnknownCell { .. } => {
                let signs = PIECES.iter().filter_map(|row| row.sign);
                let mut signs = Vec::from_iter(signs.map(|sign| format!("`{sign}`")));
                let (last, others) = (signs.pop().unwrap_or_default(), signs.join(", "));
                format!("write `.` or `0` (free), `1` to `9`, an ASCII letter, {others} or {last}")
            }
            Self::LetterO { .. } => {
                "write `0` or `.` for a free cell, or give the vehicle another letter".into()
            }
            Self::CutShort { length, .. } => format!(
                "write the digit in each of its cells: `{}`",
                length.to_string().repeat(length)
            ),
            Self::NotRectangle { .. } => {
                "fill the rectangle, or give neighbouring vehicles different letters".into()
            }
            Self::Gauge(_) => "write 1 for single track or 2 for double track".into(),
            Self::GaugeTooWide { .. } => "lower the gauge, or add columns".into(),
            Self::CostKey(_) => {
                "draw the vehicle with an ASCII letter other than O, and use that as the key".into()
            }
            Self::StepCost { .. } => {
                format!("write 1 to {MAX_STEP_COST}, or use `#` for what never moves")
            }
            Self::NoRoom(_) => "put it on free cells".into(),
            Self::Misshapen(_) => "make it a lettered vehicle".into(),
            Self::OutOfLetters => "use fewer different step costs".into(),
        }
    }
}
