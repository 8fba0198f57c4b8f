//! The pads' drawings.

use crate::robot::Grey;

/// A grey pad's shape tells its rule.
pub fn grey_pad(rule: Grey) -> &'static str {
    match rule {
        Grey::Fails => "survey/pad-fail",
        Grey::Resets => "survey/pad-reset",
    }
}

pub fn white_pad(is_pressed: bool) -> &'static str {
    match is_pressed {
        true => "survey/pad-pressed",
        false => "survey/pad-white",
    }
}
