//! A picture as pixels. It is drawn once, and after that only scaled.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult};
use resvg::tiny_skia::{
    ColorU8, FilterQuality, IntSize, Pixmap, PixmapPaint, PixmapRef, Transform,
};
use serde::{Deserialize, Serialize};

use super::omissions::COLOURS;
use super::profile::Profile;
use super::unfit::Unfit;
use super::{omissions, svg};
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

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Landscape {
    pub(super) width: u32,
    pub(super) height: u32,
    /// The first of what could not be drawn.
    omission: Option<String>,
    /// Rows of RGBA, premultiplied.
    pub(super) pixels: Vec<u8>,
}

impl Landscape {
    /// This may crash, or take any time and memory.
    pub(super) fn drawn_here(bytes: &[u8]) -> Result<Self, Unfit> {
        let (pixmap, omission) = omissions::during(|| match image::guess_format(bytes) {
            Ok(_) => photograph(bytes),
            Err(_) => drawing(bytes),
        });
        pixmap.map(|pixmap| Self {
            width: pixmap.width(),
            height: pixmap.height(),
            omission,
            pixels: pixmap.take(),
        })
    }

    /// That some of it is not drawn. `name` is what its pack calls it.
    pub fn warning(&self, name: &str) -> Option<Finding> {
        let part = printable(&shortened(self.omission.as_ref()?, 100)).into_owned();
        let message = match part.strip_prefix(COLOURS) {
            Some(part) => Message::new("finding-picture-colours").with("part", part),
            None => Message::new("finding-picture-partial").with("part", part),
        };
        Some(Finding::warning(message.with("path", quoted(name))))
    }

    /// Centred, and scaled to cover so many pixels. None if there are none.
    pub fn rasterise(&self, width: u32, height: u32) -> Option<Pixmap> {
        cover(
            PixmapRef::from_bytes(&self.pixels, self.width, self.height)?,
            width,
            height,
        )
    }
}

fn cover(source: PixmapRef, width: u32, height: u32) -> Option<Pixmap> {
    let mut canvas = Pixmap::new(width, height)?;
    let [wide, high, across, down] =
        [width, height, source.width(), source.height()].map(|side| side as f32);
    let scale = (wide / across).max(high / down);
    // In one step, a much smaller copy would skip pixels.
    if scale < 0.4 {
        let half = cover(
            source,
            source.width().div_ceil(2),
            source.height().div_ceil(2),
        )?;
        return cover(half.as_ref(), width, height);
    }
    let centred = Transform::from_scale(scale, scale)
        .post_translate((wide - across * scale) / 2.0, (high - down * scale) / 2.0);
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    canvas.draw_pixmap(0, 0, source, &paint, centred, None);
    Some(canvas)
}

/// The sides of so many pixels in a picture's shape.
fn sides(width: f32, height: f32, pixels: f32) -> [u32; 2] {
    let scale = (pixels / width / height)
        .sqrt()
        .min(LONGEST_SIDE / width.max(height));
    [width, height].map(|side| (side * scale).round().clamp(1.0, LONGEST_SIDE) as u32)
}

fn drawing(bytes: &[u8]) -> Result<Pixmap, Unfit> {
    let tree = svg::parse(bytes)?;
    let (across, down) = (tree.size().width(), tree.size().height());
    let [width, height] = sides(
        across,
        down,
        if tree.filters().is_empty() {
            SHARP
        } else {
            SOFT
        },
    );
    let mut canvas = Pixmap::new(width, height).ok_or(Unfit::Broken)?;
    let scale = Transform::from_scale(width as f32 / across, height as f32 / down);
    resvg::render(&tree, scale, &mut canvas.as_mut());
    Ok(canvas)
}

fn photograph(bytes: &[u8]) -> Result<Pixmap, Unfit> {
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
    let mut shown = match sides(size.width() as f32, size.height() as f32, SHARP) {
        [width, height] if width < size.width() || height < size.height() => {
            cover(whole.as_ref(), width, height).ok_or(Unfit::Broken)?
        }
        _ => whole,
    };
    match Profile::of(bytes, icc.as_deref()) {
        Ok(Some(profile)) => profile.convert(&mut shown),
        Ok(None) => {}
        Err(part) => omissions::note(format!("{COLOURS}{part}")),
    }
    Ok(shown)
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
