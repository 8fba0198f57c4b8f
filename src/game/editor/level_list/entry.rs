//! One level in the list.

use bevy::prelude::*;

use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::actions::Request;
use crate::game::editor::layout::{choice, one_line};
use crate::game::editor::sketch::tracks;
use crate::game::editor::solving::{Checks, LevelCheck};
use crate::game::editor::state::Session;
use crate::game::puzzles::footprint;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::journey::Number;
use crate::pack::Level;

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
    (index, number): (usize, Number),
    width: f32,
    session: &Session,
    checks: &Checks,
    words: &Words,
) -> Element {
    let level = &session.document().levels()[index];
    let left = if level.is_main() { 0.0 } else { INDENT };
    let room = width - left - 18.0 - THUMBNAIL.x;
    let name = format!("{number}. {}", words.level_name(level));
    let check = checks.of(session, index);
    let texts = column(0.0)
        .aligned(AlignItems::Start)
        .wide(room)
        .child(one_line(&name, 13.0, room, INK))
        .children(check.map(|check| summary(check, room, words)));
    let face = row(6.0).child(thumbnail(level)).child(texts);
    let top = index as f32 * PITCH + 2.0;
    let builder = button(name, Request::Select(index)).face(face);
    choice(builder.sized(0.0, HEIGHT), index == session.index())
        .at(Rect::new(left, top, width, top + HEIGHT))
        .with(ListEntry(index))
}

fn summary(report: &LevelCheck, room: f32, words: &Words) -> Element {
    let rated = report.railway().and_then(|(level, quality)| {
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
    let Some(board) = level.content.railway().map(|level| level.board()) else {
        return frame.child(icon(level.content.kind().icon(), 28.0, INK));
    };
    let (rows, columns) = (board.height(), board.width());
    let mut grid = Grid::within(THUMBNAIL - 4.0, rows, columns);
    grid.origin = (THUMBNAIL - grid.bounds().size()) / 2.0;
    let frame = frame.rounded(6.0).colour(ASPHALT);
    if board.vehicles().len() > MOST_PIECES_SKETCHED {
        return frame.child(label(format!("{rows}×{columns}"), 11.0, CREAM));
    }
    let patch = |place, colour| block().at(grid.place(place)).rounded(1.0).colour(colour);

    let pieces = board.vehicles().map(|(_, piece)| {
        let colour = if piece.is_fixed() { INK } else { CREAM };
        patch(footprint(piece).inflate(-0.12), colour)
    });
    frame.children(tracks(board, &grid).into_iter().chain(pieces))
}
