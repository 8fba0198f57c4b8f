//! The row of tabs.

use bevy::prelude::*;

use crate::game::data::Words;
use crate::game::editor::layout::{INSET, Layout, Part, choice, show};
use crate::game::editor::state::{OpenTab, Tab};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    show(app, Layer::Interface, resource_changed::<Tab>, draw);
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Levels, "editor-levels"),
    (Tab::Board, "editor-board"),
    (Tab::Level, "editor-level"),
    (Tab::Pack, "editor-pack"),
    (Tab::Insight, "editor-insight"),
];
const GAP: f32 = 3.0;

fn draw(open: Res<Tab>, words: Res<Words>, viewport: Res<Viewport>) -> Element {
    let place = Layout::of(&viewport).tabs;
    let tabs = &TABS[usize::from(!viewport.is_upright())..];
    let width = (place.width() - INSET) / tabs.len() as f32 - GAP;
    let tabs = tabs.iter().map(|&(tab, name)| {
        let face = label_within(&words.get(name), [10.0, 13.0], width - 6.0, INK);
        let builder = button(words.get(name), OpenTab(tab)).face(face);
        choice(builder.sized(width, 36.0), tab == *open)
    });
    (row(GAP).at(place).children(tabs)).with(Part::Tabs.tab_group())
}
