//! The settings of the puzzle at hand, and what the generator is asked for.

use bevy::prelude::*;

use super::controls::{PAGE_WIDTH, carousel, dial, heading, page, rule, switch};
use crate::game::core::{Dialog, Go};
use crate::game::data::Words;
use crate::game::editor::actions::{ChooseForGenerator as Choose, Make, Request};
use crate::game::editor::puzzles::{Control, GeneratorChoices};
use crate::game::editor::state::{Field, Pen, Session, Tab, when_either};
use crate::game::editor::variations::Vary;
use crate::game::input::{Action, Keys};
use crate::game::ui::*;
use crate::railway::Piece;

pub(super) fn plugin(app: &mut App) {
    let changed = when_either(|session, pen| session.draft().controls(pen.cursor(session)))
        .or_eager(resource_changed::<GeneratorChoices>);
    page(app, Tab::Board, "board", changed, draw);
}

fn draw(
    (session, pen, choices): (Res<Session>, Res<Pen>, Res<GeneratorChoices>),
    words: Res<Words>,
    keys: Keys,
) -> Vec<Element> {
    // It takes the focus although it has a key, since a gamepad has none.
    let keyed = |name, symbol, key, action: Action| {
        let name = words.get(name);
        let face = row(8.0)
            .child(icon(symbol, 18.0, INK))
            .child(label_within(&name, [11.0, 15.0], PAGE_WIDTH - 90.0, INK))
            .child(key_cap(key));
        Element::from(button(name, action).face(face).sized(0.0, 36.0).flat())
    };
    let mut parts = Vec::new();
    for control in session.draft().controls(pen.cursor(&session)) {
        let part = match control {
            Control::Number(which, name, value) => {
                let value = value.map_or("–".into(), |value| value.to_string());
                dial(words.get(name), value, |by| Request::Turn(which, by))
            }
            Control::Choice(which, name, value) => {
                let turn = |by| Request::Turn(which, by);
                carousel(words.get(name), &words.get(value), turn)
            }
            Control::TypedSolution => Field::Solution.draw(&session, &words),
            Control::Divider => rule(),
            Control::Fill(name, symbol) => {
                let busy = choices.is_searching.then_some("editor-searching");
                let key = keys.key_of("make-board");
                keyed(busy.unwrap_or(name), symbol, key, Make::Fresh.into())
            }
            Control::Difficulty => {
                dial(words.get("difficulty"), choices.difficulty, Choose::Harder)
            }
            Control::Generator => {
                parts.extend([
                    heading(&words.get("editor-with")),
                    switches(&choices, &words),
                ]);
                let key = keys.key_of("make-variations");
                keyed("editor-variations", "hint", key, Vary::Search.into())
            }
        };
        parts.push(part);
    }
    let sheet = Go::Open(Dialog::EditorKeys);
    parts.push(keyed("editor-keys", "info", "F1".into(), sheet.into()));
    parts
}

fn switches(choices: &GeneratorChoices, words: &Words) -> Element {
    let half = |id: &str, is_on, choice| switch(words.get(id), is_on, 0.5, choice);
    let pieces = Piece::ALL.map(|piece| {
        let id = format!("editor-with-{piece:?}").to_lowercase();
        half(&id, choices.with.contains(&piece), Choose::With(piece))
    });
    row(5.0)
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .children(pieces)
        .child(half(
            "editor-same-size",
            choices.keeps_size,
            Choose::KeepSize,
        ))
        .child(half("editor-lean", choices.lean, Choose::Lean))
}
