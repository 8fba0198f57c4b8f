//! Cards laid out as one picture, and that picture as SVG, PNG or GIF.

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Tree};

use super::canvas::{Canvas, Point, SAND};
use super::card::{self, Card};
use super::clip::Screen;
use super::film::Film;
use crate::pack::{Painting, Pictures};
use crate::scene::CELL_UNITS;

/// More would make a picture that nothing opens.
pub const MAX_CARDS: usize = 500;

/// In pixels, as are all sizes here.
const SMALL_VIEW: Point = (480.0, 400.0);
const CLIP: Point = (720.0, 560.0);
const GAP: f32 = 24.0;
const HEADER: f32 = 88.0;
/// A larger PNG is scaled down to this many pixels.
const MOST_PIXELS: f32 = 32e6;
/// In an SVG, a designer's pictures stay sharp when it is enlarged so much.
const ZOOM: f32 = 2.0;

pub struct Sheet {
    title: String,
    size: Point,
    /// The size of each card's part above its name.
    view: Point,
    ground: Canvas,
    slots: Vec<Slot>,
    pictures: Pictures,
}

struct Slot {
    card: Card,
    corner: Point,
    height: f32,
}

impl Sheet {
    /// One level, as large as its board needs.
    pub fn single(card: Card) -> Self {
        let longest = card.panel.shown.size.max_element() * CELL_UNITS;
        Self::scaled(card, (1200.0 / longest).clamp(0.4, 0.8), 480.0)
    }

    /// One level, small enough to post.
    pub fn small(card: Card) -> Self {
        let (width, height) = (card.panel.shown.size * CELL_UNITS).into();
        Self::scaled(card, (CLIP.0 / width).min(CLIP.1 / height).min(0.8), 360.0)
    }

    fn scaled(card: Card, scale: f32, least_height: f32) -> Self {
        let (width, height) = (card.panel.shown.size * CELL_UNITS).into();
        let height = (height * scale).ceil().max(least_height);
        let view = ((width * scale).max(height * 1.25).ceil(), height);
        let height = view.1 + card.caption_height(view.0);
        let corner = (0.0, 0.0);
        Self {
            title: card.name.clone(),
            size: (view.0, height),
            view,
            ground: Canvas::default(),
            slots: vec![Slot {
                card,
                corner,
                height,
            }],
            pictures: Pictures::default(),
        }
    }

    /// Numbered levels in rows, under a title.
    pub fn contact(title: &str, mut cards: Vec<Card>) -> Self {
        let columns = ((cards.len() as f32).sqrt().ceil() as usize).max(1);
        let left = |column: usize| GAP + column as f32 * (SMALL_VIEW.0 + GAP);
        let (mut slots, mut top) = (Vec::new(), HEADER);
        while !cards.is_empty() {
            let row = Vec::from_iter(cards.drain(..columns.min(cards.len())));
            let captions = row.iter().map(|card| card.caption_height(SMALL_VIEW.0));
            let height = SMALL_VIEW.1 + captions.fold(0.0, f32::max);
            for (column, mut card) in row.into_iter().enumerate() {
                card.name = format!("{}. {}", slots.len() + 1, card.name);
                let corner = (left(column), top);
                slots.push(Slot {
                    card,
                    corner,
                    height,
                });
            }
            top += height + GAP;
        }
        let (size, mut ground) = ((left(columns), top), Canvas::default());
        ground.rectangle((0.0, 0.0), size, 0.0, SAND);
        card::heading(&mut ground, (GAP, 58.0), size.0 - 2.0 * GAP, 36.0, title);
        for slot in &slots {
            ground.shadow(slot.corner, (SMALL_VIEW.0 - 3.0, slot.height - 5.0), 4.0);
        }
        Self {
            title: title.into(),
            size,
            view: SMALL_VIEW,
            ground,
            slots,
            pictures: Pictures::default(),
        }
    }

    /// A pack's own pictures take the place of its theme's.
    pub fn with_pictures(self, pictures: Pictures) -> Self {
        Self { pictures, ..self }
    }

