//! A freight yard: its start and its goal.

use std::time::Duration;

use super::draft::{Control, Dial, Draft, GeneratorChoices, Score, Shortfall};
use super::tool::{Tool, ToolButton};
use crate::game::data::Words;
use crate::game::platform::Workshop;
use crate::game::puzzles::yard_solver;
use crate::game::world::{Figure, figures};
use crate::pack::{Content, Measure};
use crate::railway::{Cell, Edge};
use crate::scene::yard::crates;
use crate::slide::{Puzzle, shuffle};

const PATIENCE: Duration = Duration::from_secs(5);
/// The moves of a shuffle, for each point of difficulty.
const MOVES_A_POINT: usize = 4;

impl Draft for Puzzle {
    fn tools(&self) -> (Vec<ToolButton>, Tool) {
        let start = Tool::Move.button("move", "crates", "yard/crate");
        let goal = Tool::Goal.button("car", "goal", "yard/crate-home");
        (vec![start, goal], Tool::Move)
    }

    fn stroked(&self, tool: Tool, from: Cell, to: Cell) -> Option<Content> {
        let [one, other] = [from, to].map(|cell| (cell.row, cell.column));
        let (board, goal) = match tool {
            Tool::Move => (self.board().swapped(one, other)?, self.goal()),
            Tool::Goal => (self.board(), self.goal().swapped(one, other)?),
            _ => return None,
        };
        Self::new(board, Some(goal)).ok().map(Content::Slide)
    }

    fn controls(&self, _: Cell) -> Vec<Control> {
        let mut controls = Control::sides(self.board().height(), self.board().width());
        let shuffle = Control::Fill("shuffle", "dice");
        controls.extend([Control::Divider, shuffle, Control::Difficulty]);
        controls
    }

    fn turned(&self, dial: Dial, by: isize, _: Cell) -> Option<Content> {
        let (mut rows, mut columns) = (self.board().height(), self.board().width());
        match dial {
            Dial::Edge(Edge::Top | Edge::Bottom) => rows = rows.checked_add_signed(by)?,
            Dial::Edge(_) => columns = columns.checked_add_signed(by)?,
            _ => return None,
        }
        Self::of_size(rows, columns).map(Content::Slide)
    }

    fn filled(&self, choices: &GeneratorChoices, seed: u64) -> Result<Content, Shortfall> {
        let moves = usize::from(choices.difficulty) * MOVES_A_POINT;
        Ok(Content::Slide(shuffle(self.goal(), moves, seed)))
    }

    fn scores(&self, measure: Option<&Measure>, _: &Words) -> Vec<Score> {
        let minimum = measure.and_then(|it| it.minimum);
        vec![("editor-minimum", minimum.map(|moves| moves.to_string()))]
    }

    fn minimum(&self, workshop: &Workshop) -> Option<u32> {
        let steps = yard_solver(workshop).shortest(self, Some(PATIENCE));
        Some(steps.ok()?.len() as u32)
    }

    fn figure(&self, tool: Tool) -> Figure {
        let shown = match tool {
            Tool::Goal => self.goal(),
            _ => self.board(),
        };
        figures(crates(shown, self.goal()).map(|(_, placed)| placed))
    }
}
