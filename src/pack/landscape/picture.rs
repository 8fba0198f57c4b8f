//! Finding the picture, checking it and drawing it.

use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::svg::{self, MAX_SHAPES, Unfit};
use crate::files;
use crate::pack::finding::Finding;
use crate::pack::message::{Message, quoted};

const MAX_PICTURE_BYTES: usize = 8 << 20;
const MAX_PNG_SIDE: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum PictureKind {
    Svg,
    Png,
}

/// A picture that is known to be fit to draw. Clones share its bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Landscape {
    kind: PictureKind,
    bytes: Arc<[u8]>,
}

impl Landscape {
    /// The picture that the pack at `pack_file` calls `name`, or the warning that it cannot be shown.
    pub fn read(pack_file: &Path, name: &str) -> Result<Self, Finding> {
        let read = bytes_of(pack_file, name).and_then(Self::checked);
        read.map_err(|unfit| {
            let message = match unfit {
                Unfit::Missing => Message::new("finding-picture-missing"),
                Unfit::Outside => Message::new("finding-picture-outside"),
                Unfit::Broken => Message::new("finding-picture-broken"),
                Unfit::Huge => Message::new("finding-picture-huge")
                    .with("limit", MAX_PICTURE_BYTES >> 20)
                    .with("side", MAX_PNG_SIDE)
                    .with("shapes", MAX_SHAPES),
            };
            Finding::warning(message.with("path", quoted(name)))
        })
    }

    /// Where [`Self::read`] looks, to be watched whether or not a file is there. None outside the folder.
    pub fn path(pack_file: &Path, name: &str) -> Option<PathBuf> {
        // A pack that was written on Windows opens anywhere.
        let name = PathBuf::from(name.replace('\\', "/"));
        let leads_down = name
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        leads_down.then(|| folder_of(pack_file).join(name))
    }

    fn checked(bytes: Vec<u8>) -> Result<Self, Unfit> {
        let kind = if bytes.starts_with(b"\x89PNG") {
            // The width and the height come first, so no pixels are unpacked to learn them.
            let (sides, _) = bytes.get(16..24).ok_or(Unfit::Broken)?.as_chunks();
            if sides
                .iter()
                .any(|&side| u32::from_be_bytes(side) > MAX_PNG_SIDE)
            {
                return Err(Unfit::Huge);
            }
            Pixmap::decode_png(&bytes).map_err(|_| Unfit::Broken)?;
            PictureKind::Png
        } else {
            svg::parse(&bytes)?;
            PictureKind::Svg
        };
        Ok(Self {
            kind,
            bytes: bytes.into(),
        })
    }

    /// Centred, and scaled to cover so many pixels. None if there are none.
    pub fn rasterise(&self, width: u32, height: u32) -> Option<Pixmap> {
        let mut canvas = Pixmap::new(width, height)?;
        let (width, height) = (width as f32, height as f32);
        let cover = |across: f32, down: f32| {
            let scale = (width / across).max(height / down);
            Transform::from_scale(scale, scale).post_translate(
                (width - across * scale) / 2.0,
                (height - down * scale) / 2.0,
            )
        };
        match self.kind {
            PictureKind::Svg => {
                let tree = svg::parse(&self.bytes).ok()?;
                resvg::render(
                    &tree,
                    cover(tree.size().width(), tree.size().height()),
                    &mut canvas.as_mut(),
                );
            }
            PictureKind::Png => {
                let pixels = Pixmap::decode_png(&self.bytes).ok()?;
                let paint = PixmapPaint {
                    quality: FilterQuality::Bicubic,
                    ..PixmapPaint::default()
                };
                let transform = cover(pixels.width() as f32, pixels.height() as f32);
                canvas.draw_pixmap(0, 0, pixels.as_ref(), &paint, transform, None);
            }
        }
        Some(canvas)
    }
}

/// For a pack that is a link, the folder of the file that it leads to.
fn folder_of(pack_file: &Path) -> PathBuf {
    let file = files::canonicalize(pack_file).unwrap_or_else(|_| Path::new(".").join(pack_file));
    file.with_file_name("")
}

fn bytes_of(pack_file: &Path, name: &str) -> Result<Vec<u8>, Unfit> {
    let real = |path: PathBuf| files::canonicalize(path).map_err(|_| Unfit::Missing);
    let file = real(Landscape::path(pack_file, name).ok_or(Unfit::Outside)?)?;
    if !file.starts_with(real(folder_of(pack_file))?) {
        return Err(Unfit::Outside);
    } else if !files::is_file(&file) {
        // Opening a pipe would wait for ever.
        return Err(Unfit::Missing);
    }
    let mut bytes = Vec::new();
    let read = files::open(&file).and_then(|file| {
        file.take(MAX_PICTURE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    });
    match read {
        Ok(..=MAX_PICTURE_BYTES) => Ok(bytes),
        Ok(_) => Err(Unfit::Huge),
        Err(_) => Err(Unfit::Missing),
    }
}
