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
const SYMBOL_TAB: f32 = 32.0;

fn draw(open: Res<Tab>, words: Res<Words>, viewport: Res<Viewport>) -> Element {
    let place = Layout::of(&viewport).tabs;
    let tabs = &TABS[usize::from(!viewport.is_upright())..];
    // The names share the room by their lengths. The last tab has a symbol instead.
    let length = |name: &str| words.get(name).chars().count() as f32 + 2.0;
    let room = place.width() - INSET - SYMBOL_TAB - GAP * tabs.len() as f32;
    let unit = room / tabs.iter().map(|(_, name)| length(name)).sum::<f32>();
    let tab = |tab, name, face, width| {
        let builder = button(words.get(name), OpenTab(tab)).face(face);
        choice(builder.sized(width, 36.0), tab == open.in_row())
    };
    let named = tabs.iter().map(|&(which, name)| {
        let width = (unit * length(name)).floor();
        let size = (unit * 1.75).clamp(10.0, 13.0);
        let face = label_within(&words.get(name), [9.0, size], width - 5.0, INK);
        tab(which, name, face, width)
    });
    let symbol = icon("chart", 18.0, INK);
    let tabs = named.chain([tab(Tab::Reports, "editor-reports", symbol, SYMBOL_TAB)]);
    (row(GAP).at(place).children(tabs)).with(Part::Tabs.tab_group())
}
