//! The panel: its tabs, and a page for each. A page is drawn again only for what is not typed in it.

mod board_page;
mod controls;
mod insight_page;
mod languages;
mod tabs;
mod text_pages;

use bevy::prelude::*;

pub use controls::{PAGE_WIDTH, carousel, dial, heading, page, rule, sentence, switch, way_out};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board_page::plugin, insight_page::plugin))
        .add_plugins((languages::plugin, tabs::plugin, text_pages::plugin));
}
