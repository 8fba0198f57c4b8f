//! The board at hand, with each line's cost under it.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::analysis::Analysis;
use super::board_focus::Canvas;
use super::layout::{Layout, Part};
use super::pen::Pen;
use super::session::Session;
use crate::game::core::{Frame, Screen};
use crate::game::data::Words;
use crate::game::input::Pointing;
use crate::game::level::{Scenery, landscape, theme, zoom_buttons};
use crate::game::puzzles::{cell_at, cost_tag, footprint, ground, strip, vehicle_sprite};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::{Content, RailwayLevel};
use crate::railway::{Board, Direction, MAX_SIDE, Vehicle};

pub(super) fn plugin(app: &mut App) {
    let reshaped = || {
        when(|session: &Session| {
            let size = |board: &Board| (board.height(), board.width());
            let kind = std::mem::discriminant(&session.level().content);
            (kind, scenery(session), session.board().map(size))
        })
    };
    let redrawn = || when(|session: &Session| session.level().content.clone());
    let analysed = || redrawn().or_eager(resource_changed::<Analysis>);
    let pointed = redrawn()
        .or_eager(resource_changed::<Pen>)
        .or_eager(resource_changed::<Pointing>)
        .or_eager(resource_changed::<InputFocusVisible>);
    app.add_systems(
        Update,
        (
            arrange
                .run_if(in_state(Screen::Editor))
                .in_set(Frame::Arrange),
            landscape(Screen::Editor, backdrop_of),
            view(Screen::Editor, Depth::Ground, reshaped(), floor),
            view(Screen::Editor, Layer::Backing, reshaped(), other_kind),
            view(
                Screen::Editor,
                Layer::Backing,
                analysed().or_eager(resource_changed::<Grid>),
                costs,
            ),
            view(
                Screen::Editor,
                Layer::Interface,
                resource_changed::<Framing>,
                zoom_buttons,
            ),
            view(Screen::Editor, Depth::Track, analysed(), best_lines),
            view(Screen::Editor, Depth::Marks, analysed(), verdict),
            view(Screen::Editor, Depth::Marks, pointed, cursor),
            view(
                Screen::Editor,
                Layer::Interface,
                reshaped().or_eager(resource_changed::<Grid>),
                focus_holder,
            ),
        ),
    );
    // A view a row, so that a stroke on a large board draws only what it touches.
    for row in 0..MAX_SIDE {
        let contents = move |session: &Session| {
            let board = session.board().filter(|board| row < board.height())?;
            Some((
                board.height(),
                board.width(),
                scenery(session),
                pieces_in(board, row),
            ))
        };
        let draw = move |session: Res<Session>| {
            over_board(&session, |board| {
                let sprite = |piece: Vehicle| vehicle_sprite(&piece, scenery(&session));
                Vec::from_iter(pieces_in(board, row).into_iter().map(sprite))
            })
        };
        app.add_systems(
            Update,
            view(Screen::Editor, Depth::Pieces, when(contents), draw),
        );
    }
}

