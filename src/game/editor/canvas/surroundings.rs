//! The landscape, the ground, and the room that the puzzle has.

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::editor::layout::{Layout, Part, show};
use crate::game::editor::puzzles::Tool;
use crate::game::editor::state::{Canvas, Pen, Session};
use crate::game::level::{LineStop, landscape, zoom_buttons};
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::{grounds, railway_ground, room_for_trains, stop_of};

pub(super) fn plugin(app: &mut App) {
    let scenery = |session: Res<Session>| session.country();
    let arrange = arrange.run_if(in_state(Screen::Editor));
    let follow_stop = follow_stop.run_if(resource_exists::<Session>);
    app.add_systems(Update, (arrange, follow_stop).in_set(Frame::Arrange))
        .add_systems(Update, landscape(Screen::Editor, scenery));
    let reshaped = when(|it: &Session| (it.content().kind(), it.country(), it.content().size()));
    show(app, Depth::Ground, reshaped, floor);
    let (framed, placed) = (resource_changed::<Framing>, resource_changed::<Grid>);
    show(app, Layer::Interface, framed, zoom_buttons);
    show(app, Layer::Interface, placed, focus_holder);
}

/// The level has the hour and the landmarks that it will have in the game, in a trial too.
fn follow_stop(session: Res<Session>, mut stop: ResMut<LineStop>) {
    let levels = session.document().levels();
    stop.set_if_neq(LineStop(stop_of(levels, session.index())));
}

/// The room that a train takes above or below the board, in cells.
const BESIDE: f32 = 1.6;

fn arrange(
    (session, pen): (Res<Session>, Res<Pen>),
    viewport: Res<Viewport>,
    mut framing: ResMut<Framing>,
) {
    let (rows, columns) = session.content().size();
    let mut new = Framing::new(Layout::of(&viewport).board, rows, columns);
    match session.board() {
        // There is room at both ends whatever the trains do, so that the board never moves under a stroke.
        Some(board) if board.is_station() || pen.tool(&session) == Tool::Train => {
            new.shown = Rect::new(0.0, -BESIDE, columns as f32, rows as f32 + BESIDE);
            (new.area.min.y, new.area.max.y) = (new.area.min.y - 16.0, new.area.max.y + 52.0);
        }
        Some(board) if board.has_trains() => {
            new.shown = room_for_trains(board).into();
            new.area.max.y += 52.0;
        }
        // Only a plain railway has costs under it.
        Some(_) => {}
        None => new.area.max.y += 36.0,
    }
    framing.set_if_neq(new);
}

fn floor(session: Res<Session>) -> Figure {
    let (rows, columns) = session.content().size();
    figures(match session.board() {
        Some(board) => railway_ground(board, &session.country()),
        None => grounds(&session.country(), rows, columns),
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
