//! The stretches of the journey that share a piece of music.

use serde::{Deserialize, Serialize};

use super::arrangement::{CUMBIA, HUAYNO, MILONGA, SHUFFLE, THEME, WALTZ};
use super::music::perform;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Region {
    /// The menus, and any place that is not on the line.
    #[default]
    Home,
    North,
    Mesoamerica,
    Tropics,
    Andes,
    South,
}

impl Region {
    /// The region of a landscape, such as `costa-rica`.
    pub fn of_theme(theme: &str) -> Self {
        match theme {
            "canada" | "united-states" | "yard" => Self::North,
            "mexico" | "guatemala" => Self::Mesoamerica,
            "costa-rica" | "panama" | "colombia" => Self::Tropics,
            "peru" | "chile" | "survey" => Self::Andes,
            "argentina" => Self::South,
            _ => Self::Home,
        }
    }

    /// Its loop. This is too slow to make within a frame.
    pub fn music(self) -> Vec<f32> {
        perform(match self {
            Self::Home => &THEME,
            Self::North => &SHUFFLE,
            Self::Mesoamerica => &WALTZ,
            Self::Tropics => &CUMBIA,
            Self::Andes => &HUAYNO,
            Self::South => &MILONGA,
        })
    }
}
