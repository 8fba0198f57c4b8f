//! What a stroke does.

use crate::railway::{Brush, Direction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    /// A piece on each cell that the stroke passes.
    Dab(Brush),
    /// One piece, from corner to corner.
    Vehicle,
    Heavy,
    Eraser,
}

impl Default for Tool {
    fn default() -> Self {
        Self::Dab(Brush::Plain)
    }
}

pub struct Entry {
    pub tool: Tool,
    pub command: &'static str,
    /// The id of the message that names it and says how it is used.
    pub tip: &'static str,
    pub drawing: &'static str,
}

const fn entry(
    tool: Tool,
    command: &'static str,
    tip: &'static str,
    drawing: &'static str,
) -> Entry {
    Entry {
        tool,
        command,
        tip,
        drawing,
    }
}

pub const LEFTWARD: Tool = Tool::Dab(Brush::OneWay(Direction::Left));
const RIGHTWARD: Tool = Tool::Dab(Brush::OneWay(Direction::Right));

#[rustfmt::skip]
pub static TOOLS: [Entry; 8] = [
    entry(Tool::Move,              "pick-move",    "tool-move",    "icons/hand"),
    entry(Tool::Dab(Brush::Plain), "pick-car",     "tool-car",     "vehicles/car-1"),
    entry(Tool::Vehicle,           "pick-vehicle", "tool-vehicle", "vehicles/block-2"),
    entry(Tool::Heavy,             "pick-heavy",   "tool-heavy",   "vehicles/heavy-small"),
    entry(LEFTWARD,                "pick-left",    "tool-left",    "vehicles/one-way"),
    entry(RIGHTWARD,               "pick-right",   "tool-right",   "vehicles/one-way"),
    entry(Tool::Dab(Brush::Rock),  "pick-rock",    "tool-rock",    "vehicles/rock-1"),
    entry(Tool::Eraser,            "pick-eraser",  "tool-eraser",  "icons/eraser"),
];