fn focus_holder(session: Res<Session>, grid: Res<Grid>, viewport: Res<Viewport>) -> Element {
    let place = match session.board() {
        Some(_) => grid
            .bounds()
            .intersect(Layout::of(&viewport).board)
            .inflate(8.0),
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

pub(super) fn scenery(session: &Session) -> &'static str {
    theme(
        session.document().head().theme.as_deref(),
        &session.level().content,
    )
}

fn backdrop_of(session: Res<Session>) -> Scenery {
    let document = session.document();
    let name = document.head().landscape.clone();
    Scenery {
        theme: scenery(&session),
        own: name.map(|name| (document.path(), name)),
    }
}

fn arrange(session: Res<Session>, viewport: Res<Viewport>, mut framing: ResMut<Framing>) {
    let (rows, columns) = session
        .board()
        .map_or((1, 1), |board| (board.height(), board.width()));
    framing.set_if_neq(Framing::new(Layout::of(&viewport).board, rows, columns));
}

fn floor(session: Res<Session>) -> Figure {
    group().children(
        session
            .board()
            .map(|board| ground(board, scenery(&session))),
    )
}

fn other_kind(session: Res<Session>, viewport: Res<Viewport>, words: Res<Words>) -> Element {
    let (symbol, kind) = match &session.level().content {
        Content::Railway(_) => return block(),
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
fn over_board<I: IntoIterator<Item = Figure>>(
    session: &Session,
    draw: impl FnOnce(&Board) -> I,
) -> Figure {
    group().children(session.board().map(draw).into_iter().flatten())
}

fn pieces_in(board: &Board, row: usize) -> Vec<Vehicle> {
    let pieces = board.vehicles().map(|(_, piece)| *piece);
    pieces.filter(|piece| piece.row == row).collect()
}

/// The last board solved, if its lines are where this one's are.
fn solved<'a>(analysis: &'a Analysis, session: &Session) -> Option<&'a RailwayLevel> {
    let (level, _) = analysis.of(session, session.index())?.railway.as_ref()?;
    let lines = |board: &Board| (board.width(), board.gauge());
    (lines(level.board()) == lines(session.board()?)).then_some(level)
}

fn best_lines(session: Res<Session>, analysis: Res<Analysis>) -> Figure {
    over_board(&session, |board| {
        let solution = solved(&analysis, &session).map(RailwayLevel::solution);
        let best = solution.filter(|_| board.vehicles().len() > 0);
        let best = best
            .into_iter()
            .flat_map(|solution| solution.best_columns().to_vec());
        Vec::from_iter(best.map(|line| patch(YELLOW.with_alpha(0.16), strip(board, line))))
    })
}

/// Rows with no free cell, and the best moves.
fn verdict(session: Res<Session>, analysis: Res<Analysis>) -> Figure {
    over_board(&session, |board| {
        let full = board.full_rows().into_iter();
        let mut marks =
            Vec::from_iter(full.map(|row| ring(CORAL, cells(row, 0, 1, board.width()))));
        let level = solved(&analysis, &session).filter(|level| level.board() == board);
        marks.extend(level.into_iter().flat_map(best_moves));
        marks
    })
}

fn costs(session: Res<Session>, analysis: Res<Analysis>, grid: Res<Grid>) -> Element {
    let tags = solved(&analysis, &session).map(|level| tags(level, &grid));
    block().fill().children(tags.into_iter().flatten())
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
fn best_moves(level: &RailwayLevel) -> Vec<Figure> {
    let steps = level.solution().moves().iter();
    let mut steps = Vec::from_iter(steps.map(|step| (step.vehicle, step.direction)));
    steps.sort();
    steps.dedup();
    let arrow = |(id, direction): (_, Direction)| {
        let body = footprint(level.board().vehicle(id));
        let (symbol, x) = match direction {
            Direction::Left => ("arrow-left", body.min.x + 0.18),
            Direction::Right => ("arrow-right", body.max.x - 0.18),
        };
        let centre = Vec2::new(x, body.min.y + 0.18);
        disc(YELLOW, square(centre, 0.32), symbol)
    };
    steps.into_iter().map(arrow).collect()
}

fn cursor(
    session: Res<Session>,
    pen: Res<Pen>,
    pointing: Res<Pointing>,
    using_keys: Res<InputFocusVisible>,
    grid: Res<Grid>,
) -> Figure {
    over_board(&session, |board| {
        let piece_at = |cell| Some(footprint(board.vehicle(board.at(cell)?)));
        let hovered = pointing.at.and_then(|at| cell_at(&grid, at)).map(|cell| {
            let place = piece_at(cell).unwrap_or(cells(cell.row, cell.column, 1, 1));
            ring(Color::WHITE.with_alpha(0.3), place)
        });
        let at = pen.cursor(board);
        let colour = match pen.is_drawing(&session) {
            true => YELLOW,
            false => Color::WHITE,
        };
        let chosen = piece_at(at).map(|place| ring(colour, place));
        let corners = (using_keys.0).then(|| brackets(cells(at.row, at.column, 1, 1)));
        [hovered, chosen, corners].into_iter().flatten()
    })
}
