//! The menu over a level.

use bevy::prelude::*;

use super::endless::deal_again;
use crate::game::core::{Dialog, Go};
use crate::game::data::Words;
use crate::game::input::{Action, Intent};
use crate::game::level::{Stage, code_of};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Dialog::Pause, Layer::Dialog, never, draw));
}

fn draw(words: Res<Words>, stage: Res<Stage>) -> Element {
    let entry = |id, symbol, action: Action| {
        button(words.get(id), action)
            .symbol(symbol)
            .sized(320.0, 48.0)
            .flat()
    };
    let copy =
        code_of(&stage.level.content).map(|_| entry("copy-code", "copy", Intent::Copy.into()));
    let (way, symbol) = stage.way_back();
    let entries = column(10.0)
        .child(entry("resume", "play", Go::Open(Dialog::None).into()).primary())
        .child(entry("restart", "restart", Intent::Restart.into()))
        .children(deal_again(&stage).map(|deal| entry("endless-deal", "dice", deal)))
        .children(copy)
        .child(entry(
            "settings",
            "settings",
            Go::Open(Dialog::Settings).into(),
        ))
        .child(entry("controls", "hand", Go::Open(Dialog::Controls).into()))
        .child(entry(way, symbol, Go::Back.into()))
        .child(entry("quit", "close", Go::Quit.into()));
    dialog(words.get("pause"), entries.padded(0.0, 4.0))
}
