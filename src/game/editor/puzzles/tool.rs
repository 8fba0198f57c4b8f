//! What a stroke does.

use crate::railway::{Brush, Kind};
use crate::robot::Tile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    /// A piece on each cell that the stroke passes.
    Dab(Kind),
    /// One piece, from corner to corner.
    Shape(Brush),
    Eraser,
    Track,
    /// Draws a train's run, which makes the board a station.
    Train,
    /// Keeps a piece out of variations.
    Lock,
    /// Moves the crates of a yard's goal.
    Goal,
    Pave(Tile),
}

pub struct ToolButton {
    pub tool: Tool,
    /// The name under which its key is bound.
    pub command: String,
    /// The id of the message that names it and says how it is used.
    pub tip: String,
    pub drawing: &'static str,
}

impl Tool {
    /// Whether it acts on every cell that it passes. The others care only where they began and where they are.
    pub fn dabs(self) -> bool {
        matches!(self, Self::Dab(_) | Self::Eraser | Self::Pave(_))
    }

    /// With the key of `pick-KEY`, and the words of `tool-NAME`.
    pub(super) fn button(self, key: &str, name: &str, drawing: &'static str) -> ToolButton {
        ToolButton {
            tool: self,
            command: format!("pick-{key}"),
            tip: format!("tool-{name}"),
            drawing,
        }
    }
}
