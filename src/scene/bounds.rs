//! A rectangle.

use glam::{Vec2, vec2};

use crate::railway::Area;

const LARGEST_CELL: f32 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Bounds {
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { centre, size }
    }

    pub fn between(one: Vec2, other: Vec2) -> Self {
        Self::around(one.midpoint(other), (other - one).abs())
    }

    pub fn from_corner(corner: Vec2, size: Vec2) -> Self {
        Self::around(corner + size / 2.0, size)
    }

    /// So many cells, from a row and a column.
    pub fn cells(row: usize, column: usize, height: usize, width: usize) -> Self {
        let corner = vec2(column as f32, row as f32);
        Self::from_corner(corner, vec2(width as f32, height as f32))
    }

    pub fn min(self) -> Vec2 {
        self.centre - self.size / 2.0
    }

    pub fn max(self) -> Vec2 {
        self.centre + self.size / 2.0
    }

    /// With so much more on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre, self.size + 2.0 * margin)
    }

    /// The side of a cell, in the interface's units, at which all of it fits `room`.
    pub fn cell_in(self, room: Vec2) -> f32 {
        // A hair to spare, so that rounding cannot cost every cell a pixel.
        let cell = (room / self.size + 0.001).min_element();
        cell.clamp(2.0, LARGEST_CELL)
    }

    pub fn including(self, point: Vec2) -> Self {
        Self::between(self.min().min(point), self.max().max(point))
    }

    pub fn overlaps(self, other: Self) -> bool {
        let gap = (self.centre - other.centre).abs() - (self.size + other.size) / 2.0;
        gap.max_element() < 0.0
    }
}

impl From<Area> for Bounds {
    fn from(area: Area) -> Self {
        Self::cells(area.row, area.column, area.height, area.width)
    }
}
