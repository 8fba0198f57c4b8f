//! Where the mouse and the keyboard's cursor are on the puzzle.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::editor::state::{Pen, Session};
use crate::game::input::Pointing;
use crate::game::puzzles::{cell_at, footprint};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::Cell;

pub(super) fn plugin(app: &mut App) {
    let pointed = when(|session: &Session| session.content().clone())
        .or_eager(resource_changed::<Pen>)
        .or_eager(resource_changed::<Pointing>)
        .or_eager(resource_changed::<InputFocusVisible>);
    app.add_systems(Update, view(Screen::Editor, Depth::Marks, pointed, draw));
}

fn draw(
    session: Res<Session>,
    pen: Res<Pen>,
    pointing: Res<Pointing>,
    using_keys: Res<InputFocusVisible>,
    grid: Res<Grid>,
) -> Figure {
    let square_at = |cell: Cell| cells(cell.row, cell.column, 1, 1);
    let piece_at = |cell| {
        session
            .board()
            .and_then(|board| Some(footprint(board.vehicle(board.at(cell)?))))
    };
    let hovered = pointing.at.and_then(|at| cell_at(&grid, at));
    let hovered = hovered.map(|cell| {
        ring(
            Color::WHITE.with_alpha(0.3),
            piece_at(cell).unwrap_or(square_at(cell)),
        )
    });
    let at = pen.cursor(&session);
    let chosen = match pen.is_drawing(&session) {
        true => Some(ring(YELLOW, piece_at(at).unwrap_or(square_at(at)))),
        false => piece_at(at).map(|place| ring(Color::WHITE, place)),
    };
    let corners = using_keys.0.then(|| brackets(square_at(at)));
    group()
        .lifted(3)
        .children([hovered, chosen, corners].into_iter().flatten())
}
