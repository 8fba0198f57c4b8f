//! The colours of the interface.

use bevy::prelude::*;

/// From `0xRRGGBB`.
pub const fn hex(colour: u32) -> Color {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub const CREAM: Color = hex(0xfcf7ec);
pub const SAND: Color = hex(0xebe2cf);
pub const INK: Color = hex(0x22303c);
pub const SLATE: Color = hex(0x505d6a);
pub const YELLOW: Color = hex(0xffcf56);
pub const BLUE: Color = hex(0x2e9fd9);
pub const CORAL: Color = hex(0xff8a78);
pub const BRICK: Color = hex(0xa8321f);
pub const MINT: Color = hex(0xbfe6c3);
pub const KERB: Color = hex(0xddd4c2);
pub const ASPHALT: Color = hex(0x5c6673);
pub const SHADOW: Color = Color::srgba(0.05, 0.1, 0.12, 0.4);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_a_contrast_of_four_and_a_half() {
        let pairs = [
            (INK, vec![CREAM, SAND, YELLOW, CORAL, MINT, KERB]),
            (SLATE, vec![CREAM, SAND, YELLOW, MINT]),
            (BRICK, vec![CREAM, SAND]),
            (CREAM, vec![INK, SLATE, BRICK, ASPHALT]),
            (YELLOW, vec![INK]),
        ];
        for (text, grounds) in pairs {
            for ground in grounds {
                let [one, other] = [text, ground].map(|c| c.to_linear().luminance() + 0.05);
                let contrast = one.max(other) / one.min(other);
                assert!(contrast >= 4.5, "{text:?} on {ground:?}: {contrast}");
            }
        }
    }
}
