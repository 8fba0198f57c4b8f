//! The notebook's index, and the words and buttons of the page that is open.

use bevy::prelude::*;

use super::boards::FreshBoard;
use super::demonstration::{Demonstration, Show};
use crate::game::core::{Frame, Phrase, Screen};
use crate::game::data::{SavedProgress, Words};
use crate::game::input::Intent;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Goal, Idea};
use crate::scene::room_for_trains;

pub(super) fn plugin(app: &mut App) {
    let desk = |viewport: Res<Viewport>| patch(DESK, Rect::from_corners(Vec2::ZERO, viewport.size));
    let turned = when(|shown: &Demonstration| shown.idea);
    let systems = (
        frame
            .in_set(Frame::Arrange)
            .run_if(in_state(Screen::Notebook)),
        view(Screen::Notebook, Depth::Landscape, never, desk),
        view(Screen::Notebook, Layer::Interface, turned, draw),
    );
    app.add_systems(OnEnter(Screen::Notebook), open)
        .add_systems(Update, systems);
}

const EDGE: f32 = 8.0;
const DESK: Color = hex(0x9dbb8c);

struct Spread {
    index: Rect,
    picture: Rect,
    caption: Rect,
}

impl Spread {
    fn of(viewport: &Viewport) -> Self {
        let whole = Rect::from_corners(Vec2::ZERO, viewport.size).inflate(-EDGE);
        let (mut index, mut page) = (whole, whole);
        if viewport.is_upright() {
            index.min.y = whole.max.y * 0.66;
            page.max.y = index.min.y - EDGE;
        } else {
            index.max.x = whole.min.x + if viewport.is_sideways() { 250.0 } else { 340.0 };
            page.min.x = index.max.x + EDGE;
        }
        let fold = page.max.y - 156.0;
        Self {
            index,
            picture: Rect::new(page.min.x, page.min.y, page.max.x, fold - EDGE),
            caption: Rect::new(page.min.x, fold, page.max.x, page.max.y),
        }
    }
}

/// At the page last read, or else the first that is written.
fn open(mut commands: Commands, progress: Res<SavedProgress>, last: Option<Res<Demonstration>>) {
    let first = || Idea::all().find(|idea| progress.has_found(idea.name()));
    if let Some(idea) = last.map(|last| last.idea).or_else(first) {
        commands.trigger(Show(idea));
    }
}

fn frame(shown: If<Res<Demonstration>>, viewport: Res<Viewport>, mut framing: ResMut<Framing>) {
    let board = &shown.position;
    framing.set_if_neq(Framing {
        shown: room_for_trains(board).grown(0.4).into(),
        allows_zoom: false,
        ..Framing::new(Spread::of(&viewport).picture, board.height(), board.width())
    });
}

fn draw(
    shown: Option<Res<Demonstration>>,
    progress: Res<SavedProgress>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let (spread, open) = (Spread::of(&viewport), shown.map(|shown| shown.idea));
    let width = spread.caption.width() - 32.0;
    let page = match open {
        Some(idea) => caption_of(idea, width, &progress, &words),
        None => column(0.0)
            .child(centred(words.get("notebook-empty"), 16.0, INK).wide(width.min(560.0))),
    };
    let index = index(open, spread.index.width() - 32.0, &progress, &words);
    block()
        .fill()
        .child(card(index).at(spread.index))
        .child(card(page).at(spread.caption))
}

fn index(open: Option<Idea>, width: f32, progress: &SavedProgress, words: &Words) -> Element {
    let is_found = |idea: &Idea| progress.has_found(idea.name());
    let count = format!(
        "{} / {}",
        Idea::all().filter(is_found).count(),
        Idea::all().len()
    );
    let entries = Idea::all().map(|idea| {
        let title = match is_found(&idea) {
            true => words.explainer().idea_title(idea),
            false => words.get("notebook-unfound"),
        };
        let symbol = match idea.goal() {
            Goal::AnyLine => "train",
            Goal::Junction => "junction",
            Goal::Station => "carriage",
        };
        let ink = if is_found(&idea) { INK } else { SLATE };
        let face = row(8.0)
            .sized(width, 44.0)
            .padded(10.0, 0.0)
            .child(icon(symbol, 22.0, ink))
            .child(label_within(&title, [12.0, 16.0], width - 60.0, ink))
            .child(spring());
        let colour = if open == Some(idea) { MINT } else { SAND };
        (
            is_found(&idea),
            button(title, Show(idea))
                .face(face)
                .sized(width, 44.0)
                .colour(colour),
        )
    });
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|(is_found, _)| !is_found);
    let entries = entries
        .into_iter()
        .map(|(is_found, entry)| entry.enabled(is_found));
    let head = row(10.0)
        .wide(width)
        .child(symbol_button("arrow-left", words.get("back"), Intent::Back))
        .child(label(words.get("notebook"), 20.0, INK))
        .child(spring())
        .child(label(count, 16.0, SLATE));
    column(8.0).padded(0.0, 10.0).child(head).child(scrolling(
        "ideas",
        column(6.0).padded(4.0, 4.0).children(entries),
    ))
}

fn caption_of(idea: Idea, width: f32, progress: &SavedProgress, words: &Words) -> Element {
    let (title, sentence) = (
        words.explainer().idea_title(idea),
        words.explainer().idea_sentence(idea),
    );
    let room = Within {
        width,
        lines: 2,
        least: 11.0,
    };
    let fresh = Phrase::new("notebook-fresh").with("won", progress.fresh_boards_won(idea.name()));
    let buttons = row(8.0)
        .child(symbol_button("restart", words.get("notebook-again"), Show(idea)).sized(44.0, 44.0))
        .child(
            button(words.say(&fresh), FreshBoard(idea))
                .symbol("dice")
                .sized(0.0, 44.0)
                .primary(),
        );
    column(6.0)
        .child(label_within(&title, [16.0, 22.0], width, INK))
        .child(
            centred(&sentence, 16.0, INK)
                .with(room)
                .announced(&sentence),
        )
        .child(buttons)
}
