//! What lies over what in the world.

use bevy::prelude::*;

use super::figure::{Figure, Space};
use crate::game::ui::Surface;

/// From the back.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Landscape,
    Ground,
    Track,
    Pieces,
    Trains,
    Marks,
    Sky,
}

impl Depth {
    pub(super) fn space(self) -> Space {
        match self {
            Self::Landscape | Self::Sky => Space::Window,
            _ => Space::Board,
        }
    }
}

impl Surface for Depth {
    type Drawn = Figure;

    /// A board is drawn in cells, so its sprites outlast any resize.
    fn follows_window(self) -> bool {
        self.space() == Space::Window
    }

    fn spawn(self, figure: Figure, root: &mut EntityWorldMut, is_first_showing: bool) {
        let height = Transform::from_xyz(0.0, 0.0, 10.0 * self as u8 as f32);
        root.insert((self, height, Visibility::default()))
            .with_children(|root| {
                figure.spawn(&mut root.spawn_empty(), self.space(), 0, is_first_showing);
            });
    }
}
