//! Which puzzle's drawing a level gets.

use super::panel::Panel;
use super::thumbnail::Thumbnail;
use super::{railway, survey, yard};
use crate::pack::{Content, Country};

pub type Solver<'a> = yard::Solver<'a>;

/// A solver asks for the solution, of whatever kind the level is.
pub fn panel(content: &Content, country: &Country, solver: Option<Solver>) -> Panel {
    match content {
        Content::Railway(level) => {
            railway::panel(level.board(), country, solver.map(|_| level.solution()))
        }
        Content::Slide(puzzle) => yard::panel(puzzle, country, solver),
        Content::Robot(level) => survey::panel(level, country, solver.is_some()),
    }
}

impl Thumbnail {
    pub fn of(content: &Content) -> Self {
        match content {
            Content::Railway(level) => Self::railway(&level.passing_board()),
            Content::Slide(puzzle) => yard::thumbnail(puzzle),
            Content::Robot(level) => survey::thumbnail(&level.field),
        }
    }
}
