//! The left panel: the pack's file, and its levels.

use bevy::prelude::*;

use super::analysis::{Analysis, LevelReport};
use super::files::{Leave, SaveChoice, file_name};
use super::layout::{INSET, Layout, Part, one_line, side_panel, small_button};
use super::paging::{ENTRY, GAP, page, per_page};
use super::requests::Request;
use super::session::Session;
use crate::game::core::{Phrase, Screen};
use crate::game::data::Words;
use crate::game::puzzles::footprint;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::pack::{Content, Level};
use crate::railway::Kind;

pub(super) fn plugin(app: &mut App) {
    let changed = when(|session: &Session| (session.index(), session.count()))
        .or_eager(resource_changed::<Analysis>);
    app.add_systems(
        Update,
        view(Screen::Editor, Layer::Interface, changed, draw),
    );
}

const THUMBNAIL: Vec2 = Vec2::new(46.0, 36.0);
/// More would be specks, and slow to draw at each stroke.
const MOST_PIECES_SKETCHED: usize = 80;

/// The buttons under the list: each one's symbol, name and request.
pub const CHORES: [(&str, &str, Request); 5] = [
    ("plus", "editor-add", Request::Add),
    ("copy", "editor-duplicate", Request::Duplicate),
    ("up", "editor-earlier", Request::Shift(-1)),
    ("down", "editor-later", Request::Shift(1)),
    ("trash", "editor-delete", Request::Delete),
];

fn draw(
    session: Res<Session>,
    analysis: Res<Analysis>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let place = Layout::of(&viewport).levels;
    let (document, width) = (session.document(), place.width() - 2.0 * INSET);
    let names = column(0.0)
        .aligned(AlignItems::Start)
        .child(one_line(
            &words.pack_name(document.head()),
            16.0,
            width - 50.0,
            INK,
        ))
        .child(one_line(
            &file_name(&document.path()),
            13.0,
            width - 50.0,
            SLATE,
        ));
    let heading = row(8.0)
        .child(small_button("arrow-left", words.get("back"), Leave::Close))
        .child(names)
        .child(spring());
    let (state, symbol, colour) = match analysis.is_dirty || !document.exists() {
        true => ("editor-save", "save", YELLOW),
        false => ("editor-saved", "check", SAND),
    };
    let save = button(words.get(state), SaveChoice::Save).symbol(symbol);

    let entries = page(&session, &viewport).map(|index| {
        let level = &document.levels()[index];
        let name = format!("{}. {}", index + 1, words.level_name(level));
        let is_chosen = index == session.index();
        let texts = column(0.0)
            .aligned(AlignItems::Start)
            .wide(width - 18.0 - THUMBNAIL.x)
            .style(|node| node.overflow = Overflow::clip())
            .child(one_line(&name, 13.0, width - 18.0 - THUMBNAIL.x, INK))
            .children((analysis.of(&session, index)).map(|verdict| summary(verdict, &words)));
        let face = row(6.0)
            .wide(width - 12.0)
            .child(thumbnail(level))
            .child(texts);
        let builder = button(name, Request::Select(index))
            .face(face)
            .sized(0.0, ENTRY)
            .colour(if is_chosen { YELLOW } else { SAND });
        Element::from(builder).bordered(2.0, if is_chosen { INK } else { Color::NONE })
    });

    let leap = per_page(&viewport) as isize;
    let tool =
        |(symbol, name, request): (_, _, Request)| small_button(symbol, words.get(name), request);
    let position = format!("{} / {}", session.index() + 1, session.count());
    let pager = row(0.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .child(tool(("arrow-left", "previous-page", Request::Skip(-leap))))
        .child(label(position, 14.0, SLATE))
        .child(tool(("arrow-right", "next-page", Request::Skip(leap))));
    card(side_panel(place, Part::Levels))
        .child(heading)
        .child(save.sized(0.0, 38.0).colour(colour))
        .child(column(GAP).aligned(AlignItems::Stretch).children(entries))
        .child(spring())
        .children((session.count() > leap as usize).then_some(pager))
        .child(row(5.0).children(CHORES.map(tool)))
}

fn summary(verdict: &LevelReport, words: &Words) -> Element {
    let rated = verdict.railway.as_ref().and_then(|(level, quality)| {
        let minimum = level.solution().minimum().filter(|minimum| minimum.0 > 0)?;
        let figures = Phrase::new("editor-summary")
            .with("minimum", minimum.0)
            .with("difficulty", u32::from(quality.difficulty));
        Some(label(words.say(&figures), 11.0, SLATE))
    });
    let worst = verdict.findings.first();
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
    frame.children(board.vehicles().map(|(_, piece)| {
        let place = grid.place(footprint(piece)).inflate(-cell * 0.12);
        let colour = if piece.kind == Kind::Rock { INK } else { CREAM };
        block().at(place).rounded(1.0).colour(colour)
    }))
}
