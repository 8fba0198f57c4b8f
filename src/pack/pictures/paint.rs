//! Paint: the parts of a drawing that take their colour from what it stands for.
//!
//! A stranger's drawing is kept only as pixels. So it is drawn once with its painted parts black, and beside that is
//! noted how much of each shade shows in each pixel. Any paint can then be mixed in.

use resvg::tiny_skia::Pixmap;

use super::unfit::Unfit;

/// Each class of painted part, what it colours, and how much lighter it is than the paint.
const CLASSES: [(&str, &str, f32); 4] = [
    ("paint", "fill", 0.0),
    ("paint-dark", "fill", -0.12),
    ("paint-light", "fill", 0.1),
    ("paint-line", "stroke", -0.22),
];

fn colours(paint: u32) -> [[u8; 3]; 4] {
    let [_, channels @ ..] = paint.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    let [red, green, blue] = channels;
    let lightness = (red.max(green).max(blue) + red.min(green).min(blue)) / 2.0;
    // Hue and saturation stay, so the channels spread in proportion to the room that a lightness leaves them.
    let room = |lightness: f32| lightness.min(1.0 - lightness);
    CLASSES.map(|(.., lighter)| {
        let shaded = (lightness + lighter).clamp(0.0, 1.0);
        let spread = room(shaded) / room(lightness).max(f32::EPSILON);
        channels.map(|channel| ((shaded + (channel - lightness) * spread) * 255.0).round() as u8)
    })
}

/// Each class of painted part, with its style in a paint of `0xRRGGBB`.
pub fn shades(paint: u32) -> [(&'static str, String); 4] {
    let colours = colours(paint);
    std::array::from_fn(|index| {
        let ((class, property, _), [red, green, blue]) = (CLASSES[index], colours[index]);
        let style = format!("{property}:#{red:02x}{green:02x}{blue:02x};");
        (class, style)
    })
}

/// The drawing with its paint black, and then its four shades' shares. `draw` draws it under a style sheet.
pub fn layers(draw: impl Fn(String) -> Result<Pixmap, Unfit>) -> Result<Vec<u8>, Unfit> {
    let under = |colours: [&str; 4]| {
        let rules = CLASSES.iter().zip(colours);
        let rules = rules.map(|((class, property, _), colour)| {
            format!(".{class} {{ {property}: {colour} !important }}")
        });
        draw(rules.collect()).map(Pixmap::take)
    };
    let black = under(["#000"; 4])?;
    let mut shares = under(["#f00", "#0f0", "#00f", "#000"])?;
    let lines = under(["#000", "#000", "#000", "#f00"])?;
    for (at, share) in shares.iter_mut().enumerate() {
        *share = match at % 4 {
            3 => lines[at - 3].saturating_sub(black[at - 3]),
            _ => share.saturating_sub(black[at]),
        };
    }
    Ok([black, shares].concat())
}

/// Pixels, from [`layers`].
pub fn mixed(layers: &[u8], paint: u32) -> Vec<u8> {
    let (black, shares) = layers.split_at(layers.len() / 2);
    let (mut pixels, colours) = (black.to_vec(), colours(paint));
    let pairs = (pixels.as_chunks_mut::<4>().0.iter_mut()).zip(shares.as_chunks::<4>().0);
    for (pixel, shares) in pairs.filter(|(_, shares)| **shares != [0; 4]) {
        for channel in 0..3 {
            let parts = shares.iter().zip(colours);
            let parts = parts.map(|(&share, colour)| u32::from(share) * u32::from(colour[channel]));
            let sum = u32::from(pixel[channel]) + parts.sum::<u32>() / 255;
            pixel[channel] = sum.min(pixel[3].into()) as u8;
        }
    }
    pixels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shade_keeps_the_hue_and_saturation_of_its_paint() {
        let styles = |paint| shades(paint).map(|(_, style)| style);
        assert_eq!(styles(0x62b8ea)[..2], ["fill:#62b8ea;", "fill:#2ca0e3;"]);
        assert_eq!(styles(0xffffff)[1..3], ["fill:#e0e0e0;", "fill:#ffffff;"]);
    }
}
