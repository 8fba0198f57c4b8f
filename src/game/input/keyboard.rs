//! Keys as the player's layout has them, with the modifiers that were held at the time.

use bevy::input::keyboard::{Key, KeyboardInput};
use winit::keyboard::ModifiersState;

use super::intent::KeyPress;
use super::queue::Input;

#[derive(Default)]
pub(super) struct Held {
    control: bool,
    shift: bool,
    alt: bool,
}

impl From<ModifiersState> for Held {
    fn from(state: ModifiersState) -> Self {
        Self {
            control: state.control_key() || state.super_key(),
            shift: state.shift_key(),
            alt: state.alt_key(),
        }
    }
}

pub(super) fn key_press(input: &KeyboardInput, held: &mut Held) -> Option<Input> {
    let is_down = input.state.is_pressed();
    let mut hold = |modifier: fn(&mut Held) -> &mut bool| {
        *modifier(held) = is_down;
        None
    };
    let name = match &input.logical_key {
        Key::Control | Key::Super | Key::Meta => return hold(|held| &mut held.control),
        Key::Shift => return hold(|held| &mut held.shift),
        Key::Alt => return hold(|held| &mut held.alt),
        Key::Dead(_) | Key::Unidentified(_) => return None,
        // A layout with no Latin letters still has the keys where they would be.
        Key::Character(text) if text.chars().any(|letter| letter > '\u{24f}') => {
            format!("{:?}", input.key_code).replace("Key", "")
        }
        Key::Character(text) => text.to_uppercase(),
        named => format!("{named:?}"),
    };
    let key = KeyPress {
        name,
        control: held.control,
        shift: held.shift,
    };
    let (text, is_repeat) = (input.text.as_deref().map(String::from), input.repeat);
    // Alt with a letter is the desktop's; Option on a Mac makes other characters, such as `#`.
    let is_symbol = |letter: char| letter.is_ascii_punctuation() || !letter.is_ascii();
    let is_ours = !held.alt || text.as_deref().is_some_and(|text| text.contains(is_symbol));
    (is_down && is_ours).then_some(Input::Key {
        key,
        text,
        is_repeat,
    })
}
