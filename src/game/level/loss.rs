//! A loss leaves the board in view, with the ways on from it.

use bevy::prelude::*;

use super::award::AskReview;
use super::banner::Banner;
use super::layout::{main_tool, tool, toolbar};
use super::manner::Manner;
use crate::game::core::{Phase, Phrase, Sound};
use crate::game::data::Words;
use crate::game::input::{Intent, Keys};
use crate::game::ui::*;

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

fn bar(manner: Res<Manner>, words: Res<Words>, viewport: Res<Viewport>, keys: Keys) -> Element {
    let undo = tool("undo", words.get("undo"), Intent::Undo, &viewport)
        .shortcut(keys.shortcut(Intent::Undo));
    let studies = manner.can_be_studied.then(|| {
        let rehearse = main_tool(
            "infinity",
            words.get("rehearse"),
            Intent::Rehearse,
            &viewport,
        );
        [
            tool("book", words.get("review"), AskReview, &viewport),
            rehearse,
        ]
    });
    let retry = main_tool("restart", words.get("retry"), Intent::Restart, &viewport);
    toolbar(
        [undo]
            .into_iter()
            .chain(studies.into_iter().flatten())
            .chain([retry.primary()]),
    )
}
