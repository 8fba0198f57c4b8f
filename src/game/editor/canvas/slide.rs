//! A yard's crates: as they start, or as they must end while the goal's tool is held.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::editor::puzzles::Tool;
use crate::game::editor::state::{Pen, Session};
use crate::game::puzzles::crate_picture;
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Content;

pub(super) fn plugin(app: &mut App) {
    let changed =
        when(|session: &Session| session.content().clone()).or_eager(resource_changed::<Pen>);
    app.add_systems(Update, view(Screen::Editor, Depth::Pieces, changed, draw));
}

fn draw(session: Res<Session>, pen: Res<Pen>) -> Figure {
    let Content::Slide(yard) = session.content() else {
        return group();
    };
    let shown = if pen.tool(&session) == Tool::Goal {
        yard.goal()
    } else {
        yard.board()
    };
    let bays =
        (0..shown.height()).flat_map(|row| (0..shown.width()).map(move |column| (row, column)));
    let crates = bays.filter(|&bay| bay != shown.gap()).map(|(row, column)| {
        let number = shown.tile(row, column);
        sprite(
            crate_picture(yard, number, (row, column)),
            cells(row, column, 1, 1),
        )
        .child(numeral(number, Vec2::ZERO, 0.36, INK))
    });
    group().children(crates)
}
