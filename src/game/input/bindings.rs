//! Which key and which gamepad button mean what.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::command::{COMMANDS, Command, D_PAD, Scope};
use super::intent::{Intent, KeyPress};
use super::keymap;
use super::keymap::Keymap;
use crate::game::core::{Notify, Phrase, Screen};
use crate::game::data::{Save, SavedSettings, Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .init_resource::<UsingGamepad>();
}

/// The command that the next key will be given to.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<&'static Command>);

/// Whether the last input came from a gamepad.
#[derive(Resource, Default, PartialEq)]
pub struct UsingGamepad(pub bool);

pub(super) fn of_key(key: &KeyPress, settings: &SavedSettings, screen: Screen) -> Option<Intent> {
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
            let keymap = Keymap::new(&settings.keys);
            let on_level =
                (keymap.command(name, Scope::Level)).filter(|_| screen != Screen::Editor);
            keymap.command(name, Scope::Everywhere).or(on_level)?.intent
        }
    }
}

pub(super) fn of_button(button: GamepadButton) -> Option<Intent> {
    let has_it = |command: &&Command| command.button.is_some_and(|(own, _)| own == button);
    let cycles = (button == GamepadButton::Select).then_some(Intent::NextControl);
    let bound = COMMANDS.iter().find(has_it);
    bound.and_then(|command| command.intent).or(cycles)
}

/// Whether a key that has no intent acts again while it is held.
pub(super) fn repeats(key: &KeyPress, settings: &SavedSettings) -> bool {
    ["+", "=", "-", "PageUp", "PageDown"].contains(&key.name.as_str())
        || key.name.starts_with("Arrow")
        || key.chord() == Keymap::new(&settings.keys).key("robot-step")
}

pub(super) fn rebind(commands: &mut Commands, command: &'static Command, key: &KeyPress) {
    let key = key.chord();
    match command.scope.accepts(&key) {
        true => commands
            .save_settings(move |settings| keymap::choose(&mut settings.keys, command, &key)),
        false => commands.warn(Phrase::new("key-refused").with("key", key)),
    }
}

/// The keys as the player has bound them.
#[derive(SystemParam)]
pub struct Keys<'w> {
    settings: Res<'w, SavedSettings>,
    gamepad: Res<'w, UsingGamepad>,
    words: Res<'w, Words>,
}

impl Keys<'_> {
    /// The name of the command that `key` is bound to in `scope`.
    pub fn command(&self, key: &KeyPress, scope: Scope) -> Option<&'static str> {
        Some(
            Keymap::new(&self.settings.keys)
                .command(&key.chord(), scope)?
                .name,
        )
    }

    /// What to press for `intent` on the device in use.
    pub fn shortcut(&self, intent: Intent) -> String {
        match COMMANDS
            .iter()
            .find(|command| command.intent == Some(intent))
        {
            Some(command) if self.gamepad.0 => self.button_of(command).unwrap_or_default(),
            Some(command) => self.key_of(command.name),
            None => String::new(),
        }
    }

    pub fn button_of(&self, command: &Command) -> Option<String> {
        Some(match command.button?.1 {
            D_PAD => self.words.get(D_PAD),
            name => name.into(),
        })
    }

    /// What the key of the command with this name is called.
    pub fn key_of(&self, command: &str) -> String {
        let id = match Keymap::new(&self.settings.keys).key(command) {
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
