//! A film as a GIF. Only what has changed is drawn and stored, so a frame costs little.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::io;

use color_quant::NeuQuant;
use gif::{Encoder, Frame, Repeat};
use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::art::Symbol;
use super::canvas::Canvas;
use super::film::Film;
use crate::pack::Pictures;
use crate::scene::{Bounds, CELL_UNITS, Placed};

/// In hundredths of a second: a frame, the look at the puzzle before the first move, and the rest after the last.
const FRAME: u16 = 3;
const OPENING: u16 = 120;
const CLOSING: u16 = 150;
/// The palette's last entry lets the frame before show through.
const UNCHANGED: u8 = 255;
/// The palette is chosen from so many frames.
const SAMPLES: u8 = 4;

/// Where a film is shown. Sizes are in pixels.
pub struct Screen<'a> {
    /// The whole picture, without what moves.
    pub backdrop: Pixmap,
    /// Its part above the caption.
    pub view: Vec2,
    /// The board's top left corner, and the side of a cell.
    pub corner: Vec2,
    pub cell: f32,
    pub options: Options<'a>,
    pub pictures: &'a Pictures,
    /// Each is made once, since a designer's picture is slow to paint and scale.
    pub definitions: RefCell<BTreeMap<Symbol, String>>,
}

impl Screen<'_> {
    pub fn show(&self, film: &Film) -> io::Result<Vec<u8>> {
        let size = UVec2::new(self.backdrop.width(), self.backdrop.height());
        let (view, mut shown) = (Bounds::from_corner(Vec2::ZERO, self.view), (film.at)(-1.0));
        let mut samples = vec![self.drawn(&shown, view)?];
        for sample in 1..SAMPLES {
            let time = film.seconds * f32::from(sample) / f32::from(SAMPLES - 1);
            samples.push(self.drawn(&(film.at)(time), view)?);
        }
        let mut palette = Palette::of(&samples);
        let mut reel = Reel::new(size, palette.indices(&self.backdrop));
        reel.paint(view, |at| palette.index(&samples[0], at));
        reel.frames = vec![Frame::from_indexed_pixels(
            size.x as u16,
            size.y as u16,
            reel.now.clone(),
            None,
        )];
        reel.hold(OPENING);

        let count = (film.seconds * 100.0 / f32::from(FRAME)).ceil() as u16;
        for number in 1..=count + 1 {
            let next = (film.at)(f32::from(number) * f32::from(FRAME) / 100.0);
            if let Some(area) = self.changed(&shown, &next) {
                let pixels = self.drawn(&next, area)?;
                reel.paint(area, |at| palette.index(&pixels, at));
            }
            reel.hold(FRAME);
            shown = next;
        }
        reel.hold(CLOSING);
        reel.to_gif(&palette).map_err(io::Error::other)
    }

    /// The pixels that a picture may touch, with its shadow and its parts.
    fn reach(&self, placed: &Placed) -> Bounds {
        let (Bounds { centre, size }, turn) = (placed.bounds, placed.angle.to_radians());
        let size = size * turn.cos().abs() + Vec2::new(size.y, size.x) * turn.sin().abs();
        Bounds::around(self.corner + centre * self.cell, size * self.cell).grown(self.cell * 0.3)
    }

    /// The part of the view in which two moments differ.
    fn changed(&self, one: &[Placed], other: &[Placed]) -> Option<Bounds> {
        let view = Bounds::from_corner(Vec2::ZERO, self.view);
        let changes = [(one, other), (other, one)]
            .into_iter()
            .flat_map(|(ours, theirs)| {
                let is_new = move |(at, it): &(usize, &Placed)| {
                    theirs.get(*at) != Some(*it) && !theirs.contains(it)
                };
                ours.iter().enumerate().filter(is_new)
            });
        let reaches = changes.map(|(_, placed)| self.reach(placed));
        let all = (reaches.filter(|reach| reach.overlaps(view)))
            .reduce(|all, reach| all.including(reach.min()).including(reach.max()))?;
        let (min, max) = (all.min().floor(), all.max().ceil());
        Some(Bounds::between(min.max(Vec2::ZERO), max.min(self.view)))
    }

    /// The whole picture, right only within `area`.
    fn drawn(&self, pictures: &[Placed], area: Bounds) -> io::Result<Pixmap> {
        let (mut canvas, mut pixels) = (Canvas::default(), self.backdrop.clone());
        for placed in pictures.iter().filter(|it| self.reach(it).overlaps(area)) {
            canvas.place(placed);
        }
        let scale = self.cell / CELL_UNITS;
        let mut known = self.definitions.borrow_mut();
        let svg = canvas.to_svg_with(self.view.into(), "", |symbol, its| {
            let define = || symbol.definition(self.pictures, its * scale);
            known.entry(symbol.clone()).or_insert_with(define).clone()
        });
        let tree = Tree::from_str(&svg, &self.options).map_err(io::Error::other)?;
        let fitted =
            Transform::from_scale(scale, scale).post_translate(self.corner.x, self.corner.y);
        resvg::render(&tree, fitted, &mut pixels.as_mut());
        Ok(pixels)
    }
}

