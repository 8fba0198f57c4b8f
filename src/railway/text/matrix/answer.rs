//! What solving a railway board comes to.

use std::fmt;

use crate::railway::{Board, Column, Solution};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The cost of a large matrix outgrows `Energy`.
    Cheapest {
        minimum: u64,
        columns: Vec<Column>,
    },
    /// These rows have no free cell.
    FullRows(Vec<usize>),
    NoSolution,
    GaveUp,
}

impl Answer {
    pub fn of(board: &Board, solution: &Solution) -> Self {
        let full_rows = board.full_rows();
        match solution.minimum() {
            Some(minimum) => Self::Cheapest {
                minimum: minimum.0.into(),
                columns: solution.best(board),
            },
            None if solution.gave_up() => Self::GaveUp,
            // A station's row may be full: a wagon can leave it, and a train need not cross it.
            None if full_rows.is_empty() || board.is_station() => Self::NoSolution,
            None => Self::FullRows(full_rows),
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self, Self::Cheapest { .. })
    }
}

/// One line, or one for each full row.
impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cheapest { minimum, columns } => {
                write!(formatter, "{minimum}")?;
                (columns.iter()).try_for_each(|column| write!(formatter, " {column}"))
            }
            Self::FullRows(rows) => {
                let line = |row| format!("Invalid row {}", row + 1);
                formatter.write_str(&Vec::from_iter(rows.iter().map(line)).join("\n"))
            }
            Self::NoSolution => formatter.write_str("No solution"),
            Self::GaveUp => formatter.write_str(
                "Gave up: the station takes more than the solver's fixed amount of work",
            ),
        }
    }
}
