//! Pixels at another size.

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, PixmapRef, Transform};

/// Centres what is so large, and scales it to cover so many pixels.
pub fn covering([across, down]: [f32; 2], [width, height]: [u32; 2]) -> Transform {
    let (wide, high) = (width as f32, height as f32);
    let scale = (wide / across).max(high / down);
    Transform::from_scale(scale, scale)
        .post_translate((wide - across * scale) / 2.0, (high - down * scale) / 2.0)
}

pub fn stretching([across, down]: [f32; 2], [width, height]: [u32; 2]) -> Transform {
    Transform::from_scale(width as f32 / across, height as f32 / down)
}

pub type Fit = fn([f32; 2], [u32; 2]) -> Transform;

/// None if there are no pixels.
pub fn scaled(source: PixmapRef, size: [u32; 2], fit: Fit) -> Option<Pixmap> {
    let mut canvas = Pixmap::new(size[0], size[1])?;
    let sides = [source.width(), source.height()];
    let transform = fit(sides.map(|side| side as f32), size);
    // In one step, a much smaller copy would skip pixels.
    if transform.sx.max(transform.sy) < 0.4 {
        let half = scaled(source, sides.map(|side| side.div_ceil(2)), fit)?;
        return scaled(half.as_ref(), size, fit);
    }
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    canvas.draw_pixmap(0, 0, source, &paint, transform, None);
    Some(canvas)
}
