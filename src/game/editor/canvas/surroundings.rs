//! The landscape, the ground, and the room that the puzzle has.

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::editor::layout::{Layout, Part, show};
use crate::game::editor::state::{Canvas, Session};
use crate::game::level::{Scenery, landscape, zoom_buttons};
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::{grounds, railway_ground};

pub(super) fn plugin(app: &mut App) {
    let arrange = arrange.run_if(in_state(Screen::Editor));
    app.add_systems(Update, arrange.in_set(Frame::Arrange))
        .add_systems(Update, landscape(Screen::Editor, scenery));
    let reshaped = when(|it: &Session| (it.content().kind(), it.theme(), it.content().size()));
    show(app, Depth::Ground, reshaped, floor);
    let (framed, placed) = (resource_changed::<Framing>, resource_changed::<Grid>);
    show(app, Layer::Interface, framed, zoom_buttons);
    show(app, Layer::Interface, placed, focus_holder);
}

fn arrange(session: Res<Session>, viewport: Res<Viewport>, mut framing: ResMut<Framing>) {
    let ((rows, columns), mut area) = (session.content().size(), Layout::of(&viewport).board);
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
    let (rows, columns) = session.content().size();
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
