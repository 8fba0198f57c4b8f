//! A drawing, and how it is to be shown.

use bevy::prelude::*;

use crate::pack::OwnPicture;
use crate::scene::Art;

/// A drawing on an interface node or a sprite.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[require(PixelSize)]
pub struct Picture {
    pub drawing: Drawing,
    pub fit: Fit,
    /// The colour, as `0xRRGGBB`, of the parts whose class is `paint`.
    pub paint: Option<u32>,
    pub mirrored: bool,
    pub shadow: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Drawing {
    /// Its path under `assets/art/` without the extension, such as `icons/star`.
    Named(String),
    /// SVG that the game has put together itself.
    Markup(String),
    /// A designer's picture, and the name of the drawing that stands in if it cannot be shown.
    Own(OwnPicture, String),
}

impl Default for Drawing {
    fn default() -> Self {
        Self::Named(String::new())
    }
}

/// How large a [`Picture`] is on screen. Whoever lays it out keeps this true.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct PixelSize(pub UVec2);

impl PixelSize {
    /// A phone's largest texture. A larger picture, such as the edge of a board seen from close by, is stretched.
    const MOST: f32 = 4096.0;

    pub fn of(shown: Vec2) -> Self {
        let size = shown * (Self::MOST / shown.max_element()).min(1.0);
        Self(size.round().as_uvec2())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Fit {
    #[default]
    Stretch,
    /// Fills the node and keeps its shape, losing its edges.
    Cover,
    /// Drawn on cells of 100 units; its middle ones repeat to make this many columns and rows.
    Cells(u32, u32),
}

impl Picture {
    pub fn new(name: impl Into<String>) -> Self {
        let drawing = Drawing::Named(name.into());
        Self {
            drawing,
            ..default()
        }
    }

    pub fn from_markup(svg: String) -> Self {
        let drawing = Drawing::Markup(svg);
        Self {
            drawing,
            ..default()
        }
    }

    pub fn own(&self) -> Option<&OwnPicture> {
        match &self.drawing {
            Drawing::Own(own, _) => Some(own),
            _ => None,
        }
    }

    pub fn fitted(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }
}

impl From<&str> for Picture {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl From<String> for Picture {
    fn from(name: String) -> Self {
        Self::new(name)
    }
}

impl From<Art> for Picture {
    fn from(art: Art) -> Self {
        Self {
            fit: (art.cells).map_or(Fit::Stretch, |cells| Fit::Cells(cells.x, cells.y)),
            paint: art.paint,
            mirrored: art.mirrored,
            shadow: art.shadow,
            drawing: match art.own {
                Some(own) => Drawing::Own(own, art.name),
                None => Drawing::Named(art.name),
            },
        }
    }
}

/// Where [`PixelSize`]s are read, in `PostUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rasterising;
