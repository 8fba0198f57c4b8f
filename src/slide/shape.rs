//! Rows and columns, and the cells beside each other.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::step::Step;

/// The grid alone. Its cells are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Shape {
    pub(super) height: usize,
    pub(super) width: usize,
}

impl Shape {
    pub const fn square(side: usize) -> Self {
        Self {
            height: side,
            width: side,
        }
    }

    pub(super) fn cells(self) -> usize {
        self.height * self.width
    }

    pub(super) fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    pub(super) fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The steps that stay on the grid, each with the cell that it leads to.
    pub(super) fn exits(self, cell: usize) -> impl Iterator<Item = (Step, usize)> {
        let exit = move |step| Some((step, self.beside(cell, step)?));
        Step::ALL.into_iter().filter_map(exit)
    }

    pub(super) fn beside(self, cell: usize, step: Step) -> Option<usize> {
        let (row, column) = self.place(cell);
        match step {
            Step::Up => (row > 0).then(|| cell - self.width),
            Step::Down => (row + 1 < self.height).then(|| cell + self.width),
            Step::Left => (column > 0).then(|| cell - 1),
            Step::Right => (column + 1 < self.width).then(|| cell + 1),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.height, self.width)
    }
}
