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

/// Where the game is served for browsers, if the player or whoever built this program has said.
pub fn site_address() -> Option<String> {
    let built_in = || option_env!("VIA_LIBRE_SITE").map(String::from);
    let address = std::env::var("VIA_LIBRE_SITE").ok().or_else(built_in);
    address.filter(|address| !address.is_empty())
}
