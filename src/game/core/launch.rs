//! How the game was started.

use bevy::prelude::*;

use super::state::Screen;
use crate::opening::Opening;

/// What the player asked for on the command line.
#[derive(Resource, Deref)]
pub struct Launch(pub Opening);

/// The schedule that runs once, when loading is done.
pub const LOADED: OnTransition<Screen> = OnTransition {
    exited: Screen::Loading,
    entered: Screen::Title,
};
