//! A picture as pixels. It is drawn once, and after that only scaled.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult};
use resvg::tiny_skia::{ColorU8, IntSize, Pixmap, PixmapRef};
use resvg::usvg::Tree;
use serde::{Deserialize, Serialize};

use super::omissions::COLOURS;
use super::profile::Profile;
use super::scaling::{Fit, covering, scaled, stretching};
use super::unfit::Unfit;
use super::{omissions, paint, svg};
use crate::pack::finding::Finding;
use crate::pack::message::{Message, quoted};
use crate::text::{printable, shortened};

const LONGEST_SIDE: f32 = 4096.0;
/// In pixels. A page has to copy them all from its worker.
const SHARP: f32 = if cfg!(target_family = "wasm") {
    1920.0 * 1080.0
} else {
    2560.0 * 1440.0
};
/// For a drawing with filters, which are slow and seldom sharp.
const SOFT: f32 = 1600.0 * 900.0;

/// The place that a picture covers, in the pixels at which it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Frame {
    pub width: u32,
    pub height: u32,
    pub is_painted: bool,
}

impl Frame {
    fn size(self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// Its width and its height, in the smallest whole numbers.
    pub fn proportions(self) -> [u32; 2] {
        in_lowest_terms(self.size())
    }
}

fn in_lowest_terms(sides: [u32; 2]) -> [u32; 2] {
    let divisor = (1..=sides[0]).rfind(|by| sides.iter().all(|side| side % by == 0));
    sides.map(|side| side / divisor.unwrap_or(1))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Painting {
    width: u32,
    height: u32,
    /// The first of what could not be drawn.
    omission: Option<String>,
    /// Its shape is so unlike its frame's that much is lost.
    is_cut: bool,
    /// Rows of RGBA, premultiplied. If it takes paint, its [`paint::layers`] follow.
    pub(super) pixels: Vec<u8>,
}

/// Pixels, their layers of paint, and the width of the original over its height.
type Drawn = (Pixmap, Vec<u8>, f32);

impl Painting {
    /// This may crash, or take any time and memory.
    pub(super) fn drawn_here(bytes: &[u8], frame: Option<Frame>) -> Result<Self, Unfit> {
        let (drawn, omission) = omissions::during(|| match image::guess_format(bytes) {
            Ok(_) => photograph(bytes, frame),
            Err(_) => drawing(bytes, frame),
        });
        let (pixmap, layers, shape) = drawn?;
        let (width, height, mut pixels) = (pixmap.width(), pixmap.height(), pixmap.take());
        let likeness = shape * height as f32 / width as f32;
        pixels.extend(layers);
        Ok(Self {
            width,
            height,
            omission,
            is_cut: frame.is_some() && !(0.85..1.18).contains(&likeness),
            pixels,
        })
    }

    /// Nothing at all, to show while a picture is on its way.
    pub fn blank() -> Self {
        Self {
            width: 1,
            height: 1,
            omission: None,
            is_cut: false,
            pixels: vec![0; 4],
        }
    }

    /// That some of it is not drawn. `name` is what its pack calls it.
    pub(super) fn warning(&self, name: &str) -> Option<Finding> {
        let message = match &self.omission {
            Some(part) => {
                let part = printable(&shortened(part, 100)).into_owned();
                match part.strip_prefix(COLOURS) {
                    Some(part) => Message::new("finding-picture-colours").with("part", part),
                    None => Message::new("finding-picture-partial").with("part", part),
                }
            }
            None if self.is_cut => {
                let [width, height] = in_lowest_terms(self.size());
                let message = Message::new("finding-picture-cut");
                message.with("width", width).with("height", height)
            }
            None => return None,
        };
        Some(Finding::warning(message.with("path", quoted(name))))
    }

    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// Centred, and scaled to cover so many pixels. None if there are none.
    pub fn rasterise(&self, width: u32, height: u32) -> Option<Pixmap> {
        self.fitted([width, height], covering, None)
    }

    /// With no paint, it has the colours in which it was drawn.
    pub fn stretched(&self, size: [u32; 2], paint: Option<u32>) -> Option<Pixmap> {
        self.fitted(size, stretching, paint)
    }

    fn fitted(&self, size: [u32; 2], fit: Fit, paint: Option<u32>) -> Option<Pixmap> {
        let length = 4 * self.width as usize * self.height as usize;
        let (plain, layers) = self.pixels.split_at_checked(length)?;
        let painted = (paint.filter(|_| !layers.is_empty())).map(|it| paint::mixed(layers, it));
        let pixels = painted.as_deref().unwrap_or(plain);
        scaled(
            PixmapRef::from_bytes(pixels, self.width, self.height)?,
            size,
            fit,
        )
    }
}

/// The sides of so many pixels in a picture's shape.
fn sides(width: f32, height: f32, pixels: f32) -> [u32; 2] {
    let scale = (pixels / width / height)
        .sqrt()
        .min(LONGEST_SIDE / width.max(height));
    [width, height].map(|side| (side * scale).round().clamp(1.0, LONGEST_SIDE) as u32)
}

fn drawing(bytes: &[u8], frame: Option<Frame>) -> Result<Drawn, Unfit> {
    let text = svg::text_of(bytes)?;
    let tree = svg::parse(&text, None)?;
    let (across, down) = (tree.size().width(), tree.size().height());
    let (size, fit): (_, Fit) = match frame {
        Some(frame) => (frame.size(), covering),
        None if tree.filters().is_empty() => (sides(across, down, SHARP), stretching),
        None => (sides(across, down, SOFT), stretching),
    };
    let render = |tree: &Tree| {
        let mut canvas = Pixmap::new(size[0], size[1]).ok_or(Unfit::Broken)?;
        resvg::render(tree, fit([across, down], size), &mut canvas.as_mut());
        Ok(canvas)
    };
    let layers = match frame.is_some_and(|frame| frame.is_painted) && text.contains("paint") {
        true => paint::layers(|sheet| render(&svg::parse(&text, Some(sheet))?))?,
        false => Vec::new(),
    };
    Ok((render(&tree)?, layers, across / down))
}

fn photograph(bytes: &[u8], frame: Option<Frame>) -> Result<Drawn, Unfit> {
    let (image, icc) = upright(bytes).map_err(|error| match error {
        ImageError::Limits(_) => Unfit::Greedy,
        _ => Unfit::Broken,
    })?;
    let size = IntSize::from_wh(image.width(), image.height()).ok_or(Unfit::Broken)?;
    let has_alpha = image.color().has_alpha();
    let mut pixels = image.into_rgba8().into_raw();
    if has_alpha {
        for pixel in pixels
            .as_chunks_mut::<4>()
            .0
            .iter_mut()
            .filter(|[.., alpha]| *alpha < 255)
        {
            let [red, green, blue, alpha] = *pixel;
            let seen = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            *pixel = [seen.red(), seen.green(), seen.blue(), alpha];
        }
    }
    let whole = Pixmap::from_vec(pixels, size).ok_or(Unfit::Broken)?;
    let (across, down) = (size.width() as f32, size.height() as f32);
    let wanted = frame.map_or_else(|| sides(across, down, SHARP), Frame::size);
    let mut pixmap = match frame.is_some() || wanted[0] < size.width() || wanted[1] < size.height()
    {
        true => scaled(whole.as_ref(), wanted, covering).ok_or(Unfit::Broken)?,
        false => whole,
    };
    match Profile::of(bytes, icc.as_deref()) {
        Ok(Some(profile)) => profile.convert(&mut pixmap),
        Ok(None) => {}
        Err(part) => omissions::note(format!("{COLOURS}{part}")),
    }
    Ok((pixmap, Vec::new(), across / down))
}

/// Turned as its camera was held, and with its colour profile.
fn upright(bytes: &[u8]) -> ImageResult<(DynamicImage, Option<Vec<u8>>)> {
    let mut decoder = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()?
        .into_decoder()?;
    let (orientation, icc) = (decoder.orientation()?, decoder.icc_profile()?);
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok((image, icc))
}
