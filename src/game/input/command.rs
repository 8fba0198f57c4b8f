//! Everything that the player can give another key, and where each applies.

use bevy::prelude::*;
use std::sync::LazyLock;

use super::intent::Intent;
use crate::railway::{Kind, PIECES};

/// Between playing a level and editing it. Not a letter, so that it also works while typing a name or a robot's program.
pub const FLIP_KEY: &str = "F4";

/// Where a command applies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// Wherever nothing is being typed.
    Everywhere,
    /// The same, but not in the editor.
    Level,
    /// While a program is being typed.
    Robot,
    Editor,
}

/// With these a board is typed as a pack spells it, and the pack is leafed through.
const KEPT_BY_EDITOR: &str = "0 1 2 3 4 5 6 7 8 9 . [ ] + = - Delete Backspace PageUp PageDown F1";

impl Scope {
    /// Whether one key could not serve a command of each.
    pub(super) fn overlaps(self, other: Self) -> bool {
        let has = |scope| self == scope || other == scope;
        self == other || (has(Self::Everywhere) && !has(Self::Robot))
    }

    /// Whether a command here would ever hear of `key`.
    pub(super) fn accepts(self, key: &str) -> bool {
        let is_numbered = |rest: &str| rest.parse::<u8>().is_ok();
        match (self, key.strip_prefix("Ctrl+")) {
            _ if ["Tab", "F11", FLIP_KEY].contains(&key) => false,
            // The other letters edit the text.
            (Self::Robot, Some(letter)) => {
                letter.len() == 1 && "BDEFGHIJKLMNOPQRSTUW".contains(letter)
            }
            (Self::Robot, None) => key.strip_prefix('F').is_some_and(is_numbered),
            (_, Some(_)) => false,
            (Self::Editor, None) if key.parse().ok().and_then(Kind::of_sign).is_some() => false,
            (Self::Editor, None) => KEPT_BY_EDITOR.split(' ').all(|kept| kept != key),
            (Self::Everywhere | Self::Level, None) => true,
        }
    }
}

/// Something that the player can give another key.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    /// Its name in the settings file, and the id of its message.
    pub name: &'static str,
    pub scope: Scope,
    /// One with no intent is for its own screen to look up, by [`Keys::command`](super::Keys::command).
    pub intent: Option<Intent>,
    pub(super) usual_key: &'static str,
    /// With what is written on it.
    pub(super) button: Option<(GamepadButton, &'static str)>,
}

const fn common(
    intent: Intent,
    name: &'static str,
    usual_key: &'static str,
    button: GamepadButton,
    button_name: &'static str,
) -> Command {
    Command {
        intent: Some(intent),
        button: Some((button, button_name)),
        ..only(Scope::Everywhere, name, usual_key)
    }
}

impl Command {
    const fn outside_editor(self) -> Self {
        let scope = Scope::Level;
        Self { scope, ..self }
    }
}

const fn only(scope: Scope, name: &'static str, usual_key: &'static str) -> Command {
    Command {
        name,
        scope,
        intent: None,
        usual_key,
        button: None,
    }
}

/// The id of a message. The other buttons are called what is written on them.
pub(super) const D_PAD: &str = "d-pad";

/// A piece whose tool is not listed below gets the first letter that is free.
pub static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    let mut commands = LISTED.to_vec();
    for name in PIECES.iter().map(|piece| format!("pick-{}", piece.tool)) {
        let is_free = |key: &&str| commands.iter().all(|it| it.usual_key != *key);
        if commands.iter().all(|command| command.name != name) {
            let key = "B F I O Q S".split(' ').find(is_free);
            commands.push(only(Scope::Editor, name.leak(), key.unwrap_or("F12")));
        }
    }
    commands
});

#[rustfmt::skip]
static LISTED: &[Command] = &[
    common(Intent::Up,      "up",      "ArrowUp",    GamepadButton::DPadUp,       D_PAD),
    common(Intent::Down,    "down",    "ArrowDown",  GamepadButton::DPadDown,     D_PAD),
    common(Intent::Left,    "left",    "ArrowLeft",  GamepadButton::DPadLeft,     D_PAD),
    common(Intent::Right,   "right",   "ArrowRight", GamepadButton::DPadRight,    D_PAD),
    common(Intent::Select,  "select",  "Space",      GamepadButton::South,        "A"),
    common(Intent::Confirm, "confirm", "Enter",      GamepadButton::RightTrigger2, "RT"),
    common(Intent::Undo,    "undo",    "Z",          GamepadButton::LeftTrigger,  "LB"),
    common(Intent::Redo,    "redo",    "Y",          GamepadButton::RightTrigger, "RB"),
    common(Intent::Restart, "restart", "R",          GamepadButton::West,         "X"),
    common(Intent::Hint,    "hint",    "H",          GamepadButton::North,        "Y"),
    common(Intent::Mark,    "mark",    "M",          GamepadButton::LeftTrigger2, "LT").outside_editor(),
    common(Intent::Rehearse, "rehearse", "E",        GamepadButton::LeftThumb,    "L3").outside_editor(),
    common(Intent::Pause,   "pause",   "P",          GamepadButton::Start,        "Start"),
    common(Intent::Back,    "back",    "Escape",     GamepadButton::East,         "B"),

    only(Scope::Robot, "robot-run",      "F5"),
    only(Scope::Robot, "robot-step",     "F6"),
    only(Scope::Robot, "robot-reset",    "F7"),
    only(Scope::Robot, "robot-speed",    "F8"),
    only(Scope::Robot, "robot-guide",    "F1"),
    only(Scope::Robot, "robot-hint",     "F2"),
    only(Scope::Robot, "robot-shortest", "F3"),
    only(Scope::Robot, "robot-pause",    "Ctrl+P"),

    only(Scope::Editor, "pick-move",       "M"),
    only(Scope::Editor, "pick-car",        "C"),
    only(Scope::Editor, "pick-vehicle",    "V"),
    only(Scope::Editor, "pick-heavy",      "W"),
    only(Scope::Editor, "pick-left",       "A"),
    only(Scope::Editor, "pick-right",      "D"),
    only(Scope::Editor, "pick-rock",       "K"),
    only(Scope::Editor, "pick-wagon",      "U"),
    only(Scope::Editor, "pick-eraser",     "X"),
    only(Scope::Editor, "pick-track",      "J"),
    only(Scope::Editor, "pick-train",      "N"),
    only(Scope::Editor, "pick-lock",       "L"),
    only(Scope::Editor, "make-board",      "G"),
    only(Scope::Editor, "make-variations", "T"),
];
