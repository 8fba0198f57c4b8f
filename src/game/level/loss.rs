//! A loss leaves the board in view, with the ways on from it.

use bevy::prelude::*;

use super::banner::Banner;
use super::layout::{BAR, tool, toolbar};
use super::stage::Stage;
use crate::game::core::{Go, Phase, Phrase, Sound};
use crate::game::data::Words;
use crate::game::input::{Intent, Keys};
use crate::game::ui::*;
use crate::pack::Content;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let bar = view(Phase::Lost, Layer::Interface, Keys::have_changed, bar);
    app.add_systems(OnEnter(Phase::Lost), announce)
        .add_systems(Update, bar);
}

fn announce(mut commands: Commands) {
    commands.write_message(Sound(Effect::Loss));
    commands.insert_resource(Banner(Some(Phrase::new("lost"))));
}

fn bar(stage: Res<Stage>, words: Res<Words>, viewport: Res<Viewport>, keys: Keys) -> Element {
    let undo = tool("undo", words.get("undo"), Intent::Undo, &viewport)
        .shortcut(keys.shortcut(Intent::Undo));
    let named = |symbol, name: ButtonBuilder| name.symbol(symbol).sized(0.0, BAR);
    let review = matches!(stage.level.content, Content::Railway(_)).then(|| {
        named(
            "book",
            button(words.get("review"), Go::Phase(Phase::Warning)),
        )
    });
    let retry = named("restart", button(words.get("retry"), Intent::Restart));
    toolbar([undo].into_iter().chain(review).chain([retry.primary()]))
}
