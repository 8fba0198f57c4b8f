//! The frame that all three puzzles are played in: the landscape, the header, the energy and the award.

mod attempts;
mod award;
mod header;
mod meter;

use bevy::prelude::*;

pub use attempts::{Began, Current, Play, Refusal, Stepped, attempt_plugin, begin, note_hint};
pub use award::{Celebration, next, retry};
pub use header::Banner;
pub use meter::Energy;

use super::progression::Stage;
use super::state::Screen;
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    let landscape = |stage: Res<Stage>| backdrop(format!("landscapes/{}", stage.theme));
    app.add_plugins((award::plugin, header::plugin, meter::plugin))
        .add_systems(
            Update,
            view(
                Screen::Play,
                Layer::Landscape,
                resource_exists_and_changed::<Stage>,
                landscape,
            ),
        );
}

/// The room that the header, the banner and the buttons leave for a board.
pub fn board_area(viewport: &Viewport) -> Rect {
    Rect::from_corners(
        Vec2::new(44.0, 146.0),
        viewport.size - Vec2::new(44.0, 106.0),
    )
}

/// The raised edge around a board.
pub fn kerb(grid: &Grid) -> Element {
    block()
        .at(grid.bounds().inflate(10.0))
        .rounded(18.0)
        .colour(KERB)
        .raised(7.0)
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
pub fn toolbar(buttons: impl IntoIterator<Item = Push>) -> Element {
    row(14.0)
        .fill()
        .aligned(bevy::ui::AlignItems::End)
        .padded(0.0, 16.0)
        .children(buttons)
}
