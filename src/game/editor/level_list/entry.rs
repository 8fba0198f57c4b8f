//! One level in the list.

use bevy::prelude::*;

use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::actions::Request;
use crate::game::editor::layout::{choice, one_line};
use crate::game::editor::solving::{Checks, LevelCheck};
use crate::game::editor::state::Session;
use crate::game::puzzles::{footprint, strip};
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::pack::{Content, Level};
use crate::railway::Kind;

/// From the top of one entry to the top of the next.
pub const PITCH: f32 = 51.0;
const HEIGHT: f32 = 46.0;
/// How far a siding stands in from the main line.
const INDENT: f32 = 14.0;
const THUMBNAIL: Vec2 = Vec2::new(46.0, 36.0);
/// More would be specks, and slow to draw at each stroke.
const MOST_PIECES_SKETCHED: usize = 80;

/// With its level's index.
#[derive(Component)]
pub struct ListEntry(pub usize);

pub fn list_entry(
    index: usize,
    width: f32,
    session: &Session,
    checks: &Checks,
    words: &Words,
) -> Element {
    let level = &session.document().levels()[index];
    let left = if level.siding { INDENT } else { 0.0 };
    let room = width - left - 18.0 - THUMBNAIL.x;
    let name = format!("{}. {}", index + 1, words.level_name(level));
    let texts = column(0.0)
        .aligned(AlignItems::Start)
        .wide(room)
        .child(one_line(&name, 13.0, room, INK))
        .children(
            checks
                .of(session, index)
                .map(|report| summary(report, room, words)),
        );
    let face = row(6.0).child(thumbnail(level)).child(texts);
    let top = index as f32 * PITCH + 2.0;
    choice(
        button(name, Request::Select(index))
            .face(face)
            .sized(0.0, HEIGHT),
        index == session.index(),
    )
    .at(Rect::new(left, top, width, top + HEIGHT))
    .with(ListEntry(index))
}

fn summary(report: &LevelCheck, room: f32, words: &Words) -> Element {
    let rated = report.railway.as_ref().and_then(|(level, quality)| {
        let minimum = level.solution().minimum().filter(|minimum| minimum.0 > 0)?;
        let figures = Phrase::new("editor-summary")
            .with("minimum", minimum.0)
            .with("difficulty", u32::from(quality.difficulty));
        Some(one_line(&words.say(&figures), 11.0, room - 16.0, SLATE))
    });
    let worst = report.findings.first();
    let mark = worst.map(|finding| match finding.is_error() {
        true => icon("close", 13.0, BRICK),
        false => icon("warning", 13.0, INK),
    });
    row(3.0).children(mark).children(rated)
}

fn thumbnail(level: &Level) -> Element {
    let frame = row(0.0).sized(THUMBNAIL.x, THUMBNAIL.y);
    let board = match &level.content {
        Content::Railway(railway) => railway.board(),
        Content::Slide(_) => return frame.child(icon("crate", 28.0, INK)),
        Content::Robot(_) => return frame.child(icon("robot", 28.0, INK)),
    };
    let (rows, columns) = (board.height(), board.width());
    let cells = Vec2::new(columns as f32, rows as f32);
    let cell = ((THUMBNAIL - 4.0) / cells).min_element();
    let grid = Grid {
        origin: (THUMBNAIL - cells * cell) / 2.0,
        cell,
        rows,
        columns,
    };
    let frame = frame.rounded(6.0).colour(ASPHALT);
    if board.vehicles().len() > MOST_PIECES_SKETCHED {
        return frame.child(label(format!("{rows}×{columns}"), 11.0, CREAM));
    }
    let track = |&track| {
        block()
            .at(grid.place(strip(board, track)))
            .colour(YELLOW.with_alpha(0.6))
    };
    frame
        .children(board.tracks().iter().map(track))
        .children(board.vehicles().map(|(_, piece)| {
            let place = grid.place(footprint(piece)).inflate(-cell * 0.12);
            let colour = if piece.kind == Kind::Rock { INK } else { CREAM };
            block().at(place).rounded(1.0).colour(colour)
        }))
}