    fn landscape(&self) -> Option<&Painting> {
        (self.pictures).get(&self.slots.first()?.card.country.landscape()?)
    }

    fn landscape_pixels(&self, scale: f32) -> Option<Pixmap> {
        let [width, height] = [self.view.0, self.view.1].map(|side| (side * scale).ceil() as u32);
        self.landscape()?.rasterise(width, height)
    }

    fn draw_slot(&self, canvas: &mut Canvas, slot: &Slot) {
        let (left, top) = slot.corner;
        canvas.transformed(format_args!("translate({left} {top})"), |canvas| {
            if self.landscape().is_none() {
                slot.card.draw_landscape(canvas, self.view);
            }
            slot.card.draw(canvas, self.view, slot.height);
        });
    }

    pub fn to_svg(&self) -> io::Result<String> {
        let mut whole = Canvas::default();
        whole.append(&self.ground, 1.0);
        if let Some(pixels) = self.landscape_pixels(1.0) {
            let ((width, height), data) = (self.view, BASE64_STANDARD.encode(pixels.encode_png()?));
            whole.add(format_args!(
                r#"<defs><image id="landscape" width="{width}" height="{height}" xlink:href="data:image/png;base64,{data}"/></defs>"#
            ));
            for (x, y) in self.slots.iter().map(|slot| slot.corner) {
                whole.add(format_args!(
                    r##"<use xlink:href="#landscape" x="{x}" y="{y}"/>"##
                ));
            }
        }
        for slot in &self.slots {
            self.draw_slot(&mut whole, slot);
        }
        Ok(whole.to_svg(self.size, &self.title, &self.pictures, ZOOM))
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        Ok(self.pixels()?.encode_png()?)
    }

    /// The solution of a sheet's one level, in motion. A level that has none stands still.
    pub fn into_gif(mut self) -> io::Result<Vec<u8>> {
        let card = &mut self.slots[0].card;
        let (corner, cell) = card.fit(self.view);
        let mut film = card.panel.film.take().map(|film| film());
        if let Some(film) = &mut film {
            card.panel.canvas = std::mem::take(&mut film.backdrop);
        }
        let screen = Screen {
            backdrop: self.pixels()?,
            view: self.view.into(),
            corner,
            cell,
            options: with_fonts(),
            pictures: &self.pictures,
            definitions: Default::default(),
        };
        screen.show(&film.unwrap_or_else(|| Film {
            backdrop: Canvas::default(),
            seconds: 0.0,
            at: Box::new(|_| Vec::new()),
        }))
    }

    /// Made a card at a time, since the shapes of a whole pack would not fit in memory.
    fn pixels(&self) -> io::Result<Pixmap> {
        let options = with_fonts();
        let (width, height) = self.size;
        let scale = (MOST_PIXELS / (width * height)).sqrt().min(1.0);
        let pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32);
        let mut pixmap = pixmap.ok_or_else(|| io::Error::other("the picture is too large"))?;
        let render = |canvas: &Canvas, pixmap: &mut Pixmap| {
            let tree = Tree::from_str(
                &canvas.to_svg(self.size, "", &self.pictures, scale),
                &options,
            );
            let scaled = Transform::from_scale(scale, scale);
            tree.map(|tree| resvg::render(&tree, scaled, &mut pixmap.as_mut()))
                .map_err(io::Error::other)
        };
        render(&self.ground, &mut pixmap)?;
        let landscape = self.landscape_pixels(scale);
        for slot in &self.slots {
            if let Some(pixels) = &landscape {
                let [x, y] = [slot.corner.0, slot.corner.1].map(|at| (at * scale) as i32);
                let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
                pixmap.draw_pixmap(x, y, pixels.as_ref(), &paint, unmoved, None);
            }
            let mut canvas = Canvas::default();
            self.draw_slot(&mut canvas, slot);
            render(&canvas, &mut pixmap)?;
        }
        Ok(pixmap)
    }
}

fn with_fonts() -> Options<'static> {
    let mut options = Options::default();
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        options.fontdb_mut().load_font_data(font.into());
    }
    options
}
