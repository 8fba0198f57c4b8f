//! A program for any field that has one, so that the search always has a length to beat.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};

use super::source::procedure_name;
use crate::robot::field::{Cell, Field, Grey, Pose, Tile};
use crate::robot::program::Command;

/// Longer repeats are caught too, as procedures that call procedures.
const LONGEST_BODY: usize = 24;

/// Walks to the nearest unpressed pad again and again, and names the stretches that repeat.
pub fn program(field: &Field, grey: Grey) -> Option<String> {
    let mut unpressed: HashSet<Cell> = field.pads().collect();
    let mut pose = field.start();
    let mut walk = String::new();
    while !unpressed.is_empty() {
        // Before the first pad, a reset has nothing to release.
        let crosses_grey = grey == Grey::Resets && walk.is_empty();
        let (end, route) = route(field, pose, &unpressed, crosses_grey)?;
        unpressed.remove(&end.cell);
        pose = end;
        walk += &route;
    }
    Some(fold_repeats(walk))
}

/// The fewest commands that reach one of the targets, and the pose after them.
fn route(
    field: &Field,
    start: Pose,
    targets: &HashSet<Cell>,
    crosses_grey: bool,
) -> Option<(Pose, String)> {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, String::new())]);
    loop {
        let (pose, route) = queue.pop_front()?;
        if targets.contains(&pose.cell) {
            return Some((pose, route));
        }
        for command in Command::ALL {
            let next = field.after(pose, command);
            if (crosses_grey || field.tile(next.cell) != Tile::Grey) && seen.insert(next) {
                queue.push_back((next, format!("{route}{}", command.letter())));
            }
        }
    }
}

fn fold_repeats(mut main: String) -> String {
    let mut definitions = String::new();
    for name in (0..).map_while(procedure_name) {
        let Some(body) = best_repeat(&main).map(str::to_owned) else {
            break;
        };
        main = main.replace(&body, &name.to_string());
        definitions += &format!("{name}:{body}\n");
    }
    definitions + &main
}

/// The stretch that saves most bytes as a procedure, if any does.
fn best_repeat(text: &str) -> Option<&str> {
    // For each stretch: how often it occurs without overlap, and where the last one ends.
    let mut repeats: HashMap<&str, (usize, usize)> = HashMap::new();
    for start in 0..text.len() {
        for end in start + 2..=text.len().min(start + LONGEST_BODY) {
            let (count, last_end) = repeats.entry(&text[start..end]).or_default();
            if start >= *last_end {
                (*count, *last_end) = (*count + 1, end);
            }
        }
    }
    let savings = repeats.into_iter().map(|(body, (count, _))| {
        let saved = (count * (body.len() - 1)).saturating_sub(body.len() + 1);
        (saved, Reverse(body))
    });
    let (saved, Reverse(body)) = savings.max()?;
    (saved > 0).then_some(body)
}
