//! Where the editor's parts lie, and the widgets that they share.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::input::Action;
use crate::game::ui::*;
use crate::text::printable;

const MARGIN: f32 = 12.0;
/// Between a side panel's edge and what it holds.
pub const INSET: f32 = 10.0;

/// Adds a view to the editor's screen.
pub fn show<F: Surface, C, D>(
    app: &mut App,
    surface: F,
    has_changed: impl SystemCondition<C>,
    draw: impl IntoSystem<(), F::Drawn, D>,
) {
    app.add_systems(Update, view(Screen::Editor, surface, has_changed, draw));
}

/// Where the editor's parts lie in the window. In an upright one the levels are a tab of the panel.
pub struct Layout {
    /// The way out, the pack's name, and Save.
    pub file: Rect,
    /// Undo, redo and Play.
    pub history: Rect,
    pub levels: Rect,
    pub tools: Rect,
    pub board: Rect,
    pub score_card: Rect,
    pub tabs: Rect,
    /// What the open tab shows.
    pub page: Rect,
}

impl Layout {
    pub fn of(viewport: &Viewport) -> Self {
        match viewport.is_upright() {
            true => Self::upright(viewport.size),
            false => Self::wide(viewport.size),
        }
    }

    fn wide(size: Vec2) -> Self {
        let end = size - MARGIN;
        let file = Rect::new(MARGIN, MARGIN, 222.0, 116.0);
        let history = Rect::new(end.x - 256.0, MARGIN, end.x, 72.0);
        let (left, right) = (file.max.x + MARGIN, history.min.x - MARGIN);
        let tools = Rect::new(left, MARGIN, right, 78.0);
        let score_card = Rect::new(left, end.y - 126.0, right, end.y);
        Self {
            file,
            history,
            levels: Rect::new(MARGIN, file.max.y, file.max.x, end.y),
            tools,
            board: board_between(tools, score_card),
            score_card,
            tabs: Rect::new(history.min.x, 72.0, end.x, 114.0),
            page: Rect::new(history.min.x, 114.0, end.x, end.y),
        }
    }

    fn upright(size: Vec2) -> Self {
        let (start, end) = (MARGIN / 2.0, size - MARGIN / 2.0);
        let band = |top, bottom| Rect::new(start, top, end.x, bottom);
        let panel = end.y - (size.y * 0.3).round();
        let (tools, score_card) = (band(66.0, 122.0), band(panel - 110.0, panel - 6.0));
        Self {
            file: Rect::new(start, start, end.x - 236.0, 60.0),
            history: Rect::new(end.x - 236.0, start, end.x, 60.0),
            levels: band(panel + 46.0, end.y),
            tools,
            board: board_between(tools, score_card),
            score_card,
            tabs: band(panel + 4.0, panel + 46.0),
            page: band(panel + 46.0, end.y),
        }
    }
}

/// The kerb lies around the board, and the costs under it.
fn board_between(tools: Rect, score_card: Rect) -> Rect {
    let (top, bottom) = (tools.max.y + 22.0, score_card.min.y - 56.0);
    Rect::new(tools.min.x + 12.0, top, tools.max.x - 12.0, bottom)
}

/// The order in which Tab visits the editor's parts.
pub enum Part {
    Board,
    Tabs,
    Page,
    File,
    Levels,
    Tools,
    History,
}

impl Part {
    pub fn tab_group(self) -> TabGroup {
        TabGroup::new(self as i32)
    }
}

pub fn small_button(symbol: &str, name: String, action: impl Into<Action>) -> ButtonBuilder {
    let face = icon(symbol, 18.0, INK);
    button(name, action).face(face).sized(34.0, 34.0).flat()
}

/// A designer's text, or a file's name, on one line of this width.
pub fn one_line(text: &str, size: f32, width: f32, colour: Color) -> Element {
    label_within(&printable(text), [size - 2.0, size], width, colour)
}

/// One of several buttons, of which some are chosen.
pub fn choice(builder: ButtonBuilder, is_chosen: bool) -> Element {
    let (colour, edge) = [(SAND, Color::NONE), (YELLOW, INK)][usize::from(is_chosen)];
    Element::from(builder.colour(colour)).bordered(2.0, edge)
}
