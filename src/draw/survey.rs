//! A robot level, and the path that its own program takes.

use std::collections::HashSet;

use super::art::Art;
use super::canvas::{YELLOW, corner};
use super::scene::Scene;
use crate::pack::RobotLevel;
use crate::robot::{Cell, Grey, Program, Run, SIDE, Tile};
use crate::text::counted;

/// With whether the solution, if it was asked for and the level has one, works.
pub fn scene(level: &RobotLevel, theme: &str, with_solution: bool) -> (Scene, bool) {
    let ground = Art::new("places/survey/ground");
    let mut scene = Scene::board(theme, &ground, (SIDE, SIDE), [1.0; 4]);
    let canvas = &mut scene.canvas;
    for cell in Cell::all() {
        let art = match (level.field.tile(cell), level.grey) {
            (Tile::Free, _) => continue,
            (Tile::White, _) => "survey/pad-white",
            (Tile::Grey, Grey::Fails) => "survey/pad-fail",
            (Tile::Grey, Grey::Resets) => "survey/pad-reset",
            (Tile::Wall, _) => "survey/wall",
        };
        canvas.place(&Art::new(art), corner(cell.row, cell.column));
    }

    let par = format!("Survey robot, par {}", counted(level.bytes, "byte"));
    let source = level.solution.as_deref().filter(|_| with_solution);
    let (verdict, works) = match source.map(Program::parse) {
        None if with_solution => (format!("{par}, with no program given"), true),
        None => (par, true),
        Some(Err(error)) => (format!("Its program has an error: {error}"), false),
        Some(Ok(program)) => {
            let bytes = counted(program.bytes(), "byte");
            let mut run = Run::new(level.field.clone(), level.grey, program);
            canvas.outlined(&path(&mut run), 22.0, YELLOW);
            match run.verdict().filter(|verdict| !verdict.is_solved()) {
                None => (format!("Solved in {bytes}:"), true),
                Some(verdict) => (format!("Not solved: {verdict}"), false),
            }
        }
    };
    let start = level.field.start().cell;
    canvas.place(&Art::new("survey/robot"), corner(start.row, start.column));
    let program = source.into_iter().flat_map(str::lines).map(String::from);
    scene.caption = [verdict].into_iter().chain(program).collect();
    (scene, works)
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
