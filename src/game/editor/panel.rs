//! The right panel: undo and play, and a tab each for the board, the level's words and the pack's.

use bevy::prelude::*;

use super::field::Field;
use super::layout::{Layout, Part, one_line, side_panel, small_button};
use super::pen::Pen;
use super::requests::Request;
use super::session::Session;
use super::suggestions::{Suggest, Wish};
use super::trial::Try;
use crate::game::core::{Dialog, Go, Screen};
use crate::game::data::Words;
use crate::game::input::{Action, FLIP_KEY};
use crate::game::ui::*;
use crate::railway::{Board, Edge};
use crate::score::Energy;

pub(super) fn plugin(app: &mut App) {
    let changed = has_changed.or_eager(resource_changed::<Wish>);
    let history = when(|session: &Session| (session.can_undo(), session.can_redo()));
    app.init_resource::<Tab>()
        .add_observer(|turn: On<OpenTab>, mut open: ResMut<Tab>| *open = turn.0)
        .add_systems(
            Update,
            (
                view(Screen::Editor, Layer::Backing, never, backing),
                view(Screen::Editor, Layer::Interface, history, top_row),
                view(Screen::Editor, Layer::Interface, changed, draw),
            ),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    #[default]
    Board,
    Level,
    Pack,
}

#[derive(Event, Clone, Debug)]
struct OpenTab(Tab);

/// All that a tab shows besides its fields, which must not be drawn again while they are typed in.
#[derive(PartialEq)]
enum Page {
    Board {
        rows: usize,
        columns: usize,
        gauge: usize,
        /// Of the piece under the cursor, if it can have another.
        cost: Option<Energy>,
    },
    Level,
    Pack {
        theme: Option<String>,
    },
}

impl Page {
    fn of(tab: Tab, session: &Session, pen: &Pen) -> Self {
        let under_cursor = |board: &Board| Some(*board.vehicle(board.at(pen.cursor(board))?));
        match (tab, session.board()) {
            (Tab::Board, Some(board)) => Self::Board {
                rows: board.height(),
                columns: board.width(),
                gauge: board.gauge(),
                cost: (under_cursor(board).filter(|piece| piece.can_be_priced()))
                    .map(|piece| piece.step_cost),
            },
            (Tab::Board | Tab::Level, _) => Self::Level,
            (Tab::Pack, _) => Self::Pack {
                theme: session.document().head().theme.clone(),
            },
        }
    }
}

fn has_changed(
    tab: Res<Tab>,
    session: Option<Res<Session>>,
    pen: Res<Pen>,
    mut last: Local<Option<(Page, bool)>>,
) -> bool {
    let now = session.map(|session| (Page::of(*tab, &session, &pen), session.board().is_some()));
    std::mem::replace(&mut *last, now) != *last
}

const TOP_ROW: f32 = 62.0;

/// The card is a view of its own, under the two that lie on it.
fn backing(viewport: Res<Viewport>) -> Element {
    card(block()).at(Layout::of(&viewport).panel)
}

fn top_row(session: Res<Session>, words: Res<Words>, viewport: Res<Viewport>) -> Element {
    let mut place = Layout::of(&viewport).panel;
    place.max.y = place.min.y + TOP_ROW;
    let history = |name, request: Request, is_possible| {
        let face = icon(
            name,
            20.0,
            if is_possible { INK } else { KERB.darker(0.25) },
        );
        let builder = small_button(name, words.get(name), request).face(face);
        builder.sized(42.0, 42.0).enabled(is_possible).unfocusable()
    };
    let play = button(words.get("editor-try"), Try)
        .shortcut(FLIP_KEY.into())
        .sized(140.0, 42.0);
    row(6.0)
        .at(place)
        .child(history("undo", Request::Undo, session.can_undo()))
        .child(history("redo", Request::Redo, session.can_redo()))
        .child(play.symbol("play").colour(MINT))
}

fn draw(
    tab: Res<Tab>,
    session: Res<Session>,
    pen: Res<Pen>,
    wish: Res<Wish>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let page = Page::of(*tab, &session, &pen);
    let fields =
        |fields: &[Field]| Vec::from_iter(fields.iter().map(|field| field.draw(&session, &words)));
    let (open, contents) = match page {
        Page::Board {
            rows,
            columns,
            gauge,
            cost,
        } => {
            let cost = cost.map_or("–".into(), |cost| cost.to_string());
            let resize = |edge| move |by| Request::Resize(edge, by);
            let mut contents = vec![
                dial(words.get("editor-rows"), rows, resize(Edge::Bottom)),
                dial(words.get("editor-columns"), columns, resize(Edge::Right)),
                dial(words.get("editor-gauge"), gauge, Request::Gauge),
                dial(words.get("editor-cost"), cost, Request::Cost),
            ];
            contents.extend(generator(&wish, &words));
            (Tab::Board, contents)
        }
        Page::Level => {
            let [name, nombre] = ["en", "es"].map(Field::LevelName);
            let [note, nota] = ["en", "es"].map(Field::Note);
            let all = [name, nombre, note, nota, Field::LevelId];
            (Tab::Level, fields(&all))
        }
        Page::Pack { theme } => {
            let [name, nombre] = ["en", "es"].map(Field::PackName);
            let mut contents = fields(&[name, nombre, Field::PackId]);
            contents.push(theme_dial(theme, &words));
            (Tab::Pack, contents)
        }
    };
    let tabs = [
        (Tab::Board, "editor-board"),
        (Tab::Level, "editor-level"),
        (Tab::Pack, "editor-pack"),
    ];
    let tabs = tabs.into_iter();
    let tabs = tabs.filter(|&(tab, _)| tab != Tab::Board || session.board().is_some());
    let tabs = tabs.map(|(tab, name)| {
        let builder = button(words.get(name), OpenTab(tab))
            .face(label(words.get(name), 15.0, INK))
            .sized(75.0, 36.0)
            .colour(if tab == open { YELLOW } else { SAND });
        Element::from(builder).bordered(2.0, if tab == open { INK } else { Color::NONE })
    });
    let keys = button(words.get("editor-keys"), Go::Open(Dialog::EditorKeys));
    let mut place = Layout::of(&viewport).panel;
    place.min.y += TOP_ROW - 10.0;
    side_panel(place, Part::Panel)
        .child(row(5.0).padded(0.0, 2.0).children(tabs))
        .children(contents)
        .child(spring())
        .child(keys.shortcut("F1".into()).sized(0.0, 34.0).flat())
}

/// A [`stepper`] that fits the panel.
fn dial<E: Into<Action>>(name: String, value: impl ToString, step: impl Fn(isize) -> E) -> Element {
    row(0.0)
        .child(label(&name, 15.0, INK))
        .child(spring())
        .child(small_button("minus", format!("{name} −"), step(-1)))
        .child(row(0.0).wide(40.0).child(label(value, 17.0, INK)))
        .child(small_button("plus", format!("{name} +"), step(1)))
}

fn theme_dial(theme: Option<String>, words: &Words) -> Element {
    let name = words.get("editor-theme");
    let theme = theme.unwrap_or_else(|| words.get("editor-no-theme"));
    let step = |symbol, by| small_button(symbol, format!("{name} {by:+}"), Request::Theme(by));
    let dial = row(0.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .child(step("arrow-left", -1))
        .child(one_line(&theme, 16.0, 130.0, INK))
        .child(step("arrow-right", 1));
    column(3.0)
        .aligned(AlignItems::Stretch)
        .child(label(&name, 13.0, SLATE))
        .child(dial)
}

fn generator(wish: &Wish, words: &Words) -> [Element; 4] {
    let offer = |name, symbol, key: &str, suggest: Suggest| {
        let builder = button(words.get(name), suggest).symbol(symbol);
        builder.shortcut(key.into()).sized(0.0, 40.0).flat().into()
    };
    let fresh = match wish.is_pending {
        true => "editor-searching",
        false => "editor-generate",
    };
    [
        block().style(|node| node.height = px(2)).colour(SAND),
        dial(words.get("difficulty"), wish.difficulty, Suggest::Harder),
        offer(fresh, "dice", "G", Suggest::Fresh),
        offer("editor-variations", "hint", "T", Suggest::Variations),
    ]
}
