//! The numbers of the puzzle at hand, and what the generator is asked for.

use bevy::prelude::*;

use super::controls::{PAGE_WIDTH, carousel, dial, heading, page, rule, switch};
use crate::game::core::{Dialog, Go};
use crate::game::data::Words;
use crate::game::editor::actions::{
    ChooseForGenerator, Generate, GeneratorChoices, PuzzleEdit, Request,
};
use crate::game::editor::state::{Field, Pen, Session, Tab};
use crate::game::editor::variations::Vary;
use crate::game::input::{Action, Keys};
use crate::game::ui::*;
use crate::pack::Content;
use crate::railway::{Edge, Piece};
use crate::robot::Grey;
use crate::score::Energy;

pub(super) fn plugin(app: &mut App) {
    let changed = has_changed.or_eager(resource_changed::<GeneratorChoices>);
    app.add_systems(Update, page(Tab::Board, "board", changed, draw));
}

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Railway {
        size: (usize, usize),
        gauge: usize,
        trains: usize,
        /// Of the piece under the cursor, if it can have another.
        cost: Option<Energy>,
    },
    Yard {
        size: (usize, usize),
    },
    Robot {
        par: u32,
        grey: Grey,
    },
}

impl Numbers {
    fn of(session: &Session, pen: &Pen) -> Self {
        let size = session.size();
        match session.content() {
            Content::Railway(railway) => {
                let board = railway.board();
                let piece = board.at(pen.cursor(session)).map(|id| board.vehicle(id));
                Self::Railway {
                    size,
                    gauge: board.gauge(),
                    trains: board.tracks().len(),
                    cost: piece
                        .filter(|piece| piece.can_be_priced())
                        .map(|piece| piece.step_cost),
                }
            }
            Content::Slide(_) => Self::Yard { size },
            Content::Robot(robot) => Self::Robot {
                par: robot.bytes,
                grey: robot.grey,
            },
        }
    }
}

fn has_changed(
    session: Option<Res<Session>>,
    pen: Res<Pen>,
    mut last: Local<Option<Numbers>>,
) -> bool {
    let now = session.map(|session| Numbers::of(&session, &pen));
    std::mem::replace(&mut *last, now) != now
}

fn draw(
    session: Res<Session>,
    pen: Res<Pen>,
    choices: Res<GeneratorChoices>,
    words: Res<Words>,
    keys: Keys,
) -> Vec<Element> {
    let number = |name, value: String, edit: &dyn Fn(isize) -> PuzzleEdit| {
        dial(words.get(name), value, |by| Request::Puzzle(edit(by)))
    };
    let sides = |(rows, columns): (usize, usize)| {
        vec![
            number("editor-rows", rows.to_string(), &|by| {
                PuzzleEdit::Resize(Edge::Bottom, by)
            }),
            number("editor-columns", columns.to_string(), &|by| {
                PuzzleEdit::Resize(Edge::Right, by)
            }),
        ]
    };
    let generate = |name, symbol| {
        let name = if choices.is_searching {
            "editor-searching"
        } else {
            name
        };
        keyed_button(words.get(name), symbol, keys.key_of("make-board"), Generate)
    };
    let difficulty = dial(
        words.get("difficulty"),
        choices.difficulty,
        ChooseForGenerator::Harder,
    );
    let mut parts = match Numbers::of(&session, &pen) {
        Numbers::Railway {
            size,
            gauge,
            trains,
            cost,
        } => {
            let trains = if trains == 0 {
                "–".into()
            } else {
                trains.to_string()
            };
            let mut parts = sides(size);
            parts.extend([
                number("editor-gauge", gauge.to_string(), &PuzzleEdit::Gauge),
                number("editor-trains", trains, &PuzzleEdit::Trains),
                number(
                    "editor-cost",
                    cost.map_or("–".into(), |cost| cost.to_string()),
                    &PuzzleEdit::Cost,
                ),
                rule(),
                generate("editor-generate", "dice"),
                difficulty,
            ]);
            parts.extend(generator_switches(&choices, &words));
            parts.push(keyed_button(
                words.get("editor-variations"),
                "hint",
                keys.key_of("make-variations"),
                Vary::Search,
            ));
            parts
        }
        Numbers::Yard { size } => {
            let mut parts = sides(size);
            parts.extend([rule(), generate("shuffle", "dice"), difficulty]);
            parts
        }
        Numbers::Robot { par, grey } => {
            let rule = words.get(if grey == Grey::Fails {
                "editor-grey-fails"
            } else {
                "editor-grey-resets"
            });
            vec![
                Field::Solution.draw(&session, &words),
                generate("editor-golf", "code"),
                number("editor-par", par.to_string(), &PuzzleEdit::Par),
                carousel(words.get("editor-grey"), &rule, |_| {
                    Request::Puzzle(PuzzleEdit::GreyRule)
                }),
            ]
        }
    };
    parts.push(keyed_button(
        words.get("editor-keys"),
        "info",
        "F1".into(),
        Go::Open(Dialog::EditorKeys),
    ));
    parts
}

/// It takes the focus although it has a key, since a gamepad has none.
fn keyed_button(name: String, symbol: &str, key: String, action: impl Into<Action>) -> Element {
    let face = row(8.0)
        .child(icon(symbol, 18.0, INK))
        .child(label_within(&name, [11.0, 15.0], PAGE_WIDTH - 90.0, INK))
        .child(key_cap(key));
    button(name, action)
        .face(face)
        .sized(0.0, 36.0)
        .flat()
        .into()
}

fn generator_switches(choices: &GeneratorChoices, words: &Words) -> [Element; 2] {
    let pieces = Piece::ALL.map(|piece| {
        let name = match piece {
            Piece::Long => "editor-with-long",
            Piece::Rocks => "editor-with-rocks",
            Piece::OneWay => "editor-with-one-way",
            Piece::Heavy => "editor-with-heavy",
            Piece::Tall => "editor-with-tall",
            Piece::Double => "editor-with-double",
        };
        (
            name,
            choices.with.contains(&piece),
            ChooseForGenerator::With(piece),
        )
    });
    let others = [
        (
            "editor-same-size",
            choices.keeps_size,
            ChooseForGenerator::KeepSize,
        ),
        ("editor-lean", choices.lean, ChooseForGenerator::Lean),
    ];
    let switches = pieces
        .into_iter()
        .chain(others)
        .map(|(name, is_on, choice)| switch(words.get(name), is_on, 0.5, choice));
    [
        heading(&words.get("editor-with")),
        row(5.0)
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .children(switches),
    ]
}
