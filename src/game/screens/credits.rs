//! Who and what the game owes.

use bevy::prelude::*;

use crate::game::core::Dialog;
use crate::game::data::Words;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Dialog::Credits, Layer::Dialog, never, draw));
}

fn draw(words: Res<Words>) -> Element {
    let lines = [
        "credits-game",
        "credits-engine",
        "credits-fonts",
        "credits-puzzles",
    ];
    let page = column(14.0)
        .child(picture("app-icon").sized(84.0, 84.0))
        .child(label(
            concat!("Vía Libre ", env!("CARGO_PKG_VERSION")),
            18.0,
            SLATE,
        ))
        .children(lines.map(|id| centred(words.get(id), 16.0, INK).wide(600.0)))
        .child(back_button(&words));
    dialog(words.get("credits"), page)
}
