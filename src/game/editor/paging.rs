//! Which levels are in sight.

use std::ops::Range;

use super::layout::Layout;
use super::session::Session;
use crate::game::ui::Viewport;

pub const ENTRY: f32 = 46.0;
pub const GAP: f32 = 5.0;
/// The height of all in the panel but the list.
const FURNITURE: f32 = 200.0;
pub fn per_page(viewport: &Viewport) -> usize {
    let room = Layout::of(viewport).levels.height() - FURNITURE;
    ((room / (ENTRY + GAP)) as usize).max(1)
}

/// The levels listed along with the one at hand.
pub fn page(session: &Session, viewport: &Viewport) -> Range<usize> {
    let first = session.index() - session.index() % per_page(viewport);
    first..session.count().min(first + per_page(viewport))
}
