//! Where the parts of a level lie in the window. An upright one has the energy on a row of its own, and a sideways one
//! its buttons down the right.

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
    Rect::new(EDGE, top, board_corner(viewport).x, top + height)
}

fn board_corner(viewport: &Viewport) -> Vec2 {
    let toolbar = if viewport.is_sideways() {
        Vec2::X
    } else {
        Vec2::Y
    };
    viewport.size - EDGE - toolbar * (BAR + EDGE)
}

/// The room that the header, the banner and the buttons leave for a board.
pub fn board_area(viewport: &Viewport) -> Rect {
    Rect::from_corners(
        Vec2::new(EDGE, banner_area(viewport).max.y + 3.0),
        board_corner(viewport),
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

/// Buttons along the bottom of the window, or down the right of a sideways one.
pub fn toolbar(buttons: impl IntoIterator<Item = ButtonBuilder>) -> Element {
    let bar = row(EDGE).fill().aligned(AlignItems::End).padded(0.0, EDGE);
    bar.children(buttons).on_spawn(|bar| {
        if bar.resource::<Viewport>().is_sideways()
            && let Some(mut node) = bar.get_mut::<Node>()
        {
            (node.flex_direction, node.flex_wrap) = (FlexDirection::Column, FlexWrap::WrapReverse);
            node.align_content = AlignContent::FlexStart;
            node.padding = UiRect::all(px(EDGE)).with_top(px(BAR + 2.0 * EDGE));
        }
    })
}

/// A button for a bar. A small window has room for its symbol only.
pub fn tool(
    symbol: &'static str,
    name: String,
    action: impl Into<Action>,
    viewport: &Viewport,
) -> ButtonBuilder {
    match viewport.is_small() {
        true => small_tool(symbol, name, action),
        false => button(name, action).symbol(symbol).sized(0.0, BAR),
    }
}

/// The way on from a bar. It keeps its name unless the bar stands on end.
pub fn main_tool(
    symbol: &'static str,
    name: String,
    action: impl Into<Action>,
    viewport: &Viewport,
) -> ButtonBuilder {
    match viewport.is_sideways() {
        true => small_tool(symbol, name, action),
        false => button(name, action).symbol(symbol).sized(0.0, BAR),
    }
}

pub fn small_tool(symbol: &str, name: String, action: impl Into<Action>) -> ButtonBuilder {
    symbol_button(symbol, name, action)
        .colour(CREAM)
        .sized(BAR, BAR)
}
