//! A robot's field: its pads, its walls and its start.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::editor::state::Session;
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Content;
use crate::robot::SIDE;
use crate::scene::survey::{robot, tiles};

pub(super) fn plugin(app: &mut App) {
    let changed = when(|session: &Session| session.content().clone());
    app.add_systems(Update, view(Screen::Editor, Depth::Pieces, changed, draw));
}

fn draw(session: Res<Session>) -> Figure {
    let Content::Robot(level) = session.content() else {
        return group();
    };
    // Every fifth line is drawn, for counting steps.
    let lines = (5..SIDE)
        .step_by(5)
        .flat_map(|line| [cells(0, line, SIDE, 0), cells(line, 0, 0, SIDE)]);
    let tiles = tiles(&level.field, level.grey).map(|(_, tile)| tile);
    group()
        .children(lines.map(|line| patch(INK.with_alpha(0.3), line.inflate(0.04))))
        .child(figures(
            tiles.chain([robot(level.field.start().cell, SIDE)]),
        ))
}
