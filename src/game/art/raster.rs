//! From SVG to pixels: paint, fit, mirror and shadow.

use bevy::color::{Hsla, Luminance, Srgba};
use bevy::math::{UVec2, Vec2};
use resvg::tiny_skia::{FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Tree};

use super::picture::{Fit, Picture};

const CELL_UNITS: f32 = 100.0;

/// Rows of RGBA pixels, not premultiplied.
pub fn rasterise(svg: &[u8], picture: &Picture, size: UVec2) -> Option<Vec<u8>> {
    let options = Options {
        style_sheet: picture.paint.map(style_sheet),
        ..Options::default()
    };
    let tree = Tree::from_data(svg, &options).ok()?;
    let units = Vec2::new(tree.size().width(), tree.size().height());
    let stretch = size.as_vec2() / units;
    let mut cell = size.min_element();
    let mut pixmap = match picture.fit {
        Fit::Stretch => render(&tree, size, stretch)?,
        Fit::Cover => render(&tree, size, Vec2::splat(stretch.max_element()))?,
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
    let [_, red, green, blue] = paint.to_be_bytes();
    let body = Hsla::from(Srgba::rgb_u8(red, green, blue));
    let [body, dark, light, line] = [
        body,
        body.darker(0.12),
        body.lighter(0.1),
        body.darker(0.22),
    ]
    .map(|shade| Srgba::from(shade).to_hex());
    format!(
        ".paint{{fill:{body}}}.paint-dark{{fill:{dark}}}.paint-light{{fill:{light}}}.paint-line{{stroke:{line}}}"
    )
}

/// The drawing at `scale`, centred.
fn render(tree: &Tree, size: UVec2, scale: Vec2) -> Option<Pixmap> {
    let units = Vec2::new(tree.size().width(), tree.size().height());
    let margin = (size.as_vec2() - units * scale) / 2.0;
    let transform = Transform::from_row(scale.x, 0.0, 0.0, scale.y, margin.x, margin.y);
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    resvg::render(tree, transform, &mut pixmap.as_mut());
    Some(pixmap)
}

fn repeat_middle(whole: &Pixmap, drawn: UVec2, wanted: UVec2, cell: u32) -> Option<Pixmap> {
    let source = |at: u32, drawn: u32, wanted: u32| match at {
        _ if at + 1 == wanted => drawn - 1,
        _ => at.min(drawn / 2),
    };
    let mut pixmap = Pixmap::new(wanted.x * cell, wanted.y * cell)?;
    let pixel = |cells: u32| (cells * cell) as i32;
    for row in 0..wanted.y {
        for column in 0..wanted.x {
            let left = pixel(source(column, drawn.x, wanted.x));
            let top = pixel(source(row, drawn.y, wanted.y));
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
    for reach in [0.02, 0.035, 0.05] {
        let offset = cell * reach;
        stamp(&mut pixmap, &shade, offset as i32, (offset * 1.4) as i32);
    }
    stamp(&mut pixmap, body, 0, 0);
    Some(pixmap)
}

fn stamp(onto: &mut Pixmap, part: &Pixmap, x: i32, y: i32) {
    let paint = PixmapPaint::default();
    onto.draw_pixmap(x, y, part.as_ref(), &paint, Transform::identity(), None);
}
