//! Which puzzle's drawing a level gets.

use super::panel::Panel;
use super::thumbnail::Thumbnail;
use super::{railway, survey, yard};
use crate::pack::{Content, THEMES};

pub type Solver<'a> = yard::Solver<'a>;

/// With the theme that it stands in. A solver asks for the solution, of whatever kind the level is.
pub fn panel(
    content: &Content,
    theme: Option<&str>,
    solver: Option<Solver>,
) -> (Panel, &'static str) {
    let known = THEMES.into_iter().find(|&known| Some(known) == theme);
    match content {
        Content::Railway(level) => {
            let theme = known.unwrap_or("costa-rica");
            (
                railway::panel(level.board(), theme, solver.map(|_| level.solution())),
                theme,
            )
        }
        Content::Slide(puzzle) => {
            let theme = known.unwrap_or("yard");
            (yard::panel(puzzle, theme, solver), theme)
        }
        Content::Robot(level) => {
            let theme = known.unwrap_or("survey");
            (survey::panel(level, theme, solver.is_some()), theme)
        }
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
