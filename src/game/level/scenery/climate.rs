//! What is in the air of each landscape.

use crate::scene::{Setting, Weather};

#[derive(Clone, Copy, PartialEq)]
pub enum Drift {
    Leaves,
    Butterflies,
    Rain,
    Dust,
    Snow,
}

pub struct Climate {
    pub drift: Drift,
    /// The colours of what drifts, and of the birds.
    pub tints: [u32; 2],
}

impl Climate {
    pub fn of(setting: Setting) -> Self {
        use Drift::*;
        let (drift, tint, birds) = match setting.theme {
            "canada" => (Leaves, 0xe2573f, 0x4b4038),
            "united-states" => (Leaves, 0xe9c25a, 0x39444f),
            "mexico" => (Butterflies, 0xf7962f, 0x54382a),
            "guatemala" => (Leaves, 0xb48ae0, 0x2fae7a),
            "costa-rica" => (Butterflies, 0x3f9cf0, 0xe2483e),
            "panama" | "colombia" => (Butterflies, 0xffd93f, 0xffffff),
            "peru" => (Dust, 0xefe8cf, 0x22303c),
            "chile" => (Dust, 0xf3d9bd, 0xf58fae),
            "argentina" => (Leaves, 0xd9803f, 0xffffff),
            _ => (Dust, 0xefe8dc, 0x66707a),
        };
        let (drift, tint) = match setting.weather() {
            Weather::Rain => (Rain, 0xd6ecf7),
            Weather::Snow => (Snow, 0xffffff),
            Weather::Clear | Weather::Mist => (drift, tint),
        };
        Self {
            drift,
            tints: [tint, birds],
        }
    }
}
