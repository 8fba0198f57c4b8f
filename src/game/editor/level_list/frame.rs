//! The list's scrolling area, which outlasts its entries, and the buttons under it.

use bevy::prelude::*;

use super::entry::PITCH;
use crate::game::core::{Dialog, Go};
use crate::game::data::Words;
use crate::game::editor::actions::{PackEdit, Request};
use crate::game::editor::layout::{INSET, Layout, Part, show, small_button};
use crate::game::editor::state::{Session, Tab};
use crate::game::input::Action;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed = when(Session::count).or_eager(resource_changed::<Tab>);
    show(app, Layer::Interface, changed, draw);
}

/// The buttons under the list: each one's symbol, name and action.
pub fn list_buttons() -> [(&'static str, &'static str, Action); 5] {
    let edit = |edit| Request::Pack(edit).into();
    [
        ("plus", "editor-add", Go::Open(Dialog::NewLevel).into()),
        ("copy", "editor-duplicate", edit(PackEdit::Duplicate)),
        ("up", "editor-earlier", edit(PackEdit::Shift(-1))),
        ("down", "editor-later", edit(PackEdit::Shift(1))),
        ("trash", "editor-delete", edit(PackEdit::Delete)),
    ]
}

const BUTTONS_HEIGHT: f32 = 52.0;

/// As long as all the entries together. It holds those in sight, of which it shows this much.
#[derive(Component)]
pub struct Rows {
    pub window: Vec2,
}

fn draw(
    session: Res<Session>,
    tab: Res<Tab>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    if viewport.is_upright() && *tab != Tab::Levels {
        return block();
    }
    let place = Layout::of(&viewport).levels;
    let window = place.size() - Vec2::new(2.0 * INSET, BUTTONS_HEIGHT);
    let rows = block()
        .sized(window.x, session.count() as f32 * PITCH + 2.0)
        .with(Rows { window });
    let buttons =
        list_buttons().map(|(symbol, name, action)| small_button(symbol, words.get(name), action));
    column(0.0)
        .at(place)
        .with(Part::Levels.tab_group())
        .child(scrolling("levels", rows).sized(window.x, window.y))
        .child(row(5.0).sized(window.x, BUTTONS_HEIGHT).children(buttons))
}
