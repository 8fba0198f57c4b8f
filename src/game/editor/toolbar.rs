//! The row of tools above the board.

use bevy::prelude::*;

use super::actions::Request;
use super::layout::{Layout, Part, choice, show};
use super::puzzles::Tool;
use super::state::{Pen, Session, when_either};
use crate::game::art::Picture;
use crate::game::data::Words;
use crate::game::input::Keys;
use crate::game::ui::*;
use crate::railway::Direction;

pub(super) fn plugin(app: &mut App) {
    let changed = when_either(|session, pen| (session.content().kind(), pen.tool(session)));
    show(app, Layer::Interface, changed, draw);
}

const GAP: f32 = 4.0;

fn draw(
    (session, pen): (Res<Session>, Res<Pen>),
    words: Res<Words>,
    keys: Keys,
    viewport: Res<Viewport>,
) -> Element {
    let (place, (tools, _)) = (Layout::of(&viewport).tools, session.draft().tools());
    let share = (place.width() - 3.0 * GAP) / tools.len() as f32 - GAP;
    let width = share.min(50.0).floor();
    let height = place.height() - 3.0 * GAP;
    let side = (height - 20.0).min(width - 6.0);
    let buttons = tools.iter().map(|entry| {
        let drawing = match entry.drawing.strip_prefix("icons/") {
            Some(symbol) => icon(symbol, side * 0.76, INK),
            None => picture(Picture {
                mirrored: matches!(entry.tool, Tool::Dab(it) if it.directions() == [Direction::Left]),
                ..Picture::new(entry.drawing)
            })
            .sized(side, side),
        };
        let key = keys.key_of(&entry.command);
        let face = column(0.0)
            .child(row(0.0).sized(side, side).child(drawing))
            .child(label_within(&key, [8.0, 11.0], width - 6.0, INK));
        let builder = button(words.get(&entry.tip), Request::Take(entry.tool)).face(face);
        let is_held = entry.tool == pen.tool(&session);
        choice(builder.sized(width, height), is_held)
    });
    let tray = card(row(GAP).children(buttons)).padded(GAP * 1.5, GAP * 1.5);
    row(0.0).at(place).with(Part::Tools.tab_group()).child(tray)
}
