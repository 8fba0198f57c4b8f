//! Where the field and the console lie.

use bevy::prelude::*;

use super::survey::Survey;
use crate::game::ui::Viewport;
use crate::robot::SIDE;

/// The width of the field's kerb.
pub const RIM: f32 = 10.0;

/// The field's square and the console beside it, centred together under the banner.
pub fn halves(viewport: &Viewport) -> (Rect, Rect) {
    const TOP: f32 = 136.0;
    const MARGIN: f32 = 14.0;
    const BETWEEN: f32 = 18.0;
    let room = viewport.size - Vec2::new(2.0 * MARGIN + BETWEEN, TOP + MARGIN);
    let console = (room.x - room.y).clamp(420.0, 540.0);
    let inside = room.y.min(room.x - console) - 2.0 * RIM;
    let side = viewport.snap(inside / SIDE as f32) * SIDE as f32 + 2.0 * RIM;
    let left = MARGIN + (room.x - console - side) / 2.0;
    let top = TOP + (room.y - side) / 2.0;
    let field = Rect::new(left, top, left + side, top + side);
    let left = field.max.x + BETWEEN;
    (field, Rect::new(left, top, left + console, top + side))
}

/// Between a box and its text.
pub const INSET: f32 = 8.0;
pub const GAP: f32 = 4.0;
pub const TOOL: f32 = 44.0;
pub const KEY: f32 = 32.0;
const STATUS: f32 = 46.0;
pub const HINT_LINE: f32 = 19.0;
pub const HINT_SIZE: f32 = 15.0;
const MOST_HINT_LINES: usize = 4;

/// The console's parts, which are drawn apart so that typing redraws little.
pub struct Plan {
    pub tools: Rect,
    pub editor: Rect,
    pub hints: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Plan {
    pub fn new(viewport: &Viewport, survey: &Survey) -> Self {
        let inside = halves(viewport).1.inflate(-12.0);
        let mut bottom = inside.max.y;
        let mut next = |height: f32| {
            bottom -= height;
            Rect::new(inside.min.x, bottom, inside.max.x, bottom + height)
        };
        let keys = next(3.0 * (KEY + GAP) + GAP + TOOL);
        let status = next(STATUS);
        let across = (inside.width() - 4.0 * INSET - HINT_LINE) / (HINT_SIZE * 0.6);
        let shown = survey.solution().take(survey.hints);
        let lines = shown.map(|line| line.chars().count().div_ceil(across as usize));
        let hints = next(match lines.sum::<usize>().min(MOST_HINT_LINES) {
            0 => 0.0,
            lines => lines as f32 * HINT_LINE + 2.0 * INSET,
        });
        let top = inside.min.y + TOOL;
        Self {
            tools: Rect::new(inside.min.x, inside.min.y, inside.max.x, top),
            editor: Rect::new(inside.min.x, top + 12.0, inside.max.x, hints.min.y).inflate(-3.0),
            hints,
            status,
            keys,
        }
    }
}

pub fn editor_area(viewport: &Viewport, survey: &Survey) -> Rect {
    Plan::new(viewport, survey).editor
}
