//! Where the mouse and the keyboard's cursor are on the puzzle.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use crate::game::editor::layout::show;
use crate::game::editor::state::{Pen, Session, puzzle_changed};
use crate::game::input::Pointing;
use crate::game::puzzles::{cell_at, footprint};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::Cell;

pub(super) fn plugin(app: &mut App) {
    let pointed = puzzle_changed()
        .or_eager(resource_changed::<Pen>)
        .or_eager(resource_changed::<Pointing>)
        .or_eager(resource_changed::<InputFocusVisible>);
    show(app, Depth::Marks, pointed, draw);
}

fn draw(
    (session, pen): (Res<Session>, Res<Pen>),
    (pointing, using_keys): (Res<Pointing>, Res<InputFocusVisible>),
    grid: Res<Grid>,
) -> Figure {
    let square_at = |cell: Cell| cells(cell.row, cell.column, 1, 1);
    let board = session.board();
    let piece_at = |cell| Some(footprint(board?.vehicle(board?.at(cell)?)));
    let around = |colour, cell| ring(colour, piece_at(cell).unwrap_or(square_at(cell)));
    let hovered = pointing.at.and_then(|at| cell_at(&grid, at));
    let hovered = hovered.map(|cell| around(Color::WHITE.with_alpha(0.3), cell));
    let at = pen.cursor(&session);
    let chosen = match pen.is_drawing(&session) {
        true => Some(around(YELLOW, at)),
        false => piece_at(at).map(|place| ring(Color::WHITE, place)),
    };
    let corners = using_keys.0.then(|| brackets(square_at(at)));
    let marks = [hovered, chosen, corners].into_iter().flatten();
    group().lifted(3).children(marks)
}
