//! Cards laid out as one picture, and that picture as SVG or PNG.

use std::io;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::canvas::{Canvas, Point, SAND};
use super::card::{self, Card};

/// More would make a picture that nothing opens.
pub const MAX_CARDS: usize = 500;

/// In pixels, as are all sizes here.
const SMALL_VIEW: Point = (480.0, 400.0);
const GAP: f32 = 24.0;
const HEADER: f32 = 88.0;
/// A larger PNG is scaled down to this many pixels.
const MOST_PIXELS: f32 = 32e6;

pub struct Sheet {
    title: String,
    size: Point,
    /// Drawn in order. A PNG is made a layer at a time, so that memory does not grow with the pack.
    layers: Vec<Canvas>,
}

impl Sheet {
    /// One level, as large as its board needs.
    pub fn single(card: Card) -> Self {
        let (width, height) = card.scene.size;
        let scale = (1800.0 / width.max(height)).min(0.8);
        let scale = if width > 2000.0 {
            scale.min(0.4)
        } else {
            scale
        };
        let height = (height * scale).ceil().max(480.0);
        let view = ((width * scale).max(height * 1.25).ceil(), height);
        let size = (view.0, view.1 + card.caption_height(view.0));
        let mut canvas = Canvas::default();
        card.draw(&mut canvas, view, size.1);
        Self {
            title: card.name,
            size,
            layers: vec![canvas],
        }
    }

    /// Numbered levels in rows, under a title.
    pub fn contact(title: &str, mut cards: Vec<Card>) -> Self {
        for (index, card) in cards.iter_mut().enumerate() {
            card.name = format!("{}. {}", index + 1, card.name);
        }
        let columns = ((cards.len() as f32).sqrt().ceil() as usize).max(1);
        let width = GAP + columns as f32 * (SMALL_VIEW.0 + GAP);
        let (mut layers, mut top) = (Vec::new(), HEADER);
        for row in cards.chunks(columns) {
            let captions = row.iter().map(|card| card.caption_height(SMALL_VIEW.0));
            let height = SMALL_VIEW.1 + captions.fold(0.0, f32::max);
            for (column, card) in row.iter().enumerate() {
                let left = GAP + column as f32 * (SMALL_VIEW.0 + GAP);
                let mut canvas = Canvas::default();
                canvas.transformed(format_args!("translate({left} {top})"), |canvas| {
                    canvas.shadow((-1.0, -2.0), (SMALL_VIEW.0 - 2.0, height - 3.0), 4.0);
                    card.draw(canvas, SMALL_VIEW, height);
                });
                layers.push(canvas);
            }
            top += height + GAP;
        }
        let mut ground = Canvas::default();
        ground.rectangle((0.0, 0.0), (width, top), 0.0, SAND);
        card::heading(&mut ground, (GAP, 58.0), width - 2.0 * GAP, 36.0, title);
        layers.insert(0, ground);
        Self {
            title: title.into(),
            size: (width, top),
            layers,
        }
    }

    pub fn to_svg(&self) -> String {
        let mut whole = Canvas::default();
        for layer in &self.layers {
            whole.append(layer);
        }
        whole.to_svg(self.size, &self.title)
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut options = Options::default();
        for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
            options.fontdb_mut().load_font_data(font.into());
        }
        let (width, height) = self.size;
        let scale = (MOST_PIXELS / (width * height)).sqrt().min(1.0);
        let pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32);
        let mut pixmap = pixmap.ok_or_else(|| io::Error::other("the picture is too large"))?;
        for layer in &self.layers {
            let tree = Tree::from_str(&layer.to_svg(self.size, ""), &options);
            let (tree, scaled) = (
                tree.map_err(io::Error::other)?,
                Transform::from_scale(scale, scale),
            );
            resvg::render(&tree, scaled, &mut pixmap.as_mut());
        }
        pixmap.encode_png().map_err(io::Error::other)
    }
}
