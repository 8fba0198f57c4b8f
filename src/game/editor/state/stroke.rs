//! What one drag of a tool makes of a puzzle.

use crate::game::editor::puzzles::{Point, Tool, draft_of, end_at, end_carried, run_drawn};
use crate::pack::Content;
use crate::railway::Cell;

pub struct Stroke {
    pub tool: Tool,
    /// The puzzle before it.
    pub base: Content,
    pub from: Point,
    pub is_by_mouse: bool,
}

impl Stroke {
    /// The puzzle once the stroke has gone on from `last` to `to`. With none it stays as it is `now`.
    pub fn extended(&self, now: &Content, last: Point, to: Point) -> Option<Content> {
        let (tool, from, size) = (self.tool, self.from, self.base.size());
        let station = match (tool, self.base.railway().map(|level| level.board())) {
            (Tool::Train, Some(board)) => run_drawn(board, from, to),
            (Tool::Move, Some(board)) if end_at(board, from).is_some() => {
                end_carried(board, from, to)
            }
            _ if tool.dabs() => return Some(dabbed(now, tool, last, to)),
            _ => return draft_of(&self.base).stroked(tool, from.cell(size), to.cell(size)),
        };
        Some(Content::Railway(station?.into()))
    }
}

/// On every cell of a straight line, since a quick mouse skips some.
fn dabbed(puzzle: &Content, tool: Tool, from: Point, to: Point) -> Content {
    let steps = (to.centre() - from.centre()).abs().max_element().max(1.0);
    (1..=steps as usize).fold(puzzle.clone(), |puzzle, step| {
        let at = from.centre().lerp(to.centre(), step as f32 / steps);
        let (row, column) = (at.y as usize, at.x as usize);
        let cell = Cell { row, column };
        draft_of(&puzzle)
            .stroked(tool, cell, cell)
            .unwrap_or(puzzle)
    })
}
