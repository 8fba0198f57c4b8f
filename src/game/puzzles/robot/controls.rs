//! What can be asked of the console, and how: by a button, a shortcut, or the gamepad's own cursor.
//!
//! The focus stays on the program, so that the keyboard always types. That is why the gamepad has a cursor here.

use bevy::prelude::*;
use bevy::text::TextEdit;

use super::in_play::InPlay;
use super::playback::Drive;
use super::{hints, playback, program_field};
use crate::game::core::{Dialog, Frame, Phase, Sound, on_top};
use crate::game::input::{Edit, Intent, KeyPress, Keys, Scope};
use crate::game::ui::Viewport;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_playing = || on_top(Phase::Playing).and_then(resource_exists::<InPlay>);
    app.insert_resource(Keypad::new(false))
        .add_systems(Update, fit_keypad.in_set(Frame::Arrange))
        .add_observer(operate.run_if(is_playing()))
        .add_observer(use_keys.run_if(is_playing()))
        .add_observer(use_gamepad.run_if(is_playing()));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Type(char),
    Backspace,
    CaretLeft,
    CaretRight,
    Clear,
    MoreNames,
    Undo,
    Redo,
    Paste,
    Shortest,
    Reference,
    Run,
    Step,
    Reset,
    Speed,
    Hint,
}

/// The tools that have a command, by its name.
const COMMANDED: [(&str, Control); 7] = [
    ("robot-run", Control::Run),
    ("robot-step", Control::Step),
    ("robot-reset", Control::Reset),
    ("robot-speed", Control::Speed),
    ("robot-guide", Control::Reference),
    ("robot-hint", Control::Hint),
    ("robot-shortest", Control::Shortest),
];

/// The tools that have a gamepad's button.
const INTENDED: [(Intent, Control); 5] = [
    (Intent::Confirm, Control::Run),
    (Intent::Restart, Control::Reset),
    (Intent::Hint, Control::Hint),
    (Intent::Undo, Control::Undo),
    (Intent::Redo, Control::Redo),
];

impl Control {
    pub fn intent(self) -> Option<Intent> {
        Some(INTENDED.iter().find(|(_, tool)| *tool == self)?.0)
    }

    /// What its key is called. The keypad's own keys have none.
    pub fn key(self, keys: &Keys) -> Option<String> {
        Some(match self {
            Self::Undo => "Ctrl+Z".into(),
            Self::Redo => "Ctrl+Y".into(),
            Self::Paste => "Ctrl+V".into(),
            _ => keys.key_of(COMMANDED.iter().find(|(_, tool)| *tool == self)?.0),
        })
    }
}

const PROCEDURES: &str = "abcdefghijkmnopqtuvwxyz";
const PARAMETERS: &str = "XYNZABCDEFGHIJKLMOPQRSTUVW";
const NAMES_SHOWN: usize = 4;
/// A narrow keypad has room for twelve keys besides its first row, so digits and further names each take a page.
const NARROW_PAGES: [&str; 2] = ["1234567890+-", "cdefghYZNABC"];

#[derive(Resource)]
pub struct Keypad {
    /// The row and the place in it that the gamepad is on.
    pub cursor: (usize, usize),
    /// Which of the names are showing.
    page: usize,
    /// With seven keys to a row, each wide enough for a finger.
    is_narrow: bool,
}

impl Keypad {
    fn new(is_narrow: bool) -> Self {
        let (cursor, page) = ((1, 0), 0);
        Self {
            cursor,
            page,
            is_narrow,
        }
    }

    /// From the top: tools for the text, three rows of keys, and tools for the run.
    pub fn rows(&self) -> [Vec<Control>; 5] {
        use Control::*;
        let keys = |letters: &'static str| letters.chars().map(Type);
        let names = |letters| {
            let first = self.page * NAMES_SHOWN % str::len(letters);
            keys(letters).cycle().skip(first).take(NAMES_SHOWN)
        };
        let names = names(PROCEDURES).chain(names(PARAMETERS));
        let [first, second, third] = match self.is_narrow {
            true => self.narrow_keys(),
            false => [
                keys("slr:(),+-").chain([Type('\n'), Backspace]).collect(),
                names.chain([MoreNames, CaretLeft, CaretRight]).collect(),
                keys("1234567890").chain([Clear]).collect(),
            ],
        };
        let text = vec![Undo, Redo, Paste, Shortest, Reference];
        [
            text,
            first,
            second,
            third,
            vec![Run, Step, Reset, Speed, Hint],
        ]
    }

