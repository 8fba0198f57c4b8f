//! The first screen: the story in a sentence, and one click to a board.

use bevy::prelude::*;

use super::generated;
use super::generated::Daily;
use crate::game::core::{Dialog, Go, Screen, is_changing};
use crate::game::data::{Library, Words};
use crate::game::input::Action;
use crate::game::level::{Enter, Start};
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    // `play FILE` passes through the title without drawing it.
    app.add_systems(
        Update,
        (
            view(Screen::Title, Depth::Landscape, never, key_art),
            view(Screen::Title, Layer::Interface, never, draw),
        )
            .run_if(not(is_changing)),
    )
    .add_observer(carry_on);
}

/// Goes to the board last looked at, or else to the first that has not been won.
#[derive(Event, Clone, Debug)]
pub struct CarryOn;

fn carry_on(_: On<CarryOn>, mut commands: Commands, library: Library) {
    let left = library.progress.last_seen();
    if let Some(stage) = left.and_then(generated::resumed) {
        return commands.trigger(Start(stage));
    }
    match library.journey().current() {
        Some(address) => commands.trigger(Enter(address)),
        None => commands.trigger(Go::To(Screen::Map)),
    }
}

fn draw(words: Res<Words>, library: Library, viewport: Res<Viewport>) -> Element {
    const WIDTH: f32 = 410.0;
    const GAP: f32 = 11.0;
    let tally = library.journey().total();
    let has_begun = tally.won > 0 || library.progress.last_seen().is_some();
    let play = button(
        words.get(if has_begun { "continue" } else { "play" }),
        CarryOn,
    );
    let entry = |id, symbol, action: Action| {
        button(words.get(id), action)
            .symbol(symbol)
            .sized((WIDTH - GAP) / 2.0, 44.0)
            .flat()
    };
    let entries = [
        entry("map", "map", Go::To(Screen::Map).into()),
        entry("daily", "calendar", Daily.into()),
        entry("endless", "infinity", Go::Open(Dialog::Endless).into()),
        entry("open-code", "code", Go::Open(Dialog::Code).into()),
        entry("editor", "pencil", Go::To(Screen::Packs).into()),
        entry("settings", "settings", Go::Open(Dialog::Settings).into()),
        entry("controls", "hand", Go::Open(Dialog::Controls).into()),
        entry("credits", "book", Go::Open(Dialog::Credits).into()),
        entry("quit", "close", Go::Quit.into()),
    ];
    let menu = card(column(18.0))
        .padded(28.0, 22.0)
        .rounded(26.0)
        .child(label("Vía Libre", 68.0, INK))
        .child(centred(words.get("story"), 18.0, INK).wide(WIDTH))
        .child(play.symbol("play").sized(WIDTH, 62.0).primary())
        .child(
            row(GAP)
                .wide(WIDTH + 2.0)
                .style(|node| node.flex_wrap = FlexWrap::Wrap)
                .children(entries),
        );
    poster(menu, &viewport)
}
