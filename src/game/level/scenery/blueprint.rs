//! A rehearsal's look: the landscape gives way to a drawing board.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::level::meter::Energy;
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    let changed = when(|energy: &Energy| energy.is_rehearsing);
    app.add_systems(Update, view(Screen::Play, Depth::Landscape, changed, draw));
}

const PAPER: Color = hex(0x1d4f7c);
const RULING: Color = hex(0x33699a);
const SQUARE: usize = 40;

fn draw(energy: Option<Res<Energy>>, viewport: Res<Viewport>) -> Figure {
    if !energy.is_some_and(|energy| energy.is_rehearsing) {
        return group();
    }
    let size = viewport.size;
    let every = |length: f32| (0..length as usize).step_by(SQUARE).map(|at| at as f32);
    let down = every(size.x).map(|x| Rect::new(x, 0.0, x + 1.5, size.y));
    let across = every(size.y).map(|y| Rect::new(0.0, y, size.x, y + 1.5));
    group()
        .child(patch(PAPER, Rect::from_corners(Vec2::ZERO, size)))
        .children(down.chain(across).map(|line| patch(RULING, line)))
        .lifted(3)
}
