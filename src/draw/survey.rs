//! A robot level, and the path that its own program takes.

use std::collections::HashSet;

use super::canvas::{YELLOW, corner};
use super::film::{Film, beat, begun, ground_of};
use super::panel::Panel;
use super::thumbnail::{STONE, Thumbnail, WHITE};
use crate::pack::Country;
use crate::pack::RobotLevel;
use crate::robot::{Cell, Event, Field, Program, Run, SIDE, Tile};
use crate::scene::pace::way_left;
use crate::scene::{self, Art, Bounds, Placed, Shape, survey};
use crate::text::counted;

const GRASS: u32 = 0x4f8a54;
const ROBOT: u32 = 0xffcf56;

pub fn panel(level: &RobotLevel, country: &Country, with_solution: bool) -> Panel {
    let mut scene = survey::scene(&level.field, level.grey, country);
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
            let (filmed, level) = (run.clone(), level.clone());
            let country = country.clone();
            panel.film = Some(Box::new(move || film(&level, &country, filmed)));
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

fn film(level: &RobotLevel, country: &Country, mut run: Run) -> Film {
    let centre = |cell: Cell| Bounds::cells(cell.row, cell.column, 1, 1).centre;
    // Each by the number of commands that it takes: the first walk of a stretch, a pad pressed, and all let up.
    let (mut trail, mut presses, mut resets) = (Vec::new(), Vec::new(), vec![0]);
    let (mut poses, mut taken) = (vec![run.pose()], HashSet::new());
    while let Some(event) = run.advance() {
        let (count, from, to) = (poses.len(), poses[poses.len() - 1].cell, run.pose().cell);
        poses.push(run.pose());
        if to != from && taken.insert((from, to)) {
            let stretch = Bounds::between(centre(from), centre(to)).grown(0.13);
            trail.push((count, Placed::new(Shape::Patch(ROBOT), stretch)));
        }
        match event {
            Event::Pressed => presses.push((count, to)),
            Event::SteppedOnGrey if run.verdict().is_none() => resets.push(count),
            _ => {}
        }
    }
    let (count, tiles) = (
        poses.len() - 1,
        Vec::from_iter(survey::tiles(&level.field, level.grey)),
    );
    let beat = beat(0.12, count);
    let at = move |time| {
        let (begun, age) = begun(time, beat, count);
        let reset = resets[resets.partition_point(|&at| at <= begun) - 1];
        let [first, last] = [reset, begun].map(|end| presses.partition_point(|it| it.0 <= end));
        let tiles = tiles.iter().map(|(cell, tile)| {
            match presses[first..last]
                .iter()
                .any(|(_, pressed)| pressed == cell)
            {
                true => Art::new(survey::white_pad(true)).at(tile.bounds),
                false => tile.clone(),
            }
        });
        let (before, now, left) = (
            poses[begun.saturating_sub(1)],
            poses[begun],
            way_left(age / beat),
        );
        let [was, faces] = [before, now].map(|pose| 90.0 * f32::from(pose.heading as u8));
        let robot = survey::robot(now.cell, SIDE)
            .moved_to(centre(now.cell) + (centre(before.cell) - centre(now.cell)) * left)
            .turned(faces + ((was - faces + 540.0) % 360.0 - 180.0) * left);
        let walked = trail
            .iter()
            .take_while(|(at, _)| *at < begun + usize::from(left < 0.2));
        Vec::from_iter(walked.map(|(_, it)| it.clone()).chain(tiles).chain([robot]))
    };
    Film {
        backdrop: ground_of(&survey::scene(&level.field, level.grey, country)),
        seconds: count as f32 * beat,
        at: Box::new(at),
    }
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