    fn narrow_keys(&self) -> [Vec<Control>; 3] {
        use Control::*;
        let keys = |letters: &'static str| letters.chars().map(Type);
        let page: Vec<_> = match self.page.checked_sub(1) {
            None => keys("abX,+-123")
                .chain([Clear, CaretLeft, CaretRight])
                .collect(),
            Some(page) => keys(NARROW_PAGES[page]).collect(),
        };
        [
            keys("slr:()").chain([Backspace]).collect(),
            [&page[..6], &[Type('\n')]].concat(),
            [&page[6..], &[MoreNames]].concat(),
        ]
    }

    fn turn_page(&mut self) {
        let pages = match self.is_narrow {
            true => NARROW_PAGES.len() + 1,
            false => PARAMETERS.len().div_ceil(NAMES_SHOWN),
        };
        self.page = (self.page + 1) % pages;
    }

    /// Wraps round, and keeps to the same part of the width between rows of different lengths.
    fn walk(&mut self, down: isize, right: isize) {
        let (lengths, (row, place)) = (self.rows().map(|row| row.len()), self.cursor);
        let wrap = |at: usize, by, length: usize| (at + length).saturating_add_signed(by) % length;
        let next = wrap(row, down, lengths.len());
        let below = (2 * place + 1) * lengths[next] / (2 * lengths[row]);
        self.cursor = (next, wrap(below, right, lengths[next]));
    }
}

fn fit_keypad(viewport: Res<Viewport>, mut keypad: ResMut<Keypad>) {
    if keypad.is_narrow != viewport.is_small() {
        *keypad = Keypad::new(viewport.is_small());
    }
}

fn operate(control: On<Control>, mut commands: Commands, mut keypad: ResMut<Keypad>) {
    match *control {
        Control::Type(letter) => {
            commands.trigger(Edit(TextEdit::Insert(letter.to_string().into())));
        }
        Control::Backspace => commands.trigger(Edit(TextEdit::Backspace)),
        Control::CaretLeft => commands.trigger(Edit(TextEdit::Left(false))),
        Control::CaretRight => commands.trigger(Edit(TextEdit::Right(false))),
        Control::Paste => commands.trigger(Edit(TextEdit::Paste)),
        Control::Clear => {
            commands.trigger(Edit(TextEdit::SelectAll));
            commands.trigger(Edit(TextEdit::Delete));
        }
        Control::MoreNames => keypad.turn_page(),
        Control::Undo => commands.run_system_cached_with(program_field::undo_or_redo, -1),
        Control::Redo => commands.run_system_cached_with(program_field::undo_or_redo, 1),
        Control::Shortest => commands.run_system_cached(program_field::restore_shortest),
        Control::Reference => commands.set_state(Dialog::Reference),
        Control::Run => commands.run_system_cached_with(playback::drive, Drive::RunOrPause),
        Control::Step => commands.run_system_cached_with(playback::drive, Drive::OneStep),
        Control::Reset => commands.run_system_cached(playback::reset),
        Control::Speed => commands.run_system_cached(playback::change_speed),
        Control::Hint => commands.run_system_cached(hints::ask),
    }
}

fn use_keys(key: On<KeyPress>, mut commands: Commands, keys: Keys) {
    let command = keys.command(&key, Scope::Robot);
    if let Some(&(_, tool)) = COMMANDED.iter().find(|(name, _)| Some(*name) == command) {
        return commands.trigger(tool);
    }
    commands.trigger(match (command, key.chord().as_str()) {
        (Some("robot-pause"), _) => Intent::Pause,
        // With Control held, the letters that work on other levels work here too.
        (_, "Ctrl+R") => Intent::Restart,
        (_, "Ctrl+H") => Intent::Hint,
        (_, "Ctrl+Z") if !key.shift => Intent::Undo,
        (_, "Ctrl+Z" | "Ctrl+Y") => Intent::Redo,
        _ => return,
    });
}

fn use_gamepad(intent: On<Intent>, mut commands: Commands, mut keypad: ResMut<Keypad>) {
    match *intent {
        Intent::Up => keypad.walk(-1, 0),
        Intent::Down => keypad.walk(1, 0),
        Intent::Left => keypad.walk(0, -1),
        Intent::Right => keypad.walk(0, 1),
        Intent::Select => {
            commands.write_message(Sound(Effect::Click));
            commands.trigger(keypad.rows()[keypad.cursor.0][keypad.cursor.1]);
        }
        intent => {
            if let Some(&(_, tool)) = INTENDED.iter().find(|(own, _)| *own == intent) {
                commands.trigger(tool);
            }
        }
    }
}
