//! A robot's field: its pads, its walls and its start.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::editor::state::Session;
use crate::game::puzzles::{grey_pad, white_pad};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Content;
use crate::robot::{Cell, SIDE, Tile};

pub(super) fn plugin(app: &mut App) {
    let changed = when(|session: &Session| session.content().clone());
    app.add_systems(Update, view(Screen::Editor, Depth::Pieces, changed, draw));
}

fn draw(session: Res<Session>) -> Figure {
    let Content::Robot(level) = session.content() else {
        return group();
    };
    let place = |cell: Cell| cells(cell.row, cell.column, 1, 1);
    // Every fifth line is drawn, for counting steps.
    let lines = (5..SIDE)
        .step_by(5)
        .flat_map(|line| [cells(0, line, SIDE, 0), cells(line, 0, 0, SIDE)]);
    let tiles = Cell::all().filter_map(|cell| {
        let drawing = match level.field.tile(cell) {
            Tile::Free => return None,
            Tile::White => white_pad(false),
            Tile::Grey => grey_pad(level.grey),
            Tile::Wall => "survey/wall",
        };
        Some(sprite(drawing, place(cell)))
    });
    group()
        .children(lines.map(|line| patch(INK.with_alpha(0.3), line.inflate(0.04))))
        .children(tiles)
        .child(sprite(
            "survey/robot",
            place(level.field.start().cell).inflate(0.15),
        ))
}
