//! Which key and which gamepad button mean what.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::intent::{Intent, KeyPress};
use crate::game::data::{Save, SavedSettings, Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .init_resource::<UsingGamepad>();
}

/// Something that the player can give another key.
#[derive(Debug, PartialEq)]
pub struct Command {
    pub intent: Intent,
    /// Its name in the settings file, and the id of its message.
    pub name: &'static str,
    key: &'static str,
    button: GamepadButton,
    button_name: &'static str,
}

const fn command(
    intent: Intent,
    name: &'static str,
    key: &'static str,
    button: GamepadButton,
    button_name: &'static str,
) -> Command {
    Command {
        intent,
        name,
        key,
        button,
        button_name,
    }
}

/// Between playing a level and editing it. Not a letter, so that it also works while typing a name or a robot's program.
pub const FLIP_KEY: &str = "F4";

/// The id of a message. The other buttons are called what is written on them.
const D_PAD: &str = "d-pad";

#[rustfmt::skip]
pub static COMMANDS: [Command; 13] = [
    command(Intent::Up,      "up",      "ArrowUp",    GamepadButton::DPadUp,       D_PAD),
    command(Intent::Down,    "down",    "ArrowDown",  GamepadButton::DPadDown,     D_PAD),
    command(Intent::Left,    "left",    "ArrowLeft",  GamepadButton::DPadLeft,     D_PAD),
    command(Intent::Right,   "right",   "ArrowRight", GamepadButton::DPadRight,    D_PAD),
    command(Intent::Select,  "select",  "Space",      GamepadButton::South,        "A"),
    command(Intent::Confirm, "confirm", "Enter",      GamepadButton::RightTrigger2, "RT"),
    command(Intent::Undo,    "undo",    "Z",          GamepadButton::LeftTrigger,  "LB"),
    command(Intent::Redo,    "redo",    "Y",          GamepadButton::RightTrigger, "RB"),
    command(Intent::Restart, "restart", "R",          GamepadButton::West,         "X"),
    command(Intent::Hint,    "hint",    "H",          GamepadButton::North,        "Y"),
    command(Intent::Mark,    "mark",    "M",          GamepadButton::LeftTrigger2, "LT"),
    command(Intent::Pause,   "pause",   "P",          GamepadButton::Start,        "Start"),
    command(Intent::Back,    "back",    "Escape",     GamepadButton::East,         "B"),
];

impl Command {
    fn key<'a>(&self, rebound: &'a BTreeMap<String, String>) -> &'a str {
        rebound.get(self.name).map_or(self.key, String::as_str)
    }
}

/// The command that the next key will be given to.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<&'static Command>);

/// Whether the last input came from a gamepad.
#[derive(Resource, Default, PartialEq)]
pub struct UsingGamepad(pub bool);

pub(super) fn of_key(key: &KeyPress, settings: &SavedSettings) -> Option<Intent> {
    match (key.control, key.shift, key.name.as_str()) {
        (true, false, "Z") => Some(Intent::Undo),
        (true, true, "Z") | (true, _, "Y") => Some(Intent::Redo),
        (true, _, "C") => Some(Intent::Copy),
        (true, _, "V") => Some(Intent::Paste),
        (true, _, "+" | "=") => Some(Intent::ZoomIn),
        (true, _, "-") => Some(Intent::ZoomOut),
        (true, ..) => None,
        (_, false, "Tab") => Some(Intent::NextControl),
        (_, true, "Tab") => Some(Intent::PreviousControl),
        (.., "F11") => Some(Intent::FullScreen),
        (.., name) => {
            let bound = COMMANDS
                .iter()
                .find(|command| command.key(&settings.keys) == name);
            bound.map(|command| command.intent)
        }
    }
}

pub(super) fn of_button(button: GamepadButton) -> Option<Intent> {
    let bound = COMMANDS.iter().find(|command| command.button == button);
    let cycles = (button == GamepadButton::Select).then_some(Intent::NextControl);
    bound.map(|command| command.intent).or(cycles)
}

/// Gives `key` to `command`. A command that had it gets the other's old key, so none is left without.
pub(super) fn rebind(commands: &mut Commands, command: &'static Command, key: String) {
    if ["Tab", "F11"].contains(&key.as_str()) {
        return;
    }
    commands.save_settings(move |settings| {
        let keys = &mut settings.keys;
        let freed = command.key(keys).to_owned();
        if let Some(other) = COMMANDS.iter().find(|other| other.key(keys) == key) {
            keys.insert(other.name.into(), freed);
        }
        keys.insert(command.name.into(), key.clone());
        keys.retain(|name, key| {
            !COMMANDS
                .iter()
                .any(|usual| usual.name == name && usual.key == key)
        });
    });
}

/// The names of keys, for showing.
#[derive(SystemParam)]
pub struct Keys<'w> {
    settings: Res<'w, SavedSettings>,
    gamepad: Res<'w, UsingGamepad>,
    words: Res<'w, Words>,
}

impl Keys<'_> {
    /// What to press for `intent` on the device in use.
    pub fn shortcut(&self, intent: Intent) -> String {
        match COMMANDS.iter().find(|command| command.intent == intent) {
            Some(command) if self.gamepad.0 => self.button_of(command),
            Some(command) => self.key_of(command),
            None => String::new(),
        }
    }

    pub fn button_of(&self, command: &Command) -> String {
        match command.button_name {
            D_PAD => self.words.get(D_PAD),
            name => name.into(),
        }
    }

    pub fn key_of(&self, command: &Command) -> String {
        let id = match command.key(&self.settings.keys) {
            "ArrowUp" => "key-up",
            "ArrowDown" => "key-down",
            "ArrowLeft" => "key-left",
            "ArrowRight" => "key-right",
            "Space" => "key-space",
            "Enter" => "key-enter",
            "Escape" => "key-escape",
            other => return other.into(),
        };
        self.words.get(id)
    }

    /// A run condition for views that show keys.
    pub fn have_changed(keys: Keys) -> bool {
        keys.settings.is_changed() || keys.gamepad.is_changed()
    }
}
