//! The figures that all boards share.

use bevy::prelude::*;

use super::figure::{Figure, group, sprite};
use crate::game::art::{Fit, Picture};
use crate::game::ui::{INK, SHADOW, Viewport};
use crate::scene::Bounds;

/// So many cells, from a row and a column.
pub fn cells(row: usize, column: usize, height: usize, width: usize) -> Rect {
    Bounds::cells(row, column, height, width).into()
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}

/// A drawing that covers the window, for [`Depth::Landscape`](super::Depth).
pub fn backdrop(picture: impl Into<Picture>, viewport: &Viewport) -> Figure {
    let window = Rect::from_corners(Vec2::ZERO, viewport.size);
    sprite(picture.into().fitted(Fit::Cover), window)
}

/// The picture behind the title and its like.
pub fn key_art(viewport: Res<Viewport>) -> Figure {
    backdrop("title", &viewport)
}

/// SVG of a white shape, in the units of `place`.
fn shape(content: String, colour: Color, place: Rect) -> Figure {
    let Vec2 { x, y } = place.size();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x:.3} {y:.3}" fill="#fff">{content}</svg>"##
    );
    sprite(Picture::from_markup(svg), place).tinted(colour)
}

/// A rectangle with round corners.
pub fn plate(colour: Color, place: Rect, radius: f32) -> Figure {
    let content = format!(r#"<rect width="100%" height="100%" rx="{radius:.3}"/>"#);
    shape(content, colour, place)
}

/// A line just inside a rectangle with round corners.
pub fn outline(colour: Color, place: Rect, radius: f32, thickness: f32) -> Figure {
    let (inset, Vec2 { x, y }) = (thickness / 2.0, place.size() - thickness);
    let content = format!(
        r##"<rect x="{inset:.3}" y="{inset:.3}" width="{x:.3}" height="{y:.3}" rx="{radius:.3}"
            fill="none" stroke="#fff" stroke-width="{thickness:.3}"/>"##
    );
    shape(content, colour, place)
}

/// A frame around some cells.
pub fn ring(colour: Color, place: Rect) -> Figure {
    outline(colour, place, 0.17, 0.06)
}

/// A round mark with an icon on it.
pub fn disc(colour: Color, place: Rect, symbol: &str) -> Figure {
    let side = place.width();
    let around = |centre, share| square(centre, side * share);
    group()
        .at(place.center())
        .child(plate(
            SHADOW,
            around(Vec2::new(0.02, 0.06) * side, 1.0),
            side / 2.0,
        ))
        .child(plate(colour, around(Vec2::ZERO, 1.0), side / 2.0))
        .child(sprite(format!("icons/{symbol}"), around(Vec2::ZERO, 0.62)).tinted(INK))
}

/// The keyboard's cursor: a cell's four corners.
pub fn brackets(cell: Rect) -> Figure {
    sprite("marks/cursor", cell)
}
