//! The game's page on the web.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackPressed>();
}

/// Its address, which links lead to. A desktop may know of none, and nor may a page in another site's frame.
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
    /// What the page hands back if it must start the game again, and whether Back would lead anywhere in the game.
    pub note_whereabouts: fn(note: &str, can_go_back: bool),
    /// Asks for storage that lasts. The answer may be [`MayBeCleared`].
    pub ask_to_keep: fn(),
}

#[cfg(test)]
impl Page {
    pub const IDLE: Self = Self {
        choose_files: || (),
        download: |_, _| (),
        guard_leaving: |_| (),
        edit_line: |_| None,
        note_whereabouts: |_, _| (),
        ask_to_keep: || (),
    };
}

/// The browser's Back, or a phone's.
#[derive(Message)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub struct BackPressed;

/// The browser may clear the save unasked.
#[derive(Resource, Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum MayBeCleared {
    /// Safari does, after a week.
    WhenUnvisited,
    InAFrame,
}
