//! The row of tools above the board.

use bevy::prelude::*;

use super::layout::{Layout, Part};
use super::pen::Pen;
use super::requests::Request;
use super::session::Session;
use super::tool::{LEFTWARD, TOOLS};
use crate::game::art::Picture;
use crate::game::core::Screen;
use crate::game::data::Words;
use crate::game::input::Keys;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed =
        when(|pen: &Pen| pen.tool).or_eager(when(|session: &Session| session.board().is_some()));
    app.add_systems(
        Update,
        view(Screen::Editor, Layer::Interface, changed, draw),
    );
}

fn draw(
    pen: Res<Pen>,
    session: Res<Session>,
    words: Res<Words>,
    keys: Keys,
    viewport: Res<Viewport>,
) -> Element {
    let buttons = TOOLS.iter().map(|entry| {
        let drawing = match entry.drawing.strip_prefix("icons/") {
            Some(symbol) => icon(symbol, 26.0, INK),
            None => picture(Picture {
                mirrored: entry.tool == LEFTWARD,
                ..Picture::new(entry.drawing)
            })
            .sized(34.0, 34.0),
        };
        let face = column(0.0)
            .child(row(0.0).sized(34.0, 34.0).child(drawing))
            .child(label_within(
                &keys.key_of(entry.command),
                [8.0, 11.0],
                46.0,
                INK,
            ));
        let is_chosen = entry.tool == pen.tool;
        let builder = button(words.get(entry.tip), Request::Take(entry.tool))
            .face(face)
            .sized(50.0, 54.0)
            .colour(if is_chosen { YELLOW } else { SAND });
        Element::from(builder).bordered(2.0, if is_chosen { INK } else { Color::NONE })
    });
    let tray = card(row(5.0)).padded(7.0, 6.0);
    row(0.0)
        .at(Layout::of(&viewport).tools)
        .with(Part::Tools.tab_group())
        .children(session.board().map(|_| tray.children(buttons)))
}
