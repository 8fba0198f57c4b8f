//! The board at hand, with each line's cost under it.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::appraisal::Appraisal;
use super::hand::Hand;
use super::session::Session;
use super::{Layout, Part, when};
use crate::game::input::Pointing;
use crate::game::railway::{cost_tag, footprint, ground, ring, vehicle_sprite};
use crate::game::state::Screen;
use crate::game::theme::*;
use crate::game::words::Words;
use crate::pack::{Content, RailwayLevel};
use crate::railway::{Board, Cell, Direction, MAX_SIDE, Vehicle};

pub(super) fn plugin(app: &mut App) {
    let reshaped = || {
        when(|session: &Session| {
            let size = |board: &Board| (board.height(), board.width());
            let kind = std::mem::discriminant(&session.level().content);
            (kind, session.board().map(size))
        })
    };
    let redrawn = || when(|session: &Session| session.level().content.clone());
    let appraised = || redrawn().or_eager(resource_changed::<Appraisal>);
    let pointed = redrawn()
        .or_eager(resource_changed::<Hand>)
        .or_eager(resource_changed::<Pointing>)
        .or_eager(resource_changed::<InputFocusVisible>);
    app.add_systems(
        Update,
        (
            view(Screen::Editor, Layer::Ground, reshaped(), floor),
            view(Screen::Editor, Layer::Track, appraised(), best_lines),
            view(Screen::Editor, Layer::Marks, appraised(), costs),
            view(Screen::Editor, Layer::Marks, pointed, cursor),
            view(Screen::Editor, Layer::Interface, reshaped(), focus_holder),
        ),
    );
    // A view a row, so that a stroke on a large board draws only what it touches.
    for row in 0..MAX_SIDE {
        let contents = move |session: &Session| {
            let board = session.board().filter(|board| row < board.height())?;
            Some((board.height(), board.width(), pieces_in(board, row)))
        };
        let draw = move |session: Res<Session>, hand: Res<Hand>, viewport: Res<Viewport>| {
            over_board(&session, &viewport, |board, grid| {
                let sprite =
                    |piece: Vehicle| vehicle_sprite(&grid, &piece, hand.look(piece.corner()));
                Vec::from_iter(pieces_in(board, row).into_iter().map(sprite))
            })
        };
        app.add_systems(
            Update,
            view(Screen::Editor, Layer::Pieces, when(contents), draw),
        );
    }
}

/// While this has the focus, the arrows move the cursor.
#[derive(Component)]
pub struct Canvas;

fn focus_holder(session: Res<Session>, viewport: Res<Viewport>) -> Element {
    let place = match session.board() {
        Some(board) => Layout::grid(&viewport, board).bounds().inflate(8.0),
        None => notice_place(&viewport),
    };
    let holder = block().at(place).rounded(16.0);
    block()
        .fill()
        .with(Part::Board.tab_group())
        .child(holder.with((Canvas, Focusable, FirstFocus)))
}

fn notice_place(viewport: &Viewport) -> Rect {
    let centre = Layout::of(viewport).board.center();
    Rect::from_center_size(centre, Vec2::new(400.0, 230.0))
}

fn floor(session: Res<Session>, viewport: Res<Viewport>, words: Res<Words>) -> Element {
    let (symbol, kind) = match &session.level().content {
        Content::Railway(level) => return ground(&Layout::grid(&viewport, level.board())),
        Content::Slide(_) => ("crate", "editor-slide"),
        Content::Robot(_) => ("robot", "editor-robot"),
    };
    card(column(10.0))
        .at(notice_place(&viewport))
        .child(icon(symbol, 52.0, INK))
        .child(label(words.get(kind), 22.0, INK))
        .child(centred(words.get("editor-other-kind"), 15.0, SLATE).wide(350.0))
}

/// A view's contents, on a level that has a board.
fn over_board<I: IntoIterator<Item = Element>>(
    session: &Session,
    viewport: &Viewport,
    draw: impl FnOnce(&Board, Grid) -> I,
) -> Element {
    let drawn = (session.board()).map(|board| draw(board, Layout::grid(viewport, board)));
    block().fill().children(drawn.into_iter().flatten())
}

fn pieces_in(board: &Board, row: usize) -> Vec<Vehicle> {
    let pieces = board.vehicles().map(|(_, piece)| *piece);
    pieces.filter(|piece| piece.row == row).collect()
}

/// The last board solved, if its lines are where this one's are.
fn solved<'a>(appraisal: &'a Appraisal, session: &Session) -> Option<&'a RailwayLevel> {
    let (level, _) = appraisal.of(session, session.index())?.railway.as_ref()?;
    let lines = |board: &Board| (board.width(), board.gauge());
    (lines(level.board()) == lines(session.board()?)).then_some(level)
}

