//! One picture in its place, and a whole scene of them.

use glam::Vec2;

use super::art::Art;
use super::bounds::Bounds;

pub const INK: u32 = 0x22303c;

/// Colours are `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Art(Art),
    /// A rectangle of one colour.
    Patch(u32),
    /// A few bold characters, in type as high as their bounds.
    Label(String, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub shape: Shape,
    pub bounds: Bounds,
    /// Clockwise around its centre, in degrees.
    pub angle: f32,
    pub opacity: f32,
    /// It lies over all of its layer that is lifted less, and over what comes before it.
    pub lift: u8,
    /// They move with it, and are placed from its centre.
    pub parts: Vec<Placed>,
}

impl Placed {
    pub fn new(shape: Shape, bounds: Bounds) -> Self {
        Self {
            shape,
            bounds,
            angle: 0.0,
            opacity: 1.0,
            lift: 0,
            parts: Vec::new(),
        }
    }

    pub fn label(text: impl ToString, centre: Vec2, size: f32, colour: u32) -> Self {
        let bounds = Bounds::around(centre, Vec2::splat(size));
        Self::new(Shape::Label(text.to_string(), colour), bounds)
    }

    pub fn moved_to(mut self, centre: Vec2) -> Self {
        self.bounds.centre = centre;
        self
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn lifted(self, lift: u8) -> Self {
        Self { lift, ..self }
    }

    pub fn with(mut self, parts: impl IntoIterator<Item = Self>) -> Self {
        self.parts.extend(parts);
        self
    }
}

impl Art {
    pub fn at(self, bounds: Bounds) -> Placed {
        Placed::new(Shape::Art(self), bounds)
    }
}

/// A number on a dark disc.
pub fn badge(number: impl ToString, centre: Vec2) -> Placed {
    let number = Placed::label(number, Vec2::ZERO, 0.25, 0xffffff);
    let disc = Art::new("marks/badge").at(Bounds::around(centre, Vec2::splat(0.4)));
    disc.lifted(1).with([number.lifted(1)])
}

/// A position with nothing in motion, in layers from the back.
pub struct Scene {
    /// What must be in view.
    pub shown: Bounds,
    pub ground: Vec<Placed>,
    pub track: Vec<Placed>,
    pub pieces: Vec<Placed>,
    pub trains: Vec<Placed>,
}

impl Scene {
    pub fn new(shown: Bounds, ground: Vec<Placed>, pieces: Vec<Placed>) -> Self {
        Self {
            shown,
            ground,
            track: Vec::new(),
            pieces,
            trains: Vec::new(),
        }
    }

    pub fn back_to_front(&self) -> impl Iterator<Item = &Placed> {
        let layers = [&self.ground, &self.track, &self.pieces, &self.trains];
        layers.into_iter().flat_map(|layer| {
            let mut layer = Vec::from_iter(layer);
            layer.sort_by_key(|placed| placed.lift);
            layer
        })
    }
}
