//! The buttons that are always at hand: back, save, undo, redo and play; and the cards under the panels.

use bevy::prelude::*;

use super::actions::{Request, Try};
use super::files::{Leave, SaveChoice, file_name};
use super::layout::{INSET, Layout, Part, one_line, show, small_button};
use super::solving::Checks;
use super::state::Session;

use crate::game::data::Words;
use crate::game::input::FLIP_KEY;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let renamed = when(|session: &Session| {
        let document = session.document();
        (document.head().clone(), document.path(), document.exists())
    });
    let saved = when(|checks: &Checks| checks.is_dirty);
    show(app, Layer::Backing, never, cards);
    show(app, Layer::Interface, renamed.or_eager(saved), file);
    show(app, Layer::Interface, when(Session::has_steps), history);
}

fn cards(viewport: Res<Viewport>) -> Element {
    let layout = Layout::of(&viewport);
    let places = match viewport.is_upright() {
        true => [
            layout.file.union(layout.history),
            layout.tabs.translate(Vec2::Y * -4.0).union(layout.page),
        ],
        false => [
            layout.file.union(layout.levels),
            layout.history.union(layout.page),
        ],
    };
    let cards = places.map(|place| card(block()).at(place));
    block().fill().children(cards)
}

fn file(
    session: Res<Session>,
    checks: Res<Checks>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let (document, place) = (session.document(), Layout::of(&viewport).file);
    let (state, symbol, colour) = match checks.is_dirty || !document.exists() {
        true => ("editor-save", "save", YELLOW),
        false => ("editor-saved", "check", SAND),
    };
    let save = button(words.get(state), SaveChoice::Save)
        .symbol(symbol)
        .sized(0.0, 38.0)
        .colour(colour);
    let back = small_button("arrow-left", words.get("back"), Leave::Close);
    let width = place.width() - 2.0 * INSET - 50.0;
    let name = words.pack_name(document.head());
    let names = column(0.0)
        .aligned(AlignItems::Start)
        .child(one_line(&name, 16.0, width, INK))
        .child(one_line(&file_name(&document.path()), 13.0, width, SLATE));
    let contents = match viewport.is_upright() {
        true => row(6.0).child(back).child(save),
        false => column(8.0)
            .aligned(AlignItems::Stretch)
            .padded(INSET, 0.0)
            .child(row(8.0).child(back).child(names).child(spring()))
            .child(save),
    };
    contents.at(place).with(Part::File.tab_group())
}

fn history(session: Res<Session>, words: Res<Words>, viewport: Res<Viewport>) -> Element {
    let step = |name, request: Request, is_possible| {
        let ink = if is_possible { INK } else { KERB.darker(0.25) };
        let builder = small_button(name, words.get(name), request).face(icon(name, 20.0, ink));
        builder.sized(42.0, 42.0).enabled(is_possible).unfocusable()
    };
    // It takes the focus although it has a key, since a gamepad has none.
    let face = row(8.0)
        .child(icon("play", 18.0, INK))
        .child(label(words.get("editor-try"), 16.0, INK))
        .children((!viewport.is_upright()).then(|| key_cap(FLIP_KEY.into())));
    let width = if viewport.is_upright() { 116.0 } else { 140.0 };
    let play = button(words.get("editor-try"), Try)
        .face(face)
        .sized(width, 42.0)
        .colour(MINT);
    row(6.0)
        .at(Layout::of(&viewport).history)
        .with(Part::History.tab_group())
        .child(step("undo", Request::Undo, session.has_steps()[0]))
        .child(step("redo", Request::Redo, session.has_steps()[1]))
        .child(play)
}
