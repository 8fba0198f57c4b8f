//! Handing a level on as one line of text.

use bevy::prelude::*;

use crate::game::core::{Notify, Phrase};
use crate::game::platform::{Site, copy_text};
use crate::game::ui::clipped;
use crate::link::{Link, NO_SITE};
use crate::pack::Content;

/// If the level has a code, and the game a page on the web.
pub fn link_to(content: &Content, site: &Site) -> Option<String> {
    Some(Link::Level(content.code()?).at(site.0.as_ref()?))
}

/// Puts a code or a link on the clipboard, and shows it.
pub fn share(text: String, commands: &mut Commands) {
    let shown = clipped(text.lines().next().unwrap_or_default(), 120);
    let said = |id| Phrase::new(id).with("code", shown);
    let tell = |is_copied, world: &mut World| match is_copied {
        true => world.tell(said("code-copied")),
        false => world.warn(said("code-not-copied")),
    };
    commands.queue(|world: &mut World| copy_text(text, world, tell));
}

/// Copies a link that replays the moves that have just won.
#[derive(Event, Clone, Debug)]
pub struct CopySolution;

pub(super) fn share_replay(content: &Content, moves: String, site: &Site, commands: &mut Commands) {
    if let Some(code) = content.code() {
        let link = Link::Replay(code, moves).at(site.0.as_deref().unwrap_or(NO_SITE));
        info!("solution link {link}");
        share(link, commands);
    }
}
