//! Where the editor's parts lie, and the widgets that they share.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use crate::game::input::Action;
use crate::game::ui::*;

const MARGIN: f32 = 12.0;
/// Between a side panel's edge and what it holds.
pub const INSET: f32 = 10.0;

/// Where the editor's parts lie in the window.
pub struct Layout {
    pub levels: Rect,
    pub tools: Rect,
    pub board: Rect,
    pub readout: Rect,
    pub panel: Rect,
}

impl Layout {
    pub fn of(viewport: &Viewport) -> Self {
        let end = viewport.size - MARGIN;
        let levels = Rect::new(MARGIN, MARGIN, 222.0, end.y);
        let panel = Rect::new(end.x - 256.0, MARGIN, end.x, end.y);
        let (left, right) = (levels.max.x + MARGIN, panel.min.x - MARGIN);
        let tools = Rect::new(left, MARGIN, right, 78.0);
        let readout = Rect::new(left, end.y - 126.0, right, end.y);
        // The kerb lies around the board, and the costs under it.
        let board = Rect::new(
            left + 12.0,
            tools.max.y + 22.0,
            right - 12.0,
            readout.min.y - 58.0,
        );
        Self {
            levels,
            tools,
            board,
            readout,
            panel,
        }
    }
}

/// The order in which Tab visits the editor's parts.
pub enum Part {
    Board,
    Panel,
    Levels,
    Tools,
}

impl Part {
    pub fn tab_group(self) -> TabGroup {
        TabGroup::new(self as i32)
    }
}

/// A column at the side of the window, filled from the top.
pub fn side_panel(place: Rect, part: Part) -> Element {
    column(8.0)
        .at(place)
        .padded(INSET, INSET)
        .aligned(AlignItems::Stretch)
        .style(|node| node.justify_content = JustifyContent::Start)
        .with(part.tab_group())
}

pub fn small_button(symbol: &str, name: String, action: impl Into<Action>) -> ButtonBuilder {
    let face = icon(symbol, 18.0, INK);
    button(name, action).face(face).sized(34.0, 34.0).flat()
}

/// A designer's text, or a file's name, on one line of this width.
pub fn one_line(text: &str, size: f32, width: f32, colour: Color) -> Element {
    label_within(
        &crate::text::printable(text),
        [size - 2.0, size],
        width,
        colour,
    )
}
