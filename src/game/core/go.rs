//! Requests to go somewhere. The level answers those about levels, and the editor answers [`Go::Quit`].

use bevy::prelude::*;

use super::state::{Dialog, Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go);
}

/// The ways from screen to screen that buttons offer.
#[derive(Event, Clone, Copy, Debug)]
pub enum Go {
    To(Screen),
    Open(Dialog),
    Phase(Phase),
    NextLevel,
    /// Out of the level, to wherever it was chosen.
    Back,
    Quit,
}

fn go(go: On<Go>, mut commands: Commands) {
    match *go {
        Go::To(screen) => {
            commands.set_state(screen);
            commands.set_state(Dialog::None);
        }
        Go::Open(dialog) => commands.set_state(dialog),
        Go::Phase(phase) => commands.set_state(phase),
        Go::NextLevel | Go::Back | Go::Quit => {}
    }
}
