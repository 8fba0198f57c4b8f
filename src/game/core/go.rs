//! Requests to go somewhere. The level answers those about levels, and `screens` answers [`Go::Quit`].

use std::path::PathBuf;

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

/// The game is about to end. Whoever has work to save first holds it, and ends the game once that is settled.
#[derive(Event, Default)]
pub struct Quitting {
    pub is_held: bool,
}

/// A file that is no save was dropped on the window. Unless someone takes it, it is played.
#[derive(Event)]
pub struct Dropped {
    pub file: PathBuf,
    pub is_taken: bool,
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
