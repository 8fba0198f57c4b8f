//! What lives in each landscape.

use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Weather {
    Leaves,
    Butterflies,
    Rain,
    Dust,
    Snow,
}

pub struct Climate {
    pub weather: Weather,
    /// The colours of what is in the air, and of the birds.
    pub tints: [u32; 2],
    /// Left, top, right and bottom, in the units of the landscape's drawing.
    pub waters: &'static [[u16; 4]],
}

/// The size of every landscape's drawing.
pub const LANDSCAPE: Vec2 = Vec2::new(1600.0, 900.0);

impl Climate {
    pub fn of(theme: &str) -> Self {
        use Weather::*;
        let (weather, tints, waters): (_, _, &[_]) = match theme {
            "canada" => (Leaves, [0xe2573f, 0x4b4038], &[[0, 520, 120, 780]]),
            "united-states" => (Leaves, [0xe9c25a, 0x39444f], &[]),
            "mexico" => (Butterflies, [0xf7962f, 0x54382a], &[]),
            "guatemala" => (Leaves, [0xb48ae0, 0x2fae7a], &[[1470, 340, 1590, 430]]),
            "costa-rica" => (Butterflies, [0x3f9cf0, 0xe2483e], &[[0, 600, 150, 890]]),
            "panama" => (Rain, [0xd6ecf7, 0xffffff], &[[70, 10, 160, 130]]),
            "colombia" => (Butterflies, [0xffd93f, 0xffffff], &[]),
            "peru" => (Dust, [0xefe8cf, 0x22303c], &[]),
            "chile" => (Dust, [0xf3d9bd, 0xf58fae], &[[10, 420, 150, 800]]),
            "argentina" => (
                Snow,
                [0xffffff, 0xffffff],
                &[[10, 550, 150, 630], [1470, 780, 1590, 890]],
            ),
            "survey" => (Butterflies, [0xffffff, 0x39444f], &[[1460, 700, 1590, 860]]),
            _ => (Dust, [0xefe8dc, 0x66707a], &[]),
        };
        Self {
            weather,
            tints,
            waters,
        }
    }
}
