//! Where a board's cells lie in the window.

use bevy::prelude::*;

/// As a resource, that of the board on screen.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub origin: Vec2,
    /// A cell's side: a whole number of pixels, so that tiles meet and sprites are shared.
    pub cell: f32,
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    /// The largest that fits a node of this size, for a small picture of a board.
    pub fn within(size: Vec2, rows: usize, columns: usize) -> Self {
        let cell = (size / Vec2::new(columns as f32, rows as f32)).min_element();
        Self {
            origin: Vec2::ZERO,
            cell,
            rows,
            columns,
        }
    }

    /// Where cells lie in the window.
    pub fn place(&self, cells: Rect) -> Rect {
        Rect::from_corners(self.in_window(cells.min), self.in_window(cells.max))
    }

    pub fn bounds(&self) -> Rect {
        self.span(0, 0, self.rows, self.columns)
    }

    pub fn square(&self, row: usize, column: usize) -> Rect {
        self.span(row, column, 1, 1)
    }

    pub fn span(&self, row: usize, column: usize, height: usize, width: usize) -> Rect {
        let min = self.origin + Vec2::new(column as f32, row as f32) * self.cell;
        Rect::from_corners(
            min,
            min + Vec2::new(width as f32, height as f32) * self.cell,
        )
    }

    /// Where a point that is given in cells lies in the window.
    pub fn in_window(&self, cells: Vec2) -> Vec2 {
        self.origin + cells * self.cell
    }

    /// A point in cells from the top left corner, on the board or not.
    pub fn in_cells(&self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.cell
    }

    /// The row and column under a point.
    pub fn locate(&self, point: Vec2) -> Option<(usize, usize)> {
        let at = self.in_cells(point);
        let (row, column) = (at.y as usize, at.x as usize);
        (at.min_element() >= 0.0 && row < self.rows && column < self.columns)
            .then_some((row, column))
    }
}
