//! Where a board's cells lie in the window.

use bevy::prelude::*;

use super::Viewport;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub origin: Vec2,
    /// A cell's side: a whole number of pixels, so that tiles meet and sprites are shared.
    pub cell: f32,
    pub rows: usize,
    pub columns: usize,
}

const LARGEST_CELL: f32 = 132.0;

impl Grid {
    /// The largest such grid, centred in `area`.
    pub fn fit(area: Rect, rows: usize, columns: usize, viewport: &Viewport) -> Self {
        let cells = Vec2::new(columns as f32, rows as f32);
        let cell = viewport.snap((area.size() / cells).min_element().clamp(2.0, LARGEST_CELL));
        let origin = (area.center() - cells * cell / 2.0).map(|length| viewport.snap(length));
        Self {
            origin,
            cell,
            rows,
            columns,
        }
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
