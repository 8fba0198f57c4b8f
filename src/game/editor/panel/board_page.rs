//! The settings of the puzzle at hand, and what the generator is asked for.

use bevy::prelude::*;

use super::controls::{PAGE_WIDTH, carousel, dial, heading, page, rule, switch};
use crate::game::core::{Dialog, Go, Phrase};
use crate::game::data::Words;
use crate::game::editor::actions::{ChooseForGenerator as Choose, Make, Request};
use crate::game::editor::puzzles::{Control, Dial, GeneratorChoices};
use crate::game::editor::state::{Field, Pen, Session, Tab, when_either};
use crate::game::editor::variations::Vary;
use crate::game::input::{Action, Intent, Keys};
use crate::game::ui::*;
use crate::railway::{Heading, Piece};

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
            Control::Station(is_on) => {
                let half =
                    |id, is_on, dial| switch(words.get(id), is_on, 0.5, Request::Turn(dial, 1));
                row(5.0)
                    .child(half("editor-station", is_on, Dial::Station))
                    .child(half("editor-mirror", false, Dial::Mirror))
            }
            Control::Train(letter, heading) => train(letter, heading, &words, &keys),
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
            Control::Generator(goal) => {
                let idea = choices.idea_for(goal);
                let idea = idea.map_or(words.get("editor-any-idea"), |it| {
                    words.explainer().idea_title(it)
                });
                parts.extend([
                    carousel(words.get("editor-for-idea"), &idea, |by| {
                        Choose::Idea(goal, by)
                    }),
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

/// Its name, and the button that turns it round.
fn train(letter: char, heading: Heading, words: &Words, keys: &Keys) -> Element {
    let name = words.say(&Phrase::new("editor-train").with("train", letter.to_string()));
    let way = heading.direction().name();
    let heads = words.get(&format!("editor-heads-{way}"));
    let face = row(4.0)
        .child(icon(way, 14.0, INK))
        .child(label_within(&heads, [10.0, 14.0], 50.0, INK))
        .child(key_cap(keys.shortcut(Intent::Restart)));
    let turn = button(
        words.get("editor-turn-train"),
        Request::Turn(Dial::Heading, 1),
    );
    row(0.0)
        .children([label_within(&name, [11.0, 17.0], 110.0, INK), spring()])
        .child(turn.face(face).sized(108.0, 34.0).flat())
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