/// One for the whole clip, so that no colour flickers.
struct Palette {
    colours: NeuQuant,
    known: HashMap<[u8; 4], u8>,
}

impl Palette {
    fn of(samples: &[Pixmap]) -> Self {
        let mut pixels = Vec::from_iter(
            samples
                .iter()
                .flat_map(|it| it.data().as_chunks::<4>().0)
                .step_by(3)
                .map(|it| u32::from_be_bytes(*it)),
        );
        pixels.sort_unstable();
        // By their share of the pixels, the land's colours would crowd out a small car's.
        let weighed = pixels
            .chunk_by(u32::eq)
            .flat_map(|run| run[0].to_be_bytes().repeat(run.len().isqrt()));
        Self {
            colours: NeuQuant::new(1, UNCHANGED.into(), &Vec::from_iter(weighed)),
            known: HashMap::new(),
        }
    }

    fn index(&mut self, pixels: &Pixmap, at: usize) -> u8 {
        let colour = pixels.data().as_chunks::<4>().0[at];
        *(self.known.entry(colour)).or_insert_with(|| self.colours.index_of(&colour) as u8)
    }

    fn indices(&mut self, pixels: &Pixmap) -> Vec<u8> {
        (0..pixels.pixels().len())
            .map(|at| self.index(pixels, at))
            .collect()
    }
}

/// The frames so far, and the picture that they add up to.
struct Reel {
    size: UVec2,
    now: Vec<u8>,
    frames: Vec<Frame<'static>>,
}

impl Reel {
    fn new(size: UVec2, now: Vec<u8>) -> Self {
        let frames = Vec::new();
        Self { size, now, frames }
    }

    /// Adds a frame, unless `area` looks as it did.
    fn paint(&mut self, area: Bounds, mut index: impl FnMut(usize) -> u8) {
        let [min, max] = [area.min(), area.max()].map(|corner| corner.round().as_uvec2());
        let places = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y)));
        let changes = Vec::from_iter(places.map(|(x, y)| {
            let at = (y * self.size.x + x) as usize;
            let new = index(at);
            match std::mem::replace(&mut self.now[at], new) == new {
                true => UNCHANGED,
                false => new,
            }
        }));
        if changes.iter().any(|&index| index != UNCHANGED) {
            let (size, see_through) = (max - min, Some(UNCHANGED));
            self.frames.push(Frame {
                left: min.x as u16,
                top: min.y as u16,
                ..Frame::from_indexed_pixels(size.x as u16, size.y as u16, changes, see_through)
            });
        }
    }

    fn hold(&mut self, hundredths: u16) {
        if let Some(last) = self.frames.last_mut() {
            last.delay += hundredths;
        }
    }

    fn to_gif(&self, palette: &Palette) -> Result<Vec<u8>, gif::EncodingError> {
        let (width, height) = (self.size.x as u16, self.size.y as u16);
        let mut gif = Encoder::new(Vec::new(), width, height, &palette.colours.color_map_rgb())?;
        gif.set_repeat(Repeat::Infinite)?;
        self.frames
            .iter()
            .try_for_each(|frame| gif.write_frame(frame))?;
        Ok(gif.into_inner()?)
    }
}
