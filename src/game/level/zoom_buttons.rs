//! Zoom by buttons and plain keys, on a board that is large enough to need it.

use bevy::prelude::*;

use crate::game::core::{Screen, on_top};
use crate::game::data::Words;
use crate::game::input::{Intent, KeyPress};
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    let changed = when(|framing: &Framing| (framing.can_zoom(), framing.area));
    app.add_systems(
        Update,
        view(Screen::Play, Layer::Interface, changed, zoom_buttons),
    )
    .add_observer(use_keys.run_if(on_top(Screen::Play)));
}

/// In the bottom right corner of the board's room.
pub fn zoom_buttons(framing: Res<Framing>, words: Res<Words>) -> Element {
    let buttons =
        [("zoom-in", Intent::ZoomIn), ("zoom-out", Intent::ZoomOut)].map(|(id, intent)| {
            symbol_button(id, words.get(id), intent)
                .colour(CREAM)
                .unfocusable()
        });
    let corner = framing.area.max;
    let place = Rect::from_corners(corner - Vec2::new(44.0, 96.0), corner);
    let buttons = column(8.0).at(place).children(buttons);
    block()
        .fill()
        .children(framing.can_zoom().then_some(buttons))
}

fn use_keys(key: On<KeyPress>, mut commands: Commands) {
    match key.name.as_str() {
        "+" | "=" => commands.trigger(Intent::ZoomIn),
        "-" => commands.trigger(Intent::ZoomOut),
        _ => {}
    }
}
