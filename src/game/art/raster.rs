//! From a picture to pixels.

use bevy::math::{Rect, UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Tree};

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
    let pixmap = match picture.fit {
        Fit::Cover => cover(&tree, size, &picture.clearings),
        _ => render(&tree, size, size.as_vec2() / units),
    };
    pixmap.map(straight_pixels)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::ASSETS;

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
        let svg = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 100">
            <defs><rect id="tree" width="100" height="100" fill="#0f0"/></defs>
            <rect width="400" height="100" fill="#f00"/><use href="#tree"/><use href="#tree" transform="translate(100)"/>
            <use href="#tree" x="300"/></svg>"##;
        let picture = Picture {
            clearings: vec![[0, 0, 400, 1000]],
            ..Picture::from_markup(svg.into()).fitted(Fit::Cover)
        };
        let pixels = rasterise(&picture, UVec2::new(4, 1)).unwrap();
        let (red, green) = ([255, 0, 0, 255], [0, 255, 0, 255]);
        assert_eq!(pixels, [red, red, red, green].concat());
    }
}
