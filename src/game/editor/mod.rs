//! The level editor.
//!
//! Buttons and keys give [`orders::Order`]s, and the [`hand::Hand`] makes strokes. Both change the [`Session`]'s
//! document; a job appraises it, and every view is a function of those two.

mod appraisal;
mod canvas;
mod fields;
mod files;
mod hand;
mod keys;
mod levels;
mod orders;
mod panel;
mod picker;
mod readout;
mod session;
mod suggestions;
mod tools;
mod trial;

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

pub use files::Leave;
pub use session::Session;
pub use trial::FLIP_KEY;

use super::input::Action;
use super::progression::theme;
use super::state::Screen;
use super::theme::*;
use crate::railway::Board;

pub(super) fn plugin(app: &mut App) {
    let scenery = |session: &Session| {
        let named = session.document().head().theme.as_deref();
        theme(named, &session.level().content)
    };
    let landscape =
        move |session: Res<Session>| backdrop(format!("landscapes/{}", scenery(&session)));
    app.add_plugins((orders::plugin, keys::plugin, hand::plugin, fields::plugin))
        .add_plugins((appraisal::plugin, suggestions::plugin))
        .add_plugins((files::plugin, picker::plugin, trial::plugin))
        .add_plugins((canvas::plugin, readout::plugin))
        .add_plugins((levels::plugin, tools::plugin, panel::plugin))
        .add_systems(
            Update,
            view(Screen::Editor, Layer::Landscape, when(scenery), landscape),
        );
}

/// A run condition: what `aspect` picks from a resource is not what it was.
fn when<R: Resource, T: PartialEq + Send + Sync + 'static>(
    aspect: impl Fn(&R) -> T,
) -> impl Fn(Option<Res<R>>, Local<Option<T>>) -> bool {
    move |resource, mut last| {
        let now = resource.filter(Res::is_changed).map(|new| aspect(&new));
        now.is_some() && std::mem::replace(&mut *last, now) != *last
    }
}

const MARGIN: f32 = 12.0;
/// Between a side panel's edge and what it holds.
const INSET: f32 = 10.0;

/// Where the editor's parts lie in the window.
pub struct Layout {
    levels: Rect,
    tools: Rect,
    board: Rect,
    readout: Rect,
    panel: Rect,
}

impl Layout {
    fn of(viewport: &Viewport) -> Self {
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

    pub fn grid(viewport: &Viewport, board: &Board) -> Grid {
        let area = Self::of(viewport).board;
        Grid::fit(area, board.height(), board.width(), viewport)
    }
}

/// The order in which Tab visits the editor's parts.
enum Part {
    Board,
    Panel,
    Levels,
    Tools,
}

impl Part {
    fn tab_group(self) -> TabGroup {
        TabGroup::new(self as i32)
    }
}

/// A column at the side of the window, filled from the top.
fn side_panel(place: Rect, part: Part) -> Element {
    column(8.0)
        .at(place)
        .padded(INSET, INSET)
        .aligned(AlignItems::Stretch)
        .style(|node| node.justify_content = JustifyContent::Start)
        .with(part.tab_group())
}

fn small_button(symbol: &str, name: String, action: impl Into<Action>) -> Push {
    let face = icon(symbol, 18.0, INK);
    button(name, action).face(face).sized(34.0, 34.0).flat()
}

/// A designer's text, or a file's name, on one line of this width.
fn one_line(text: &str, size: f32, width: f32, colour: Color) -> Element {
    label_within(
        &crate::text::printable(text),
        [size - 2.0, size],
        width,
        colour,
    )
}
