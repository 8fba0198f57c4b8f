//! A robot level, and the path that its own program takes.

use std::collections::HashSet;

use super::canvas::{YELLOW, corner};
use super::panel::Panel;
use super::thumbnail::{STONE, Thumbnail, WHITE};
use crate::pack::RobotLevel;
use crate::robot::{Cell, Field, Program, Run, Tile};
use crate::scene::{self, survey};
use crate::text::counted;

const GRASS: u32 = 0x4f8a54;
const ROBOT: u32 = 0xffcf56;

pub fn panel(level: &RobotLevel, theme: &str, with_solution: bool) -> Panel {
    let mut scene = survey::scene(&level.field, level.grey, theme);
    // It goes on last, over its path.
    let robot = scene.pieces.pop();
    let mut panel = Panel::new(&scene);
    let par = format!("Survey robot, par {}", counted(level.bytes, "byte"));
    let source = level.solution.as_deref().filter(|_| with_solution);
    let (verdict, works) = match source.map(Program::parse) {
        None if with_solution => (format!("{par}, with no program given"), true),
        None => (par, true),
        Some(Err(error)) => (format!("Its program has an error: {error}"), false),
        Some(Ok(program)) => {
            let bytes = counted(program.bytes(), "byte");
            let mut run = Run::new(level.field.clone(), level.grey, program);
            panel.canvas.outlined(&path(&mut run), 22.0, YELLOW);
            match run.verdict().filter(|verdict| !verdict.is_solved()) {
                None => (format!("Solved in {bytes}:"), true),
                Some(verdict) => (format!("Not solved: {verdict}"), false),
            }
        }
    };
    robot.inspect(|robot| panel.canvas.place(robot));
    let program = source.into_iter().flat_map(str::lines).map(String::from);
    panel.caption = [verdict].into_iter().chain(program).collect();
    panel.is_solved = works;
    panel
}

/// Each step of the whole run once, however often it is taken.
fn path(run: &mut Run) -> String {
    let (mut path, mut taken) = (String::new(), HashSet::new());
    let mut from = run.pose().cell;
    while run.advance().is_some() {
        let to = run.pose().cell;
        if to != from && taken.insert((from, to)) {
            for (command, cell) in [('M', from), ('L', to)] {
                let (x, y) = corner(cell.row, cell.column);
                path += &format!("{command}{} {}", x + 50.0, y + 50.0);
            }
        }
        from = to;
    }
    path
}

/// Only the part of the field that has anything on it.
pub fn thumbnail(field: &Field) -> Thumbnail {
    let start = field.start().cell;
    let shown = Cell::all().filter_map(|cell| match field.tile(cell) {
        _ if cell == start => Some((cell, 0.5, ROBOT)),
        Tile::Free => None,
        Tile::White => Some((cell, 0.2, WHITE)),
        Tile::Grey => Some((cell, 0.5, STONE)),
        Tile::Wall => Some((cell, 0.0, scene::INK)),
    });
    let shown: Vec<_> = shown.collect();
    let span = |of: fn(&Cell) -> usize| {
        let places = shown.iter().map(|(cell, ..)| of(cell));
        let first = places.clone().min().unwrap_or_default();
        (first, places.max().unwrap_or_default() - first + 1)
    };
    let ((left, columns), (top, rows)) = (span(|cell| cell.column), span(|cell| cell.row));
    let mut picture = Thumbnail::ground(columns, rows, GRASS);
    for (cell, radius, colour) in shown {
        let cells = [cell.column - left, cell.row - top, 1, 1];
        picture.block(cells, 0.08, radius, colour);
    }
    picture
}
