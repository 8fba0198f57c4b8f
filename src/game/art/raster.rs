//! From a picture to pixels.

use bevy::math::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::picture::{Drawing, Fit, Picture};
use crate::draw::svg_of;
use crate::scene::Art;

/// Rows of RGBA pixels, not premultiplied.
pub fn rasterise(picture: &Picture, size: UVec2) -> Option<Vec<u8>> {
    let svg = match &picture.drawing {
        Drawing::Own(own) => return own.rasterise(size.x, size.y).map(straight_pixels),
        Drawing::Markup(svg) => svg.clone(),
        Drawing::Named(name) => svg_of(&Art {
            name: name.clone(),
            paint: picture.paint,
            cells: match picture.fit {
                Fit::Cells(columns, rows) => Some(UVec2::new(columns, rows)),
                _ => None,
            },
            mirrored: picture.mirrored,
            shadow: picture.shadow,
        })?,
    };
    let tree = Tree::from_str(&svg, &Options::default()).ok()?;
    let units = Vec2::new(tree.size().width(), tree.size().height());
    let mut scale = size.as_vec2() / units;
    if picture.fit == Fit::Cover {
        scale = Vec2::splat(scale.max_element());
    }
    let margin = (size.as_vec2() - units * scale) / 2.0;
    let transform = Transform::from_row(scale.x, 0.0, 0.0, scale.y, margin.x, margin.y);
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Some(straight_pixels(pixmap))
}

/// Without the premultiplication by alpha.
fn straight_pixels(pixmap: Pixmap) -> Vec<u8> {
    let mut pixels = pixmap.take();
    for pixel in pixels.as_chunks_mut::<4>().0 {
        let alpha = u32::from(pixel[3]);
        if alpha != 0 && alpha != 255 {
            for channel in &mut pixel[..3] {
                *channel = (u32::from(*channel) * 255 / alpha) as u8;
            }
        }
    }
    pixels
}
