//! In a browser, the way to a file on the player's own disk.

use bevy::prelude::*;

use super::button::{ButtonBuilder, button};
use crate::game::platform::Page;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ChooseFiles>, page: Res<Page>| (page.choose_files)());
}

#[derive(Event, Clone, Debug)]
struct ChooseFiles;

/// What is chosen counts as dropped on the window.
pub fn file_button(name: String) -> ButtonBuilder {
    let builder = button(name, ChooseFiles).symbol("folder");
    builder.sized(0.0, 46.0).flat()
}
