//! From SVG to pixels: paint, fit, mirror and shadow.

use bevy::math::{Rect, UVec2, Vec2};
use resvg::tiny_skia::{FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Node, Options, Tree};

use super::picture::{Fit, Picture};
use crate::scene::{CELL_UNITS, SHADOW_FALL, repeated_cell, shades};

/// Rows of RGBA pixels, not premultiplied.
pub fn rasterise(svg: &[u8], picture: &Picture, size: UVec2) -> Option<Vec<u8>> {
    let options = Options {
        style_sheet: picture.paint.map(style_sheet),
        ..Options::default()
    };
    let tree = Tree::from_data(svg, &options).ok()?;
    let units = Vec2::new(tree.size().width(), tree.size().height());
    let mut cell = size.min_element();
    let mut pixmap = match picture.fit {
        Fit::Stretch => render(&tree, size, size.as_vec2() / units)?,
        Fit::Cover => cover(&tree, size, &picture.clearings)?,
        Fit::Cells(columns, rows) => {
            cell = size.x.div_ceil(columns);
            let drawn = (units / CELL_UNITS).round().as_uvec2();
            let whole = render(&tree, drawn * cell, Vec2::splat(cell as f32 / CELL_UNITS))?;
            repeat_middle(&whole, drawn, UVec2::new(columns, rows), cell)?
        }
    };
    if pixmap.width() != size.x || pixmap.height() != size.y || picture.mirrored {
        pixmap = resample(&pixmap, size, picture.mirrored)?;
    }
    if picture.shadow {
        pixmap = with_shadow(&pixmap, cell as f32)?;
    }
    Some(straight_pixels(pixmap))
}

/// Without the premultiplication by alpha.
pub fn straight_pixels(pixmap: Pixmap) -> Vec<u8> {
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

fn style_sheet(paint: u32) -> String {
    let rules = shades(paint).map(|(class, style)| format!(".{class}{{{style}}}"));
    rules.concat()
}

/// A group up to this wide is a thing on the land, such as a tree or a ship, and not the land itself.
const WIDEST_PROP: f32 = 260.0;

/// A group's absolute bounds will not do, since they count the transform of a `<use>` twice.
fn prop_place(node: &Node) -> Option<Rect> {
    let Node::Group(group) = node else {
        return None;
    };
    let bounds = group.bounding_box().transform(group.transform())?;
    let place = Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
    (place.width() <= WIDEST_PROP).then_some(place)
}

/// Centred, and without the things that stand in a clearing.
fn cover(tree: &Tree, size: UVec2, clearings: &[[i32; 4]]) -> Option<Pixmap> {
    let units = Vec2::new(tree.size().width(), tree.size().height());
    let scale = (size.as_vec2() / units).max_element();
    let margin = (size.as_vec2() - units * scale) / 2.0;
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, margin.x, margin.y);
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    if clearings.is_empty() {
        resvg::render(tree, transform, &mut pixmap.as_mut());
        return Some(pixmap);
    }
    let in_units =
        |x: i32, y: i32| (Vec2::new(x as f32, y as f32) * size.as_vec2() / 1000.0 - margin) / scale;
    let clearings = Vec::from_iter(clearings.iter().map(|&[left, top, right, bottom]| {
        Rect::from_corners(in_units(left, top), in_units(right, bottom))
    }));
    for node in tree.root().children() {
        let Some(bounds) = node.abs_layer_bounding_box() else {
            continue;
        };
        let is_in_the_way = prop_place(node).is_some_and(|place| {
            (clearings.iter()).any(|clearing| !clearing.intersect(place).is_empty())
        });
        if !is_in_the_way {
            // On its own, a node is drawn from its corner.
            let transform = transform.pre_translate(bounds.x(), bounds.y());
            resvg::render_node(node, transform, &mut pixmap.as_mut());
        }
    }
    Some(pixmap)
}

fn render(tree: &Tree, size: UVec2, scale: Vec2) -> Option<Pixmap> {
    let transform = Transform::from_scale(scale.x, scale.y);
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    resvg::render(tree, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

fn repeat_middle(whole: &Pixmap, drawn: UVec2, wanted: UVec2, cell: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(wanted.x * cell, wanted.y * cell)?;
    let pixel = |cells: u32| (cells * cell) as i32;
    for row in 0..wanted.y {
        for column in 0..wanted.x {
            let left = pixel(repeated_cell(column, drawn.x, wanted.x));
            let top = pixel(repeated_cell(row, drawn.y, wanted.y));
            let part = whole.clone_rect(IntRect::from_xywh(left, top, cell, cell)?)?;
            stamp(&mut pixmap, &part, pixel(column), pixel(row));
        }
    }
    Some(pixmap)
}

fn resample(source: &Pixmap, size: UVec2, mirrored: bool) -> Option<Pixmap> {
    let scale = size.as_vec2() / Vec2::new(source.width() as f32, source.height() as f32);
    let transform = match mirrored {
        true => Transform::from_row(-scale.x, 0.0, 0.0, scale.y, size.x as f32, 0.0),
        false => Transform::from_scale(scale.x, scale.y),
    };
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
    Some(pixmap)
}

/// Added after mirroring, so that the light always comes from the top left.
fn with_shadow(body: &Pixmap, cell: f32) -> Option<Pixmap> {
    let mut shade = body.clone();
    for pixel in shade.data_mut().as_chunks_mut::<4>().0 {
        *pixel = [0, 0, 0, pixel[3] / 6];
    }
    let mut pixmap = Pixmap::new(body.width(), body.height())?;
    for reach in [0.57, 1.0, 1.43] {
        let offset = (SHADOW_FALL * cell * reach).as_ivec2();
        stamp(&mut pixmap, &shade, offset.x, offset.y);
    }
    stamp(&mut pixmap, body, 0, 0);
    Some(pixmap)
}

fn stamp(onto: &mut Pixmap, part: &Pixmap, x: i32, y: i32) {
    let paint = PixmapPaint::default();
    onto.draw_pixmap(x, y, part.as_ref(), &paint, Transform::identity(), None);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::data::ASSETS;

    #[test]
    fn every_part_of_a_landscape_can_be_drawn_on_its_own() {
        for file in ASSETS.get_dir("art/landscapes").unwrap().files() {
            let tree = Tree::from_data(file.contents(), &Options::default()).unwrap();
            let mut parts = tree.root().children().iter();
            let flat = parts.position(|part| part.abs_layer_bounding_box().is_none());
            assert_eq!(
                flat,
                None,
                "{:?} has a line to slant by a hair",
                file.path()
            );
        }
    }

    #[test]
    fn a_clearing_loses_its_props_and_keeps_its_land() {
        let svg = br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 100">
            <defs><rect id="tree" width="100" height="100" fill="#0f0"/></defs>
            <rect width="400" height="100" fill="#f00"/><use href="#tree"/><use href="#tree" transform="translate(100)"/>
            <use href="#tree" x="300"/></svg>"##;
        let picture = Picture {
            clearings: vec![[0, 0, 400, 1000]],
            ..Picture::default().fitted(Fit::Cover)
        };
        let pixels = rasterise(svg, &picture, UVec2::new(4, 1)).unwrap();
        let (red, green) = ([255, 0, 0, 255], [0, 255, 0, 255]);
        assert_eq!(pixels, [red, red, red, green].concat());
    }
}
