//! The landscape, the ground, and the room that the puzzle has.

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::editor::layout::{Layout, Part};
use crate::game::editor::state::{Canvas, Session};
use crate::game::level::{Scenery, landscape, zoom_buttons};
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::{grounds, railway_ground};

pub(super) fn plugin(app: &mut App) {
    let reshaped =
        when(|session: &Session| (session.content().kind(), session.theme(), session.size()));
    app.add_systems(
        Update,
        (
            arrange
                .run_if(in_state(Screen::Editor))
                .in_set(Frame::Arrange),
            landscape(Screen::Editor, scenery),
            view(Screen::Editor, Depth::Ground, reshaped, floor),
            view(
                Screen::Editor,
                Layer::Interface,
                resource_changed::<Framing>,
                zoom_buttons,
            ),
            view(
                Screen::Editor,
                Layer::Interface,
                resource_changed::<Grid>,
                focus_holder,
            ),
        ),
    );
}

fn arrange(session: Res<Session>, viewport: Res<Viewport>, mut framing: ResMut<Framing>) {
    let ((rows, columns), mut area) = (session.size(), Layout::of(&viewport).board);
    // Only a railway has costs under it.
    area.max.y += if session.board().is_none() { 36.0 } else { 0.0 };
    framing.set_if_neq(Framing::new(area, rows, columns));
}

fn scenery(session: Res<Session>) -> Scenery {
    let document = session.document();
    let name = document.head().landscape.clone();
    Scenery {
        theme: session.theme(),
        own: name.map(|name| (document.path(), name)),
    }
}

fn floor(session: Res<Session>) -> Figure {
    let (rows, columns) = session.size();
    figures(match session.board() {
        Some(board) => railway_ground(board, session.theme()),
        None => grounds(session.theme(), rows, columns),
    })
}

fn focus_holder(grid: Res<Grid>, framing: Res<Framing>) -> Element {
    let holder = block()
        .at(grid.bounds().intersect(framing.area).inflate(8.0))
        .rounded(16.0);
    block()
        .fill()
        .with(Part::Board.tab_group())
        .child(holder.with((Canvas, Focusable, FirstFocus)))
}
