//! From a picture to pixels.

use bevy::asset::RenderAssetUsages;
use bevy::image::Image;
use bevy::math::{UVec2, Vec2};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::picture::{Drawing, Fit, Picture};
use crate::draw::svg_of;
use crate::pack::Pictures;
use crate::scene::Art;

/// Rows of RGBA pixels, not premultiplied.
pub fn rasterise(picture: &Picture, size: UVec2, pictures: &Pictures) -> Option<Vec<u8>> {
    let cells = match picture.fit {
        Fit::Cells(columns, rows) => Some(UVec2::new(columns, rows)),
        _ => None,
    };
    let is_plain = cells.is_none() && !picture.mirrored && !picture.shadow;
    if let Some(own) = picture
        .own()
        .and_then(|own| pictures.get(own))
        .filter(|_| is_plain)
    {
        let pixels = match picture.fit {
            Fit::Cover => own.rasterise(size.x, size.y),
            _ => own.stretched(size.into(), picture.paint),
        };
        return pixels.map(straight_pixels);
    }
    let svg = match &picture.drawing {
        Drawing::Markup(svg) => svg.clone(),
        Drawing::Named(name) | Drawing::Own(_, name) => {
            let art = Art {
                name: name.clone(),
                // Left out, it lets the stand-in's own file serve.
                own: picture
                    .own()
                    .filter(|own| pictures.get(own).is_some())
                    .cloned(),
                paint: picture.paint,
                cells,
                mirrored: picture.mirrored,
                shadow: picture.shadow,
            };
            svg_of(&art, pictures, size.x as f32)?
        }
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

pub(super) fn image(pixels: Vec<u8>, size: UVec2) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let usage = RenderAssetUsages::RENDER_WORLD;
    Image::new(extent, TextureDimension::D2, pixels, format, usage)
}
