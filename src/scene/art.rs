//! A drawing, and how it is painted, repeated and shadowed. docs/art.md describes the drawings.

use glam::UVec2;

/// The side of a cell, in the drawings' units.
pub const CELL_UNITS: f32 = 100.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    /// Its path under `assets/art/`, without the extension.
    pub name: String,
    /// The colour, as `0xRRGGBB`, that its painted parts take their [`shades`] from.
    pub paint: Option<u32>,
    /// Its middle cells repeat to make this many columns and rows.
    pub cells: Option<UVec2>,
    pub mirrored: bool,
    pub shadow: bool,
}

impl Art {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn painted(self, paint: impl Into<Option<u32>>) -> Self {
        let paint = paint.into();
        Self { paint, ..self }
    }

    pub fn repeated(self, columns: usize, rows: usize) -> Self {
        let cells = Some(UVec2::new(columns as u32, rows as u32));
        Self { cells, ..self }
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    pub fn shadowed(self) -> Self {
        let shadow = true;
        Self { shadow, ..self }
    }
}

/// Each class of painted part, with its style.
pub fn shades(paint: u32) -> [(&'static str, String); 4] {
    let [_, channels @ ..] = paint.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    let [red, green, blue] = channels;
    let lightness = (red.max(green).max(blue) + red.min(green).min(blue)) / 2.0;
    // Hue and saturation stay, so the channels spread in proportion to the room that a lightness leaves them.
    let room = |lightness: f32| lightness.min(1.0 - lightness);
    [
        ("paint", "fill", 0.0),
        ("paint-dark", "fill", -0.12),
        ("paint-light", "fill", 0.1),
        ("paint-line", "stroke", -0.22),
    ]
    .map(|(class, property, lighter)| {
        let shaded = (lightness + lighter).clamp(0.0, 1.0);
        let spread = room(shaded) / room(lightness).max(f32::EPSILON);
        let [red, green, blue] = channels
            .map(|channel| ((shaded + (channel - lightness) * spread) * 255.0).round() as u8);
        let style = format!("{property}:#{red:02x}{green:02x}{blue:02x};");
        (class, style)
    })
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
