//! The row of tabs.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::data::Words;
use crate::game::editor::layout::{INSET, Layout, Part, choice};
use crate::game::editor::state::{OpenTab, Tab};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view(
            Screen::Editor,
            Layer::Interface,
            resource_changed::<Tab>,
            draw,
        ),
    );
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
    let (place, tabs) = (
        Layout::of(&viewport).tabs,
        &TABS[usize::from(!viewport.is_upright())..],
    );
    let width = (place.width() - INSET) / tabs.len() as f32 - GAP;
    let tabs = tabs.iter().map(|&(tab, name)| {
        let face = label_within(&words.get(name), [10.0, 13.0], width - 6.0, INK);
        choice(
            button(words.get(name), OpenTab(tab))
                .face(face)
                .sized(width, 36.0),
            tab == *open,
        )
    });
    row(GAP)
        .at(place)
        .with(Part::Tabs.tab_group())
        .children(tabs)
}
