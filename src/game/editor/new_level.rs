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

fn draw(session: Res<Session>, words: Res<Words>) -> Element {
    let kinds = LevelKind::ALL.map(|kind| {
        let name = words.get(&format!("editor-{}", kind.key()));
        let face = column(8.0)
            .child(icon(kind.icon(), 44.0, INK))
            .child(label_within(&name, [12.0, 16.0], 132.0, INK));
        let builder = button(name, Chosen(kind)).face(face).sized(146.0, 110.0);
        match kind == session.content().kind() {
            true => builder.primary(),
            false => builder.flat(),
        }
    });
    let kinds = row(12.0).wrapping().children(kinds);
    let page = column(16.0).child(kinds).child(back_button(&words));
    dialog(words.get("editor-add"), page)
}
