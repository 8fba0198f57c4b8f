//! The game's page on the web.

use bevy::prelude::*;

/// Its address, which links lead to. A desktop may know of none.
#[derive(Resource)]
pub struct Site(pub Option<String>);

/// What only the page around the game can do. The resource exists in a browser alone.
#[derive(Resource, Clone, Copy)]
pub struct Page {
    /// The files that the player picks then arrive as if they had been dropped on the window.
    pub choose_files: fn(),
    pub download: fn(name: &str, bytes: &[u8]),
    /// Whether the browser asks before the page is left. If the player then stays, the window is asked to close.
    pub guard_leaving: fn(bool),
    /// In the browser's own box, which brings up a phone's keyboard.
    pub edit_line: fn(&str) -> Option<String>,
}
