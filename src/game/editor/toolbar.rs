//! The row of tools above the board.

use bevy::prelude::*;

use super::actions::Request;
use super::layout::{Layout, Part, choice};
use super::puzzles::{LEFTWARD, Tool, tools_for};
use super::state::{Pen, Session};
use crate::game::art::Picture;
use crate::game::core::Screen;
use crate::game::data::Words;
use crate::game::input::Keys;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view(Screen::Editor, Layer::Interface, has_changed, draw),
    );
}

const GAP: f32 = 4.0;

fn has_changed(
    session: Option<Res<Session>>,
    pen: Res<Pen>,
    mut last: Local<Option<(&'static str, Tool)>>,
) -> bool {
    let now = session.map(|session| (session.content().kind(), pen.tool(&session)));
    std::mem::replace(&mut *last, now) != now
}

fn draw(
    pen: Res<Pen>,
    session: Res<Session>,
    words: Res<Words>,
    keys: Keys,
    viewport: Res<Viewport>,
) -> Element {
    let (place, (tools, _)) = (Layout::of(&viewport).tools, tools_for(session.content()));
    let width = ((place.width() - 3.0 * GAP) / tools.len() as f32 - GAP)
        .min(50.0)
        .floor();
    let height = place.height() - 3.0 * GAP;
    let side = (height - 20.0).min(width - 6.0);
    let buttons = tools.iter().map(|entry| {
        let drawing = match entry.drawing.strip_prefix("icons/") {
            Some(symbol) => icon(symbol, side * 0.76, INK),
            None => picture(Picture {
                mirrored: entry.tool == LEFTWARD,
                ..Picture::new(entry.drawing)
            })
            .sized(side, side),
        };
        let face = column(0.0)
            .child(row(0.0).sized(side, side).child(drawing))
            .child(label_within(
                &keys.key_of(entry.command),
                [8.0, 11.0],
                width - 6.0,
                INK,
            ));
        let builder = button(words.get(entry.tip), Request::Take(entry.tool)).face(face);
        choice(
            builder.sized(width, height),
            entry.tool == pen.tool(&session),
        )
    });
    let tray = card(row(GAP))
        .padded(GAP * 1.5, GAP * 1.5)
        .children(buttons);
    row(0.0).at(place).with(Part::Tools.tab_group()).child(tray)
}
