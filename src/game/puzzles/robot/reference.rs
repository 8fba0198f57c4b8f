//! All of H on one page.

use bevy::prelude::*;

use crate::game::core::Dialog;
use crate::game::data::Words;
use crate::game::input::{KeyPress, Keys, Scope};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Dialog::Reference, Layer::Dialog, never, draw))
        .add_observer(close.run_if(in_state(Dialog::Reference)));
}

/// Each example, with the id of what is said about it.
const TOPICS: [(&str, &str); 8] = [
    ("ssrsl", "h-commands"),
    ("a:ssr\naa", "h-procedures"),
    ("a:sra\na", "h-recursion"),
    ("a(X):XXl\na(sr)", "h-parameters"),
    ("a(X):Xra(Xs)\na()", "h-growing"),
    ("a(N):sa(N-1)\na(5)", "h-numbers"),
    ("a(N,X):Xa(N-1,X)\na(3,sl)", "h-mixed"),
    ("a(12)", "h-bytes"),
];

/// The key that opened the page.
fn close(key: On<KeyPress>, mut commands: Commands, keys: Keys) {
    if keys.command(&key, Scope::Robot) == Some("robot-guide") {
        commands.set_state(Dialog::None);
    }
}

fn draw(words: Res<Words>) -> Element {
    let topic = |&(example, id): &(&str, &'static str)| {
        let example = row(0.0)
            .sized(162.0, 58.0)
            .padded(8.0, 0.0)
            .style(|node| node.justify_content = JustifyContent::Start)
            .rounded(8.0)
            .colour(INK)
            .child(code(example, 14.0, CREAM));
        row(12.0)
            .style(|node| node.height = px(80))
            .child(example)
            .child(paragraph(words.get(id), 14.0, INK).wide(244.0))
    };
    let halves = TOPICS.chunks(TOPICS.len() / 2);
    let page = column(10.0)
        .child(row(20.0).children(halves.map(|half| column(4.0).children(half.iter().map(topic)))))
        .child(centred(words.get("h-limits"), 14.0, SLATE).wide(840.0))
        .child(back_button(&words).primary());
    dialog(words.get("h-title"), page)
}
