//! What the solver has to say, and the designer's locks, drawn over a railway level.

use bevy::prelude::*;

use super::costs::solved;
use crate::game::editor::layout::show;
use crate::game::editor::solving::{Checks, Measures, PointedReason};
use crate::game::editor::state::{Pen, Playback, Session, Tab, puzzle_changed};
use crate::game::puzzles::{footprint, strip};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Direction, Vehicle};

pub(super) fn plugin(app: &mut App) {
    let checked = || puzzle_changed().or_eager(resource_changed::<Checks>);
    let measured = resource_exists_and_changed::<Session>.or_eager(resource_changed::<Measures>);
    let pointed = puzzle_changed().or_eager(resource_changed::<PointedReason>);
    add(app, Depth::Track, checked(), best_lines);
    let turned = checked().or_eager(resource_changed::<Tab>);
    add(app, Depth::Marks, turned, rows_and_moves);
    add(
        app,
        Depth::Marks,
        measured
            .or_eager(resource_changed::<Pen>)
            .or_eager(resource_changed::<Tab>),
        brooms_and_locks,
    );
    add(app, Depth::Marks, pointed, reason);
}

/// Marks belong to the pieces where they start, so there are none while the solution is watched.
fn add<C, D>(
    app: &mut App,
    depth: Depth,
    has_changed: impl SystemCondition<C>,
    marks: impl IntoSystem<(), Option<Vec<Figure>>, D>,
) {
    let draw = |In(marks): In<Option<Vec<Figure>>>, playback: Res<Playback>| {
        group().children(marks.filter(|_| !playback.is_on()).into_iter().flatten())
    };
    show(
        app,
        depth,
        has_changed.or_eager(when(Playback::is_on)),
        marks.pipe(draw),
    );
}

/// A symbol at the edge of a piece. `towards` runs from (-1, -1), its top left corner, to (1, 1).
fn tag(piece: &Vehicle, towards: Vec2, colour: Color, symbol: &str) -> Figure {
    let body = footprint(piece);
    let centre = body.center() + towards * (body.half_size() - 0.18);
    disc(colour, square(centre, 0.32), symbol)
}

fn best_lines(session: Res<Session>, checks: Res<Checks>) -> Option<Vec<Figure>> {
    let board = (session.board()).filter(|it| it.vehicles().len() > 0 && !it.has_trains())?;
    let best = solved(&checks, &session)?.solution().best_columns();
    let shade = |line| patch(YELLOW.with_alpha(0.16), strip(board, line));
    Some(best.into_iter().map(shade).collect())
}

/// Rings the rows with no free cell, and puts an arrow on each vehicle that the first best solution moves.
fn rows_and_moves(
    session: Res<Session>,
    checks: Res<Checks>,
    tab: Res<Tab>,
) -> Option<Vec<Figure>> {
    // There the arrows are the players'.
    let board = session.board().filter(|_| *tab != Tab::Reports)?;
    let level = solved(&checks, &session).filter(|level| level.board() == board);
    let steps = level.into_iter().flat_map(|it| it.solution().moves());
    let steps = std::collections::BTreeSet::from_iter(steps.map(|it| (it.vehicle, it.direction)));
    let arrows = steps.into_iter().map(|(id, direction)| {
        let (symbol, towards) = match direction {
            Direction::Left => ("arrow-left", vec2(-1.0, -1.0)),
            Direction::Right => ("arrow-right", vec2(1.0, -1.0)),
            Direction::Up => ("up", vec2(1.0, -1.0)),
            Direction::Down => ("down", Vec2::ONE),
        };
        tag(board.vehicle(id), towards, YELLOW, symbol)
    });
    let full = board
        .full_rows()
        .into_iter()
        .filter(|_| !board.is_station());
    let full = full.map(|row| ring(CORAL, cells(row, 0, 1, board.width())));
    Some(full.chain(arrows).collect())
}

fn brooms_and_locks(
    session: Res<Session>,
    measures: Res<Measures>,
    (pen, tab): (Res<Pen>, Res<Tab>),
) -> Option<Vec<Figure>> {
    let board = session.board()?;
    let measured = measures.of(&session).filter(|_| *tab != Tab::Reports);
    let idle = measured.and_then(|(it, _)| it.idle.as_ref());
    let idle = idle.into_iter().flatten().filter_map(|&at| board.at(at));
    let brooms = idle.map(|id| tag(board.vehicle(id), Vec2::ONE, SAND, "broom"));
    let locked = pen.locked(&session).into_iter();
    let locks = locked.map(|id| tag(board.vehicle(id), vec2(-1.0, 1.0), MINT, "lock"));
    Some(brooms.chain(locks).collect())
}

/// Dims all but the pieces that make a line dear.
fn reason(session: Res<Session>, pointed: Res<PointedReason>) -> Option<Vec<Figure>> {
    let (board, reason) = (session.board()?, pointed.0.as_ref()?);
    let mark = |(id, piece)| match reason.pieces.contains(&id) {
        true => ring(CORAL, footprint(piece)),
        false => plate(ASPHALT.with_alpha(0.78), footprint(piece), 0.1),
    };
    let line = patch(CORAL.with_alpha(0.2), strip(board, reason.line));
    let marks = board.vehicles().map(mark).chain([line]);
    Some(marks.map(|mark| mark.lifted(2)).collect())
}
