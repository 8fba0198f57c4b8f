//! What a stroke does, and the row of tools above the board.

use bevy::prelude::*;

use super::layout::{Layout, Part};
use super::orders::Order;
use super::pen::Pen;
use super::session::Session;
use crate::game::art::Picture;
use crate::game::core::Screen;
use crate::game::data::Words;
use crate::game::ui::*;
use crate::railway::{Brush, Direction};

pub(super) fn plugin(app: &mut App) {
    let changed =
        when(|pen: &Pen| pen.tool).or_eager(when(|session: &Session| session.board().is_some()));
    app.add_systems(
        Update,
        view(Screen::Editor, Layer::Interface, changed, draw),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    /// A piece on each cell that the stroke passes.
    Dab(Brush),
    /// One piece, from corner to corner.
    Vehicle,
    Heavy,
    Eraser,
}

impl Default for Tool {
    fn default() -> Self {
        Self::Dab(Brush::Plain)
    }
}

pub struct Entry {
    pub tool: Tool,
    pub key: &'static str,
    /// The id of the message that names it and says how it is used.
    pub tip: &'static str,
    drawing: &'static str,
}

const fn entry(tool: Tool, key: &'static str, tip: &'static str, drawing: &'static str) -> Entry {
    Entry {
        tool,
        key,
        tip,
        drawing,
    }
}

const LEFTWARD: Tool = Tool::Dab(Brush::OneWay(Direction::Left));
const RIGHTWARD: Tool = Tool::Dab(Brush::OneWay(Direction::Right));

#[rustfmt::skip]
pub static TOOLS: [Entry; 8] = [
    entry(Tool::Move,              "M", "tool-move",    "icons/hand"),
    entry(Tool::Dab(Brush::Plain), "C", "tool-car",     "vehicles/car-1"),
    entry(Tool::Vehicle,           "V", "tool-vehicle", "vehicles/block-2"),
    entry(Tool::Heavy,             "W", "tool-heavy",   "vehicles/heavy-small"),
    entry(LEFTWARD,                "A", "tool-left",    "vehicles/one-way"),
    entry(RIGHTWARD,               "D", "tool-right",   "vehicles/one-way"),
    entry(Tool::Dab(Brush::Rock),  "K", "tool-rock",    "vehicles/rock-1"),
    entry(Tool::Eraser,            "X", "tool-eraser",  "icons/eraser"),
];

fn draw(
    pen: Res<Pen>,
    session: Res<Session>,
    words: Res<Words>,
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
            .child(label(entry.key, 11.0, INK));
        let is_chosen = entry.tool == pen.tool;
        let builder = button(words.get(entry.tip), Order::Take(entry.tool))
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
