//! Asks which kind of level to add.

use bevy::prelude::*;

use super::actions::{PackEdit, Request};
use super::state::Session;
use crate::game::core::Dialog;
use crate::game::data::Words;
use crate::game::ui::*;
use crate::pack::LevelKind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Dialog::NewLevel, Layer::Dialog, never, draw))
        .add_observer(|kind: On<Chosen>, mut commands: Commands| {
            commands.trigger(Request::Pack(PackEdit::Add(kind.0)));
            commands.set_state(Dialog::None);
        });
}

#[derive(Event, Clone, Debug)]
struct Chosen(LevelKind);

const KINDS: [(LevelKind, &str, &str); 4] = [
    (LevelKind::Railway, "train", "editor-railway"),
    (LevelKind::Junction, "junction", "editor-junction"),
    (LevelKind::Slide, "crate", "editor-slide"),
    (LevelKind::Robot, "robot", "editor-robot"),
];

fn draw(session: Res<Session>, words: Res<Words>) -> Element {
    let kinds = KINDS.map(|(blank, symbol, name)| {
        let face = column(8.0)
            .child(icon(symbol, 44.0, INK))
            .child(label_within(&words.get(name), [12.0, 16.0], 146.0, INK));
        let builder = button(words.get(name), Chosen(blank))
            .face(face)
            .sized(160.0, 110.0);
        match blank == session.content().kind() {
            true => builder.primary(),
            false => builder.flat(),
        }
    });
    let page = column(16.0)
        .child(row(12.0).wrapping().children(kinds))
        .child(back_button(&words));
    dialog(words.get("editor-add"), page)
}
