//! The chart and the timetable, side by side.

use bevy::prelude::*;

use super::bookmark::{Bookmark, in_map_order, locate};
use super::{chart, timetable};
use crate::game::core::Screen;
use crate::game::data::{Library, Shelf, Words};
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Bookmark>.or_eager(resource_changed::<Shelf>);
    let sea = |viewport: Res<Viewport>| backdrop("sea", &viewport);
    app.add_systems(
        Update,
        (
            view(Screen::Map, Depth::Landscape, never, sea),
            view(Screen::Map, Layer::Interface, changed, draw),
        ),
    );
}

fn draw(
    bookmark: Res<Bookmark>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let packs = in_map_order(&library);
    let (place, index) = locate(&bookmark, &packs);
    let (source, pack) = packs[place];
    let height = (viewport.size.y - 16.0).min((viewport.size.x - 560.0) * 1.5);
    row(0.0)
        .fill()
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .child(chart::draw(&library, source, &words, height))
        .child(timetable::draw(&library, source, pack, index, &words))
}
