//! Where the parts of a level lie in the window. An upright one has the energy on a row of its own.

use bevy::prelude::*;

use crate::game::input::Action;
use crate::game::ui::*;

/// The height of the header and of the toolbar.
pub const BAR: f32 = 44.0;
/// Around and between them.
pub const EDGE: f32 = 8.0;

/// The room for the level's one sentence: two lines of it, or three in an upright window.
pub(super) fn banner_area(viewport: &Viewport) -> Rect {
    let (bars, height) = match viewport.is_upright() {
        true => (2.0, 60.0),
        false => (1.0, 44.0),
    };
    let top = bars * (BAR + EDGE) + 5.0;
    Rect::new(EDGE, top, viewport.size.x - EDGE, top + height)
}

/// The room that the header, the banner and the buttons leave for a board.
pub fn board_area(viewport: &Viewport) -> Rect {
    Rect::from_corners(
        Vec2::new(EDGE, banner_area(viewport).max.y + 3.0),
        viewport.size - Vec2::new(EDGE, BAR + 2.0 * EDGE),
    )
}

/// The card in the middle of the header.
pub fn scoreboard(parts: impl IntoIterator<Item = Element>) -> Element {
    let panel = card(row(10.0))
        .padded(12.0, 0.0)
        .rounded(12.0)
        .raised(2.0)
        .style(|node| node.height = px(BAR))
        .children(parts);
    let top = row(0.0).fill().aligned(AlignItems::Start).child(panel);
    top.on_spawn(|top| {
        let is_upright = top.resource::<Viewport>().is_upright();
        if let Some(mut node) = top.get_mut::<Node>() {
            node.padding.top = px(if is_upright { BAR + 2.0 * EDGE } else { EDGE });
        }
    })
}

/// Buttons in a row along the bottom of the window.
pub fn toolbar(buttons: impl IntoIterator<Item = ButtonBuilder>) -> Element {
    row(EDGE)
        .fill()
        .aligned(AlignItems::End)
        .padded(0.0, EDGE)
        .children(buttons)
}

/// A button for a bar. An upright window has room for its symbol only.
pub fn tool(
    symbol: &'static str,
    name: String,
    action: impl Into<Action>,
    viewport: &Viewport,
) -> ButtonBuilder {
    match viewport.is_upright() {
        true => small_tool(symbol, name, action),
        false => button(name, action).symbol(symbol).sized(0.0, BAR),
    }
}

pub fn small_tool(symbol: &str, name: String, action: impl Into<Action>) -> ButtonBuilder {
    symbol_button(symbol, name, action)
        .colour(CREAM)
        .sized(BAR, BAR)
}
