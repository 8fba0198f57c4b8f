//! A drawing, and how it is painted, repeated and shadowed. docs/art.md describes the drawings.

use crate::pack::{Country, Drawing, OwnPicture, Part};
use glam::UVec2;

/// The side of a cell, in the drawings' units.
pub const CELL_UNITS: f32 = 100.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    /// Its path under `assets/art/`, without the extension.
    pub name: String,
    /// A designer's picture, which takes its place if it can be shown.
    pub own: Option<OwnPicture>,
    /// The colour, as `0xRRGGBB`, that its painted parts take their shades from.
    pub paint: Option<u32>,
    /// Its middle cells repeat to make this many columns and rows.
    pub cells: Option<UVec2>,
    pub mirrored: bool,
    pub shadow: bool,
}

impl Art {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self {
            name,
            ..Self::default()
        }
    }

    /// `index` goes round the part's list.
    pub fn of(country: &Country, part: Part, index: usize) -> Self {
        let Drawing { name, own, paint } = country.drawing(part, index);
        Self {
            own,
            ..Self::new(name).painted(paint)
        }
    }

    pub fn painted(self, paint: impl Into<Option<u32>>) -> Self {
        let paint = paint.into();
        Self { paint, ..self }
    }

    pub fn repeated(self, columns: usize, rows: usize) -> Self {
        let cells = Some(UVec2::new(columns as u32, rows as u32));
        Self { cells, ..self }
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    pub fn shadowed(self) -> Self {
        let shadow = true;
        Self { shadow, ..self }
    }
}
