//! What the solver says of a level, in a line and at length.

use std::time::Duration;

use crate::explain::{Explainer, drawing};
use crate::pack::{Content, Level, Measure, RailwayLevel};
use crate::railway::{Cell, Column};
use crate::slide::{Solver, Unsolved};
use crate::text::{counted, printable};

/// Somebody is waiting to type.
const SLIDE_TIME: Duration = Duration::from_millis(250);

pub fn line(level: &Level, solver: &Solver) -> String {
    match &level.content {
        Content::Railway(railway) => railway_line(railway, &Measure::of(level)),
        Content::Slide(puzzle) => match solver.shortest(puzzle, Some(SLIDE_TIME)) {
            Ok(steps) => format!("minimum {}", steps.len()),
            Err(Unsolved::NoSolution) => "no solution".into(),
            Err(_) => "minimum left to `check`".into(),
        },
        Content::Robot(robot) => {
            let pads = counted(robot.field.pads().count(), "white pad");
            format!("par {} · {pads}", robot.bytes)
        }
    }
}

fn railway_line(level: &RailwayLevel, measure: &Measure) -> String {
    let Some((minimum, quality)) = measure.minimum.zip(measure.quality) else {
        return "no solution".into();
    };
    let best = match (level.tracks(), &measure.best[..]) {
        ([], [only]) => format!("column {only}"),
        ([], several) => format!("columns {}", listed(several)),
        (_, order) => format!("order {}", listed(order)),
    };
    let words = [
        (quality.deep, "deep"),
        (quality.deceptive, "deceptive"),
        (!quality.is_known, "quality unknown"),
        (quality.unique, "unique"),
    ];
    let word = words.into_iter().find(|(holds, _)| *holds);
    let idle = measure.idle.as_deref().map(|idle: &[Cell]| match idle {
        [] => "lean".into(),
        _ => counted(idle.len(), "idle piece"),
    });
    let parts = [
        Some(format!("minimum {minimum}")),
        Some(best),
        Some(format!("difficulty {}", quality.difficulty)),
        word.map(|(_, word)| word.into()),
        idle,
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn listed(columns: &[Column]) -> String {
    Vec::from_iter(columns.iter().map(Column::to_string)).join(" ")
}

/// No line of it starts with a user's words.
pub fn page(level: &Level, summary: &str) -> String {
    let (kind, id) = (level.content.kind(), printable(&level.id));
    let details = match &level.content {
        Content::Railway(railway) => {
            let reasons = Explainer::english().answer(railway.board(), railway.solution());
            format!("{}\n{}", drawing(railway), reasons.join("\n"))
        }
        Content::Slide(puzzle) => {
            let rows = |board: crate::slide::Board| {
                let row = move |row| (0..board.width()).map(move |column| board.tile(row, column));
                let cell = |tile| match tile {
                    0 => "  ·".into(),
                    _ => format!("{tile:>3}"),
                };
                (0..board.height()).map(move |at| String::from_iter(row(at).map(cell)))
            };
            let pairs = rows(puzzle.board()).zip(rows(puzzle.goal()));
            let pairs = pairs.map(|(board, goal)| format!("{board}   →{goal}\n"));
            pairs.collect()
        }
        Content::Robot(robot) => robot.field.rows().join("\n"),
    };
    format!("{kind} {id}\n{summary}\n\n{}", details.trim_end())
}
