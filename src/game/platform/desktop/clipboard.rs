//! Text to and from other programs.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

/// Whether the machine took it.
pub fn copy_text(text: String, world: &mut World) -> bool {
    world.resource_mut::<Clipboard>().set_text(text).is_ok()
}

/// The text is empty if the clipboard holds none.
pub fn paste_text(commands: &mut Commands, take: impl FnOnce(String, &mut World) + Send + 'static) {
    commands.queue(|world: &mut World| {
        let text = world.resource_mut::<Clipboard>().fetch_text().poll_result();
        take(text.and_then(Result::ok).unwrap_or_default(), world);
    });
}
