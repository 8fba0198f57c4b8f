//! The country behind the board.

use bevy::prelude::*;

use super::stage::Stage;
use crate::game::core::Screen;
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    let changed = when(|stage: &Stage| stage.theme);
    app.add_systems(Update, view(Screen::Play, Depth::Landscape, changed, draw));
}

fn draw(stage: Res<Stage>, viewport: Res<Viewport>) -> Figure {
    backdrop(format!("landscapes/{}", stage.theme), &viewport)
}
