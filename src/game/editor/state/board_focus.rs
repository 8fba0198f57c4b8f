//! The keys belong to the board, unless the designer has taken them elsewhere.

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;

use crate::game::core::{Frame, Screen, on_top};
use crate::game::input::Action;

pub(super) fn plugin(app: &mut App) {
    let back_to_board = focus_board.run_if(on_top(Screen::Editor).and_then(has_clicked_a_button));
    app.add_systems(Update, back_to_board.in_set(Frame::React));
}

/// While this has the focus, the arrows move the cursor.
#[derive(Component)]
pub struct Canvas;

fn has_clicked_a_button(
    focus: Res<InputFocus>,
    using_keys: Res<InputFocusVisible>,
    buttons: Query<(), With<Action>>,
) -> bool {
    !using_keys.0 && focus.get().is_some_and(|entity| buttons.contains(entity))
}

/// Gives the keys back to the board.
pub fn focus_board(mut focus: ResMut<InputFocus>, canvas: Query<Entity, With<Canvas>>) {
    if let Ok(canvas) = canvas.single() {
        focus.set(canvas, FocusCause::Pressed);
    }
}

/// What Enter does in a field. The field keeps the keys, so that mending what was refused does not draw on the board.
#[derive(Component)]
pub struct Submitted(pub Action);
