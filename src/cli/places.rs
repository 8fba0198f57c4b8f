//! Places on a board as JSON has them, counted from 1.

use serde::Serialize;

use crate::railway::{Cell, Column};

/// A piece's top left cell.
#[derive(Serialize)]
pub struct Corner {
    row: usize,
    column: usize,
}

impl From<Cell> for Corner {
    fn from(Cell { row, column }: Cell) -> Self {
        Self {
            row: row + 1,
            column: column + 1,
        }
    }
}

pub fn from_one(columns: &[Column]) -> Vec<usize> {
    columns.iter().map(|column| column.0 + 1).collect()
}
