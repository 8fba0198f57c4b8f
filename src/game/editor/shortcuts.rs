//! The editor's shortcuts, and the sheet that lists them.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::board_focus::{Canvas, focus_board};
use super::files::{Leave, SaveChoice};
use super::pen::Pen;
use super::requests::Request;
use super::session::Session;
use super::suggestions::Suggest;
use super::tool::TOOLS;
use crate::game::core::{Dialog, Go, Notify, Phrase, Screen, on_top};
use crate::game::data::Words;
use crate::game::input::{Action, Intent, KeyPress, Keys, Scope};
use crate::game::platform::Clipboard;
use crate::game::ui::*;
use crate::railway::{Board, Brush, Direction, Edge};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press.run_if(on_top(Screen::Editor)))
        .add_observer(apply_intent.run_if(on_top(Screen::Editor)))
        .add_observer(share.run_if(on_top(Screen::Editor)))
        .add_systems(
            Update,
            view(Dialog::EditorKeys, Layer::Dialog, never, sheet),
        );
}

fn press(key: On<KeyPress>, mut commands: Commands, keys: Keys) {
    let name = keys.command(&key, Scope::Editor).unwrap_or(&key.name);
    let action: Option<Action> = match (key.control, name) {
        (_, "F1") => Some(Go::Open(Dialog::EditorKeys).into()),
        (true, "S") => Some(SaveChoice::Save.into()),
        (false, "make-board") => Some(Suggest::Fresh.into()),
        (false, "make-variations") => Some(Suggest::Variations.into()),
        (true, _) => chord(&key).map(Action::from),
        (false, name) => plain(name).map(Action::from),
    };
    if let Some(action) = action {
        commands.queue(move |world: &mut World| action.perform(world));
    }
}

fn chord(key: &KeyPress) -> Option<Request> {
    Some(match (key.shift, key.name.as_str()) {
        (false, "Z") => Request::Undo,
        (true, "Z") | (_, "Y") => Request::Redo,
        (_, "N") => Request::Add,
        (_, "D") => Request::Duplicate,
        (_, "Delete") => Request::Delete,
        (_, "PageUp") => Request::Shift(-1),
        (_, "PageDown") => Request::Shift(1),
        (false, "ArrowLeft") => Request::Resize(Edge::Right, -1),
        (false, "ArrowRight") => Request::Resize(Edge::Right, 1),
        (false, "ArrowUp") => Request::Resize(Edge::Bottom, -1),
        (false, "ArrowDown") => Request::Resize(Edge::Bottom, 1),
        (true, "ArrowLeft") => Request::Resize(Edge::Left, 1),
        (true, "ArrowRight") => Request::Resize(Edge::Left, -1),
        (true, "ArrowUp") => Request::Resize(Edge::Top, 1),
        (true, "ArrowDown") => Request::Resize(Edge::Top, -1),
        _ => return None,
    })
}

/// A board can be typed just as a pack spells it.
fn plain(key: &str) -> Option<Request> {
    Some(match key {
        "." | "0" => Request::Erase(0, 1),
        "Delete" => Request::Erase(0, 0),
        "Backspace" => Request::Erase(-1, 0),
        "#" => Request::Type(Brush::Rock, 1),
        "<" => Request::Type(Brush::OneWay(Direction::Left), 1),
        ">" => Request::Type(Brush::OneWay(Direction::Right), 1),
        "+" | "=" => Request::Cost(1),
        "-" => Request::Cost(-1),
        "PageUp" => Request::Skip(-1),
        "PageDown" => Request::Skip(1),
        _ => match key.parse() {
            Ok(length) => Request::Type(Brush::Plain, length),
            Err(_) => Request::Take(TOOLS.iter().find(|entry| entry.command == key)?.tool),
        },
    })
}

fn apply_intent(
    intent: On<Intent>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut pen: ResMut<Pen>,
    focus: Res<InputFocus>,
    canvas: Query<(), With<Canvas>>,
) {
    let is_on_board = focus.get().is_none_or(|entity| canvas.contains(entity));
    match *intent {
        Intent::Undo => commands.trigger(Request::Undo),
        Intent::Redo => commands.trigger(Request::Redo),
        Intent::Back if pen.is_drawing(&session) => pen.abandon(&mut session),
        Intent::Back if is_on_board => commands.trigger(Leave::Close),
        // Deferred, so that the board does not take this very key.
        Intent::Back | Intent::Confirm => commands.run_system_cached(focus_board),
        _ => {}
    }
}

/// Boards travel between packs, and to and from players, as level codes.
fn share(
    intent: On<Intent>,
    mut session: ResMut<Session>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    match (*intent, session.board()) {
        (Intent::Copy, Some(board)) => {
            let said = match clipboard.copy(board.code()) {
                true => "code-copied",
                false => "code-not-copied",
            };
            commands.tell(Phrase::new(said).with("code", clipped(&board.code(), 120)));
        }
        (Intent::Paste, Some(_)) => match Board::from_code(&clipboard.paste()) {
            Ok(board) => session.set_board(board),
            Err(_) => commands.tell(Phrase::new("code-unreadable")),
        },
        _ => {}
    }
}

/// Each line of the message is some keys, a bar, and what they do.
fn sheet(words: Res<Words>) -> Element {
    let table = |id| {
        let lines = words.get(id);
        let lines = lines.lines().filter_map(|line| line.split_once('|'));
        let lines = lines.map(|(keys, what)| {
            row(10.0)
                .aligned(AlignItems::Start)
                .child(label(keys.trim(), 14.0, INK).wide(150.0))
                .child(paragraph(what.trim(), 14.0, INK).wide(250.0))
        });
        column(7.0).children(lines)
    };
    let tables = row(24.0)
        .wrapping()
        .aligned(AlignItems::Start)
        .children(["editor-keys-board", "editor-keys-pack"].map(table));
    let back = button(words.get("back"), Intent::Back).sized(140.0, 44.0);
    let page = column(14.0).child(tables).child(back.primary());
    dialog(words.get("editor-keys"), page)
}
