//! Where the field and the console lie: side by side, or in an upright window one above the other.

use bevy::prelude::*;

use super::hints::Hints;
use crate::game::level::board_area;
use crate::game::ui::Viewport;

/// Between a box and its text.
pub const INSET: f32 = 8.0;
pub const GAP: f32 = 4.0;
pub const TOOL: f32 = 44.0;
pub const KEY: f32 = 32.0;
/// Of a key or a tool in a small window, where a finger presses it.
pub const FINGER: f32 = 48.0;
const STATUS: f32 = 46.0;
const KEYS: f32 = 3.0 * (KEY + GAP) + GAP + TOOL;
const FINGER_KEYS: f32 = 4.0 * (FINGER + GAP) - GAP;
pub const HINT_LINE: f32 = 18.0;
const MOST_HINT_LINES: usize = 6;

/// The console's parts are drawn apart, so that typing redraws little.
pub struct Plan {
    /// A square.
    pub field: Rect,
    pub console: Rect,
    pub tools: Rect,
    pub editor: Rect,
    pub hints: Rect,
    pub status: Rect,
    pub keys: Rect,
}

/// Takes a strip off the bottom of `room`.
fn strip(room: &mut Rect, height: f32) -> Rect {
    room.max.y -= height;
    Rect::new(room.min.x, room.max.y, room.max.x, room.max.y + height)
}

impl Plan {
    pub fn new(viewport: &Viewport, hints: &Hints) -> Self {
        // A robot level has no bar of buttons along the bottom.
        let mut room = board_area(viewport);
        room.max = viewport.size - INSET;
        let hint_lines = hints.program().map_or(0, |text| text.lines().count());
        match viewport.is_upright() {
            true => Self::upright(room, hint_lines > 0),
            false if viewport.is_sideways() => Self::sideways(room, hint_lines > 0),
            false => Self::wide(room, hint_lines),
        }
    }

    fn wide(room: Rect, hint_lines: usize) -> Self {
        const BETWEEN: f32 = 14.0;
        let width = (room.width() - BETWEEN - room.height()).clamp(420.0, 540.0);
        let side = room.height().min(room.width() - BETWEEN - width);
        let both = Rect::from_center_size(room.center(), Vec2::new(side + BETWEEN + width, side));
        let console = Rect::from_corners(both.max - Vec2::new(width, side), both.max);
        let mut rest = console.inflate(-12.0);
        let (keys, status) = (strip(&mut rest, KEYS), strip(&mut rest, STATUS));
        let hints = match hint_lines.min(MOST_HINT_LINES) {
            0 => Rect::default(),
            lines => strip(&mut rest, lines as f32 * HINT_LINE + 2.0 * INSET + GAP).inflate(-3.0),
        };
        let height = rest.height() - TOOL - INSET;
        let editor = strip(&mut rest, height).inflate(-3.0);
        strip(&mut rest, INSET);
        Self {
            field: Rect::from_corners(both.min, both.min + side),
            console,
            tools: rest,
            editor,
            hints,
            status,
            keys,
        }
    }

    /// The tools for the text stand beside the field, in two columns if it is too low for one.
    fn upright(mut room: Rect, has_hint: bool) -> Self {
        const TOOL_WIDTH: f32 = 84.0;
        const LEAST_EDITOR: f32 = 62.0;
        let least_console = LEAST_EDITOR + STATUS + FINGER_KEYS + 2.0 * INSET;
        let side = (room.width() - TOOL_WIDTH - INSET).min(room.height() - least_console - GAP);
        let tools = match side < 5.0 * (FINGER + GAP) {
            true => Vec2::new(2.0 * TOOL_WIDTH, 3.0 * (FINGER + GAP)),
            false => Vec2::new(TOOL_WIDTH, 5.0 * (FINGER + GAP)),
        };
        let side = side.min(room.width() - tools.x - INSET);
        let height = room.height() - side - GAP;
        let console = strip(&mut room, height);
        let field = room.min + Vec2::X * (room.width() - tools.x - INSET - side) / 2.0;
        let middle = Vec2::new(room.max.x - tools.x / 2.0, room.min.y + side / 2.0);
        let mut rest = console.inflate(-INSET);
        let (keys, status) = (strip(&mut rest, FINGER_KEYS), strip(&mut rest, STATUS));
        let (editor, hints) = share(rest, has_hint);
        Self {
            field: Rect::from_corners(field, field + side),
            console,
            tools: Rect::from_center_size(middle, tools),
            editor,
            hints,
            status,
            keys,
        }
    }

    /// The keys leave the console no room for the program, which lies under the field.
    fn sideways(mut room: Rect, has_hint: bool) -> Self {
        const WIDTH: f32 = 7.0 * (FINGER + GAP) + 2.0 * INSET;
        const EDITOR: f32 = 62.0;
        let console = Rect::from_corners(room.min.with_x(room.max.x - WIDTH), room.max);
        room.max.x = console.min.x - INSET;
        let (editor, hints) = share(strip(&mut room, EDITOR), has_hint);
        strip(&mut room, INSET);
        let mut rest = console.inflate(-GAP);
        let keys = strip(&mut rest, FINGER_KEYS);
        let height = rest.height() - FINGER;
        let status = strip(&mut rest, height);
        Self {
            field: Rect::from_center_size(room.center(), Vec2::splat(room.size().min_element())),
            console,
            tools: rest,
            editor,
            hints,
            status,
            keys,
        }
    }
}

/// A hinted program lies beside the player's own.
fn share(room: Rect, has_hint: bool) -> (Rect, Rect) {
    let (mut editor, mut hints) = (room, room);
    if has_hint {
        (editor.max.x, hints.min.x) = (room.center().x - GAP, room.center().x + GAP);
    }
    (editor, hints)
}
