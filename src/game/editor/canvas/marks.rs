//! What the solver has to say, and the designer's locks, drawn over a railway level.

use bevy::prelude::*;

use super::costs::solved;
use super::railway::over_board;
use crate::game::core::Screen;
use crate::game::editor::solving::{Checks, Measures, PointedReason};
use crate::game::editor::state::{Pen, Session};
use crate::game::puzzles::{footprint, strip};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::RailwayLevel;
use crate::railway::Direction;

pub(super) fn plugin(app: &mut App) {
    let redrawn = || when(|session: &Session| session.content().clone());
    let analysed = || redrawn().or_eager(resource_changed::<Checks>);
    let studied = redrawn().or_eager(resource_changed::<Measures>);
    let locked = resource_exists_and_changed::<Session>.or_eager(resource_changed::<Pen>);
    app.add_systems(
        Update,
        (
            view(Screen::Editor, Depth::Track, analysed(), best_lines),
            view(Screen::Editor, Depth::Marks, analysed(), rows_and_moves),
            view(Screen::Editor, Depth::Marks, studied, idle_pieces),
            view(Screen::Editor, Depth::Marks, locked, locks),
            view(
                Screen::Editor,
                Depth::Marks,
                redrawn().or_eager(resource_changed::<PointedReason>),
                reason,
            ),
        ),
    );
}

fn best_lines(session: Res<Session>, checks: Res<Checks>) -> Figure {
    over_board(&session, |board| {
        let solution = solved(&checks, &session).map(RailwayLevel::solution);
        let best = solution.filter(|_| board.vehicles().len() > 0 && !board.is_junction());
        let best = best
            .into_iter()
            .flat_map(|solution| solution.best_columns());
        Vec::from_iter(best.map(|line| patch(YELLOW.with_alpha(0.16), strip(board, line))))
    })
}

/// Rows with no free cell, and the best moves.
fn rows_and_moves(session: Res<Session>, checks: Res<Checks>) -> Figure {
    over_board(&session, |board| {
        let full = board.full_rows().into_iter();
        let mut marks =
            Vec::from_iter(full.map(|row| ring(CORAL, cells(row, 0, 1, board.width()))));
        let level = solved(&checks, &session).filter(|level| level.board() == board);
        marks.extend(level.into_iter().flat_map(best_moves));
        marks
    })
}

/// An arrow on each vehicle that the first best line moves.
fn best_moves(level: &RailwayLevel) -> Vec<Figure> {
    let steps = level.solution().moves().iter();
    let mut steps = Vec::from_iter(steps.map(|step| (step.vehicle, step.direction)));
    steps.sort();
    steps.dedup();
    let arrow = |(id, direction): (_, Direction)| {
        let body = footprint(level.board().vehicle(id));
        let (symbol, x) = match direction {
            Direction::Left => ("arrow-left", body.min.x + 0.18),
            _ => ("arrow-right", body.max.x - 0.18),
        };
        let centre = Vec2::new(x, body.min.y + 0.18);
        disc(YELLOW, square(centre, 0.32), symbol)
    };
    steps.into_iter().map(arrow).collect()
}

fn idle_pieces(session: Res<Session>, measures: Res<Measures>) -> Figure {
    over_board(&session, |board| {
        let corners = measures
            .of(&session)
            .and_then(|measures| measures.measure.idle.as_ref());
        let pieces = corners
            .into_iter()
            .flatten()
            .filter_map(|&corner| board.at(corner));
        let mark = |body: Rect| disc(SAND, square(body.max - 0.18, 0.32), "broom");
        Vec::from_iter(pieces.map(|id| mark(footprint(board.vehicle(id)))))
    })
}

fn locks(session: Res<Session>, pen: Res<Pen>) -> Figure {
    over_board(&session, |board| {
        let mark = |body: Rect| {
            disc(
                MINT,
                square(Vec2::new(body.min.x + 0.18, body.max.y - 0.18), 0.32),
                "lock",
            )
        };
        Vec::from_iter(
            pen.locked(&session)
                .into_iter()
                .map(|id| mark(footprint(board.vehicle(id)))),
        )
    })
}

/// Dims all but the pieces that make a line dear.
fn reason(session: Res<Session>, pointed: Res<PointedReason>) -> Figure {
    over_board(&session, |board| {
        let marks = pointed.0.iter().flat_map(|reason| {
            let pieces = board
                .vehicles()
                .map(|(id, piece)| match reason.pieces.contains(&id) {
                    true => ring(CORAL, footprint(piece)),
                    false => plate(ASPHALT.with_alpha(0.78), footprint(piece), 0.1),
                });
            pieces.chain([patch(CORAL.with_alpha(0.2), strip(board, reason.line))])
        });
        Vec::from_iter(marks.map(|mark| mark.lifted(2)))
    })
}
