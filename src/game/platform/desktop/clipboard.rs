//! Text to and from other programs.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

/// `conclude` is told whether the machine took it.
pub fn copy_text(
    text: String,
    world: &mut World,
    conclude: impl FnOnce(bool, &mut World) + Send + 'static,
) {
    let is_copied = world.resource_mut::<Clipboard>().set_text(text).is_ok();
    conclude(is_copied, world);
}

/// The text is empty if the clipboard holds none.
pub fn paste_text(commands: &mut Commands, take: impl FnOnce(String, &mut World) + Send + 'static) {
    commands.queue(|world: &mut World| {
        let text = world.resource_mut::<Clipboard>().fetch_text().poll_result();
        take(text.and_then(Result::ok).unwrap_or_default(), world);
    });
}
