//! A robot's field, with its par and its solution.

use std::ops::ControlFlow;
use std::time::Duration;

use bevy::color::Alpha;

use super::draft::{Control, Dial, Draft, GeneratorChoices, Score, Shortfall};
use super::tool::{Tool, ToolButton};
use crate::game::data::Words;
use crate::game::ui::INK;
use crate::game::world::{Figure, cells, figures, group, patch};
use crate::pack::{Content, Measure, RobotLevel};
use crate::railway::Cell;
use crate::robot::{self, Grey, Program, SIDE, Tile, count_bytes, golf, run};
use crate::scene::survey;

const GOLF_TIME: Duration = Duration::from_millis(1500);

impl Draft for RobotLevel {
    fn tools(&self) -> (Vec<ToolButton>, Tool) {
        let tools = vec![
            Tool::Move.button("move", "robot", "survey/robot"),
            Tool::Pave(Tile::White).button("car", "white", "survey/pad-white"),
            Tool::Pave(Tile::Grey).button("vehicle", "grey", "survey/pad-fail"),
            Tool::Pave(Tile::Wall).button("rock", "wall", "survey/wall"),
            Tool::Eraser.button("eraser", "eraser", "icons/eraser"),
        ];
        (tools, Tool::Pave(Tile::White))
    }

    fn stroked(&self, tool: Tool, _: Cell, Cell { row, column }: Cell) -> Option<Content> {
        let (mut level, cell) = (self.clone(), robot::Cell { row, column });
        level.field = match tool {
            Tool::Move => self.field.started_at(cell)?,
            Tool::Pave(tile) => self.field.painted(cell, tile)?,
            Tool::Eraser => self.field.painted(cell, Tile::Free)?,
            _ => return None,
        };
        Some(Content::Robot(level))
    }

    fn controls(&self, _: Cell) -> Vec<Control> {
        let grey = match self.grey {
            Grey::Fails => "editor-grey-fails",
            Grey::Resets => "editor-grey-resets",
        };
        vec![
            Control::TypedSolution,
            Control::Fill("editor-golf", "code"),
            Control::Number(Dial::Cost, "editor-par", Some(self.bytes as usize)),
            Control::Choice(Dial::Rule, "editor-grey", grey),
        ]
    }

    fn turned(&self, dial: Dial, by: isize, _: Cell) -> Option<Content> {
        let mut level = self.clone();
        match (dial, self.grey) {
            (Dial::Cost, _) => level.bytes = self.bytes.checked_add_signed(by as i32)?,
            (Dial::Rule, Grey::Fails) => level.grey = Grey::Resets,
            (Dial::Rule, Grey::Resets) => level.grey = Grey::Fails,
            _ => return None,
        }
        Some(Content::Robot(level))
    }

    /// With the shortest program found as its solution and its par, unless its own solution is as good.
    fn filled(&self, _: &GeneratorChoices, _: u64) -> Result<Content, Shortfall> {
        let carry_on = |_: &_| ControlFlow::Continue(());
        let search = golf(&self.field, self.grey, GOLF_TIME, &carry_on).ok();
        let found = search.and_then(|it| it.best).ok_or(Shortfall::Program)?;
        if let Some(Ok(own)) = self.typed_solution().map(Program::parse)
            && own.bytes() <= found.bytes
            && run(&self.field, self.grey, &own).is_solved()
        {
            return Err(Shortfall::ShorterProgram);
        }
        let mut level = self.clone();
        (level.bytes, level.solution) = (found.bytes, Some(found.source));
        Ok(Content::Robot(level))
    }

    fn scores(&self, _: Option<&Measure>, _: &Words) -> Vec<Score> {
        let bytes = self.typed_solution().map(count_bytes);
        vec![
            ("editor-pads", Some(self.field.pads().count().to_string())),
            ("editor-par", Some(self.bytes.to_string())),
            ("editor-solution", bytes.map(|bytes| bytes.to_string())),
        ]
    }

    fn figure(&self, _: Tool) -> Figure {
        // Every fifth line is drawn, for counting steps.
        let fifths = (5..SIDE).step_by(5);
        let lines = fifths.flat_map(|at| [cells(0, at, SIDE, 0), cells(at, 0, 0, SIDE)]);
        let tiles = survey::tiles(&self.field, self.grey).map(|(_, tile)| tile);
        let robot = survey::robot(self.field.start().cell, SIDE);
        group()
            .children(lines.map(|line| patch(INK.with_alpha(0.3), line.inflate(0.04))))
            .child(figures(tiles.chain([robot])))
    }

    fn typed_solution(&self) -> Option<&str> {
        self.solution.as_deref()
    }

    fn with_typed_solution(&self, source: &str) -> Option<Content> {
        let mut level = self.clone();
        level.solution = (!source.is_empty()).then(|| source.into());
        Some(Content::Robot(level))
    }
}
