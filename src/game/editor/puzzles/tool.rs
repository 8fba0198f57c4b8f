//! What a stroke does, and the tools that each kind of level has.

use crate::pack::Content;
use crate::railway::{Brush, Direction, Kind};
use crate::robot::Tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Of a vehicle, a crate or the robot.
    Move,
    /// A piece on each cell that the stroke passes.
    Dab(Brush),
    /// One piece, from corner to corner.
    Vehicle,
    Heavy,
    Eraser,
    Track,
    /// Keeps a piece out of variations.
    Lock,
    /// Moves the crates of a yard's goal.
    Goal,
    Pave(Tile),
}

impl Default for Tool {
    fn default() -> Self {
        Self::Dab(Brush::Piece(Kind::Plain))
    }
}

pub struct ToolButton {
    pub tool: Tool,
    /// The name under which its key is bound.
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
) -> ToolButton {
    ToolButton {
        tool,
        command,
        tip,
        drawing,
    }
}

pub const LEFTWARD: Tool = Tool::Dab(Brush::Piece(Kind::OneWay(Direction::Left)));
const RIGHTWARD: Tool = Tool::Dab(Brush::Piece(Kind::OneWay(Direction::Right)));

#[rustfmt::skip]
static RAILWAY: [ToolButton; 10] = [
    entry(Tool::Move,              "pick-move",    "tool-move",    "icons/hand"),
    entry(Tool::Dab(Brush::Piece(Kind::Plain)), "pick-car",     "tool-car",     "vehicles/car-1"),
    entry(Tool::Vehicle,           "pick-vehicle", "tool-vehicle", "vehicles/block-2"),
    entry(Tool::Heavy,             "pick-heavy",   "tool-heavy",   "vehicles/heavy-small"),
    entry(LEFTWARD,                "pick-left",    "tool-left",    "vehicles/one-way"),
    entry(RIGHTWARD,               "pick-right",   "tool-right",   "vehicles/one-way"),
    entry(Tool::Dab(Brush::Piece(Kind::Rock)),  "pick-rock",    "tool-rock",    "vehicles/rock-1"),
    entry(Tool::Eraser,            "pick-eraser",  "tool-eraser",  "icons/eraser"),
    entry(Tool::Track,             "pick-track",   "tool-track",   "icons/junction"),
    entry(Tool::Lock,              "pick-lock",    "tool-lock",    "icons/lock"),
];

#[rustfmt::skip]
static YARD: [ToolButton; 2] = [
    entry(Tool::Move, "pick-move", "tool-crates", "yard/crate"),
    entry(Tool::Goal, "pick-car",  "tool-goal",   "yard/crate-home"),
];

#[rustfmt::skip]
static ROBOT: [ToolButton; 5] = [
    entry(Tool::Move,              "pick-move",    "tool-robot",  "survey/robot"),
    entry(Tool::Pave(Tile::White), "pick-car",     "tool-white",  "survey/pad-white"),
    entry(Tool::Pave(Tile::Grey),  "pick-vehicle", "tool-grey",   "survey/pad-fail"),
    entry(Tool::Pave(Tile::Wall),  "pick-rock",    "tool-wall",   "survey/wall"),
    entry(Tool::Eraser,            "pick-eraser",  "tool-eraser", "icons/eraser"),
];

/// The tools for a level, and the one to hold in place of a tool that is not among them.
pub fn tools_for(content: &Content) -> (&'static [ToolButton], Tool) {
    match content {
        Content::Railway(_) => (&RAILWAY, Tool::default()),
        Content::Slide(_) => (&YARD, Tool::Move),
        Content::Robot(_) => (&ROBOT, Tool::Pave(Tile::White)),
    }
}
