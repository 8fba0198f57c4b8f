//! The scene's placed pictures as figures.

use bevy::prelude::*;

use super::figure::{Figure, group, numeral, patch, sprite};
use crate::game::ui::hex;
use crate::scene::{Bounds, Placed, Shape};

/// A part of the scene, as opposed to a mark or a light on it.
#[derive(Component)]
pub struct Scenic;

pub fn figures(pictures: impl IntoIterator<Item = Placed>) -> Figure {
    group().children(pictures.into_iter().map(figure))
}

pub fn figure(placed: Placed) -> Figure {
    let Bounds { centre, size } = placed.bounds;
    let seen = |colour| hex(colour).with_alpha(placed.opacity);
    let body = match placed.shape {
        Shape::Art(art) => {
            sprite(art, placed.bounds.into()).tinted(Color::WHITE.with_alpha(placed.opacity))
        }
        Shape::Patch(colour) => patch(seen(colour), placed.bounds.into()),
        Shape::Label(text, colour) => numeral(text, centre, size.y, seen(colour)),
    };
    (body.at(centre).turned(placed.angle).lifted(placed.lift))
        .with(Scenic)
        .children(placed.parts.into_iter().map(figure))
}

impl From<Bounds> for Rect {
    fn from(bounds: Bounds) -> Self {
        Self::from_center_size(bounds.centre, bounds.size)
    }
}
