//! A yard's crates: as they start, or as they must end while the goal's tool is held.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::editor::puzzles::Tool;
use crate::game::editor::state::{Pen, Session};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Content;
use crate::scene::yard::crates;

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
    figures(crates(shown, yard.goal()).map(|(_, placed)| placed))
}
