//! Where the parts of a level lie in the window. An upright one has the energy on a row of its own, and a sideways or
//! very wide one its buttons down the right, which leaves the height to the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::progression::Award;
use crate::game::core::Phase;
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

/// The width of the buttons, if they stand down the right.
fn side_bar(viewport: &Viewport) -> Option<f32> {
    match viewport.is_sideways() {
        true => Some(BAR),
        false => (viewport.size.x >= 1200.0).then_some(184.0),
    }
}

fn board_corner(viewport: &Viewport) -> Vec2 {
    let toolbar =
        side_bar(viewport).map_or(Vec2::Y * (BAR + EDGE), |width| Vec2::X * (width + EDGE));
    viewport.size - EDGE - toolbar
}

/// The room that the header, the banner and the buttons leave for a board.
pub fn board_area(viewport: &Viewport) -> Rect {
    // A phone has no width to spare.
    let more = Vec2::X
        * if viewport.is_upright() {
            EDGE / 2.0
        } else {
            0.0
        };
    let start = Vec2::new(EDGE, banner_area(viewport).max.y + 3.0);
    Rect::from_corners(start - more, board_corner(viewport) + more)
}

/// Beside the board, or under it in an upright window.
pub(super) fn award_area(viewport: &Viewport) -> Rect {
    let corner = viewport.size - EDGE;
    match viewport.is_upright() {
        true => Rect::from_corners(Vec2::new(EDGE, corner.y * 0.62), corner),
        false => Rect::from_corners(Vec2::new(corner.x - 380.0, BAR + 2.0 * EDGE), corner),
    }
}

/// The room for a board that stays in view beside its award.
#[derive(SystemParam)]
pub struct BoardRoom<'w> {
    viewport: Res<'w, Viewport>,
    phase: Option<Res<'w, State<Phase>>>,
    award: Option<Res<'w, Award>>,
}

impl BoardRoom<'_> {
    /// What the award leaves of it, while one is showing.
    pub fn beside_award(&self) -> Option<Rect> {
        let phase = self.award.as_ref().and(self.phase.as_ref())?;
        let (start, award) = (banner_area(&self.viewport).min, award_area(&self.viewport));
        let end = match self.viewport.is_upright() {
            true => Vec2::new(award.max.x, award.min.y - EDGE),
            false => Vec2::new(award.min.x - EDGE, award.max.y),
        };
        matches!(phase.get(), Phase::Won | Phase::Warning).then_some(Rect::from_corners(start, end))
    }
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

/// Buttons along the bottom of the window, or down its right.
pub fn toolbar(buttons: impl IntoIterator<Item = ButtonBuilder>) -> Element {
    let bar = row(EDGE).fill().aligned(AlignItems::End).padded(0.0, EDGE);
    bar.children(buttons).on_spawn(|bar| {
        if side_bar(bar.resource()).is_some()
            && let Some(mut node) = bar.get_mut::<Node>()
        {
            (node.flex_direction, node.flex_wrap) = (FlexDirection::Column, FlexWrap::WrapReverse);
            (node.align_content, node.align_items) = (AlignContent::FlexStart, AlignItems::Stretch);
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
