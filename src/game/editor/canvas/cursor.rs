//! Where the mouse and the keyboard's cursor are on the puzzle.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use crate::game::editor::layout::show;
use crate::game::editor::puzzles::{Point, Tool, end_at};
use crate::game::editor::state::{Pen, Playback, Session, point_at, puzzle_changed};
use crate::game::input::Pointing;
use crate::game::puzzles::footprint;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Column};
use crate::scene::Bounds;

pub(super) fn plugin(app: &mut App) {
    let pointed = puzzle_changed()
        .or_eager(resource_changed::<Pen>)
        .or_eager(when(Playback::is_on))
        .or_eager(resource_changed::<Pointing>)
        .or_eager(resource_changed::<InputFocusVisible>);
    show(app, Depth::Marks, pointed, draw);
}

fn draw(
    (session, pen): (Res<Session>, Res<Pen>),
    (pointing, using_keys): (Res<Pointing>, Res<InputFocusVisible>),
    (grid, playback): (Res<Grid>, Res<Playback>),
) -> Figure {
    let square_at = |at: Point| square(at.centre(), 1.0);
    let tool = pen.tool(&session);
    let thing_at = |at| thing_at(session.board()?, at, tool);
    let around = |colour, at| ring(colour, thing_at(at).unwrap_or(square_at(at)));
    let hovered = pointing
        .at
        .and_then(|at| point_at(at, tool, &session, &grid));
    let hovered = hovered.map(|at| around(Color::WHITE.with_alpha(0.3), at));
    let at = pen.point(&session);
    let chosen = match pen.is_drawing(&session) {
        true => Some(around(YELLOW, at)),
        false => thing_at(at).map(|place| ring(Color::WHITE, place)),
    };
    let corners = using_keys.0.then(|| brackets(square_at(at)));
    let marks = [hovered, chosen, corners].into_iter().flatten();
    group()
        .lifted(3)
        .children(marks.filter(|_| !playback.is_on()))
}

/// The piece that is here, or the start or stop of a train that the tool could pick up.
fn thing_at(board: &Board, at: Point, tool: Tool) -> Option<Rect> {
    let cell = at.cell((board.height(), board.width()));
    let Some(end) = end_at(board, at).filter(|_| tool == Tool::Move) else {
        let piece = board.at(cell).filter(|_| cell.row as isize == at.row)?;
        return Some(footprint(board.vehicle(piece)));
    };
    let train = board.train(Column(at.column))?;
    let area = [board.start(train), board.stop(train)][end as usize];
    Some(area.map_or(square(at.centre(), 1.0), |area| Bounds::from(area).into()))
}
