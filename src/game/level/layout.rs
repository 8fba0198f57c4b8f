//! Where the parts of a level lie in the window.

use bevy::prelude::*;

use crate::game::ui::*;

/// The room that the header, the banner and the buttons leave for a board.
pub fn board_area(viewport: &Viewport) -> Rect {
    Rect::from_corners(
        Vec2::new(44.0, 146.0),
        viewport.size - Vec2::new(44.0, 106.0),
    )
}

/// The card in the middle of the header.
pub fn scoreboard(parts: impl IntoIterator<Item = Element>) -> Element {
    let panel = card(row(10.0))
        .padded(18.0, 0.0)
        .style(|node| node.height = px(64));
    let top = row(0.0).fill().padded(0.0, 16.0);
    top.aligned(AlignItems::Start).child(panel.children(parts))
}

/// Buttons in a row along the bottom of the window.
pub fn toolbar(buttons: impl IntoIterator<Item = ButtonBuilder>) -> Element {
    row(14.0)
        .fill()
        .aligned(AlignItems::End)
        .padded(0.0, 16.0)
        .children(buttons)
}
