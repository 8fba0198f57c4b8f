//! The editor's shortcuts, and the sheet that lists them.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::actions::{Make, PackEdit, Request};
use super::files::{Leave, SaveChoice};
use super::puzzles::Dial;
use super::state::{Canvas, Pen, Playback, Session, Submitted, Watch, focus_board};
use super::variations::Vary;
use crate::game::core::{Dialog, Go, Phrase, Screen, on_top};
use crate::game::data::Words;
use crate::game::input::{Action, Intent, KeyPress, Keys, Scope};
use crate::game::ui::*;
use crate::railway::{Edge, Kind};

pub(super) fn plugin(app: &mut App) {
    let sheet = view(Dialog::EditorKeys, Layer::Dialog, never, sheet);
    app.add_observer(press.run_if(on_top(Screen::Editor)))
        .add_observer(apply_intent.run_if(on_top(Screen::Editor)))
        .add_systems(Update, sheet);
}

fn press(key: On<KeyPress>, mut commands: Commands, keys: Keys, session: Res<Session>) {
    let name = keys.command(&key, Scope::Editor).unwrap_or(&key.name);
    let action: Option<Action> = match (key.control, name) {
        (_, "F1") => Some(Go::Open(Dialog::EditorKeys).into()),
        (true, "S") => Some(SaveChoice::Save.into()),
        // A browser keeps Ctrl+N for itself, and Ctrl with Page Up or Page Down.
        (true, "I" | "N") => Some(Go::Open(Dialog::NewLevel).into()),
        (false, "make-board") => Some(Make::Fresh.into()),
        (false, "make-variations") => Some(Vary::Search.into()),
        (true, _) => chord(&key).map(Action::from),
        (false, "PageUp") => Some(Request::Skip(-1).into()),
        (false, "PageDown") => Some(Request::Skip(1).into()),
        (false, name) => {
            let (tools, _) = session.draft().tools();
            let tool = tools.iter().find(|button| button.command == name);
            let request = tool.map(|button| Request::Take(button.tool));
            request.or_else(|| typed(name)).map(Action::from)
        }
    };
    if let Some(action) = action {
        commands.queue(move |world: &mut World| action.perform(world));
    }
}

fn chord(key: &KeyPress) -> Option<Request> {
    let resize = |edge, by| Request::Turn(Dial::Edge(edge), by);
    Some(match (key.shift, key.name.as_str()) {
        (false, "Z") => Request::Undo,
        (true, "Z") | (_, "Y") => Request::Redo,
        (_, "D") => Request::Pack(PackEdit::Duplicate),
        (_, "M") => Request::Turn(Dial::Mirror, 1),
        (_, "Delete") => Request::Pack(PackEdit::Delete),
        (_, "K" | "PageUp") => Request::Pack(PackEdit::Shift(-1)),
        (_, "J" | "PageDown") => Request::Pack(PackEdit::Shift(1)),
        (false, "ArrowLeft") => resize(Edge::Right, -1),
        (false, "ArrowRight") => resize(Edge::Right, 1),
        (false, "ArrowUp") => resize(Edge::Bottom, -1),
        (false, "ArrowDown") => resize(Edge::Bottom, 1),
        (true, "ArrowLeft") => resize(Edge::Left, 1),
        (true, "ArrowRight") => resize(Edge::Left, -1),
        (true, "ArrowUp") => resize(Edge::Top, 1),
        (true, "ArrowDown") => resize(Edge::Top, -1),
        _ => return None,
    })
}

/// A board can be typed just as a pack spells it.
fn typed(key: &str) -> Option<Request> {
    Some(match key {
        "." | "0" => Request::Erase(0, 1),
        "Delete" => Request::Erase(0, 0),
        "Backspace" => Request::Erase(-1, 0),
        "+" | "=" => Request::Turn(Dial::Cost, 1),
        "-" => Request::Turn(Dial::Cost, -1),
        "[" => Request::Turn(Dial::Length, -1),
        "]" => Request::Turn(Dial::Length, 1),
        _ => match key.parse().ok().and_then(Kind::of_sign) {
            Some(kind) => Request::Type(kind, 1),
            None => Request::Type(Kind::Plain, key.parse().ok()?),
        },
    })
}

fn apply_intent(
    intent: On<Intent>,
    mut commands: Commands,
    (mut session, mut pen): (ResMut<Session>, ResMut<Pen>),
    (focus, playback): (Res<InputFocus>, Res<Playback>),
    (canvas, submitted): (Query<(), With<Canvas>>, Query<&Submitted>),
) {
    let is_on_board = focus.get().is_none_or(|entity| canvas.contains(entity));
    let field = focus.get().and_then(|entity| submitted.get(entity).ok());
    if let (Intent::Confirm, Some(Submitted(action))) = (*intent, field) {
        let action = action.clone();
        return commands.queue(move |world: &mut World| action.perform(world));
    }
    match *intent {
        Intent::Undo => commands.trigger(Request::Undo),
        Intent::Redo => commands.trigger(Request::Redo),
        Intent::Restart => commands.trigger(Request::Turn(Dial::Heading, 1)),
        Intent::Hint if !pen.is_drawing(&session) => commands.trigger(Watch::Toggle),
        Intent::Back if playback.is_on() => commands.trigger(Watch::Stop),
        Intent::Back if pen.is_drawing(&session) => pen.abandon(&mut session),
        Intent::Back if is_on_board => commands.trigger(Leave::Close),
        // Deferred, so that the board does not take this very key.
        Intent::Back | Intent::Confirm => commands.run_system_cached(focus_board),
        _ => {}
    }
}

/// Each line of the message is some keys, a bar, and what they do.
fn sheet(words: Res<Words>, keys: Keys, session: Res<Session>) -> Element {
    let (tools, _) = session.draft().tools();
    let tools = Vec::from_iter(tools.iter().map(|it| keys.key_of(&it.command))).join(" ");
    let table = |id| {
        let phrase = Phrase::new(id)
            .with("tools", tools.clone())
            .with("turn", keys.shortcut(Intent::Restart))
            .with("watch", keys.shortcut(Intent::Hint))
            .with("generate", keys.key_of("make-board"));
        let lines = words.say(&phrase.with("vary", keys.key_of("make-variations")));
        let lines = lines.lines().filter_map(|line| line.split_once('|'));
        let lines = lines.map(|(keys, what)| {
            let keys = label_within(keys.trim(), [10.0, 14.0], 140.0, INK);
            row(10.0)
                .aligned(AlignItems::Start)
                .child(row(0.0).wide(140.0).child(keys).child(spring()))
                .child(paragraph(what.trim(), 14.0, INK).wide(200.0))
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
