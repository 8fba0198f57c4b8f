//! Text to and from other programs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[derive(SystemParam)]
pub struct Clipboard<'w>(ResMut<'w, bevy::clipboard::Clipboard>);

impl Clipboard<'_> {
    /// Whether the machine took it.
    pub fn copy(&mut self, text: String) -> bool {
        self.0.set_text(text).is_ok()
    }

    /// Empty if it holds no text.
    pub fn paste(&mut self) -> String {
        let text = self.0.fetch_text().poll_result();
        text.and_then(Result::ok).unwrap_or_default()
    }
}