fn best_lines(
    session: Res<Session>,
    appraisal: Res<Appraisal>,
    viewport: Res<Viewport>,
) -> Element {
    over_board(&session, &viewport, |board, grid| {
        let solution = solved(&appraisal, &session).map(RailwayLevel::solution);
        let best = solution.filter(|_| board.vehicles().len() > 0);
        let best = best.map(|solution| solution.best_columns());
        Vec::from_iter(best.into_iter().flatten().map(|line| {
            block()
                .at(grid.span(0, line.0, grid.rows, board.gauge()))
                .rounded(grid.cell * 0.1)
                .colour(YELLOW.with_alpha(0.16))
        }))
    })
}

fn costs(session: Res<Session>, appraisal: Res<Appraisal>, viewport: Res<Viewport>) -> Element {
    over_board(&session, &viewport, |board, grid| {
        let full = board.full_rows().into_iter();
        let full = full.map(|row| ring(&grid, CORAL).at(grid.span(row, 0, 1, grid.columns)));
        let mut marks = Vec::from_iter(full);
        if let Some(level) = solved(&appraisal, &session) {
            marks.extend(tags(level, &grid));
            if level.board() == board {
                marks.extend(best_moves(level, &grid));
            }
        }
        marks
    })
}

fn tags(level: &RailwayLevel, grid: &Grid) -> Vec<Element> {
    /// Under narrower columns the tags stand in two rows, each twice as wide.
    const LEGIBLE: f32 = 24.0;
    let tiers = if grid.cell < LEGIBLE { 2 } else { 1 };
    let cell = grid.cell.max(LEGIBLE.min(grid.cell * 2.0));
    let (solution, gauge) = (level.solution(), level.board().gauge());
    let tag = |(line, &cost): (usize, &Option<_>)| {
        let is_best = cost.is_some() && cost == solution.minimum();
        let (face, size) = cost_tag(&Grid { cell, ..*grid }, cost, is_best);
        let strip = grid.span(0, line, grid.rows, gauge);
        let drop = 13.0 + (size.y + 1.0) * (0.5 + (line % tiers) as f32);
        let centre = Vec2::new(strip.center().x, strip.max.y + drop);
        face.at(Rect::from_center_size(centre, size))
            .rounded(size.y * 0.27)
            .colour(if is_best { YELLOW } else { CREAM })
            .raised(2.0)
    };
    Vec::from_iter(solution.column_costs().iter().enumerate().map(tag))
}

/// An arrow on each vehicle that the first best line moves.
fn best_moves(level: &RailwayLevel, grid: &Grid) -> Vec<Element> {
    let steps = level.solution().moves().iter();
    let mut steps = Vec::from_iter(steps.map(|step| (step.vehicle, step.direction)));
    steps.sort();
    steps.dedup();
    let arrow = |(id, direction): (_, Direction)| {
        let body = footprint(grid, level.board().vehicle(id));
        let (symbol, x) = match direction {
            Direction::Left => ("arrow-left", body.min.x + grid.cell * 0.18),
            Direction::Right => ("arrow-right", body.max.x - grid.cell * 0.18),
        };
        let centre = Vec2::new(x, body.min.y + grid.cell * 0.18);
        disc(centre, grid.cell * 0.32, YELLOW, symbol)
    };
    steps.into_iter().map(arrow).collect()
}

fn cursor(
    session: Res<Session>,
    hand: Res<Hand>,
    pointing: Res<Pointing>,
    using_keys: Res<InputFocusVisible>,
    viewport: Res<Viewport>,
) -> Element {
    over_board(&session, &viewport, |board, grid| {
        let piece_at = |cell| Some(footprint(&grid, board.vehicle(board.at(cell)?)));
        let hovered = pointing.at.and_then(|at| grid.locate(at));
        let hovered = hovered.map(|(row, column)| {
            let place = piece_at(Cell { row, column }).unwrap_or(grid.square(row, column));
            ring(&grid, Color::WHITE.with_alpha(0.3)).at(place)
        });
        let at = hand.cursor(board);
        let colour = match hand.is_drawing(&session) {
            true => YELLOW,
            false => Color::WHITE,
        };
        let chosen = piece_at(at).map(|place| ring(&grid, colour).at(place));
        let corners = (using_keys.0).then(|| brackets(grid.square(at.row, at.column)));
        [hovered, chosen, corners].into_iter().flatten()
    })
}
