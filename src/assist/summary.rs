//! What the solver says of a level, in a line and at length.

use std::time::Duration;

use crate::explain::{Explainer, drawing};
use crate::pack::{Level, Measure, RailwayLevel, Solver};
use crate::railway::{Cell, Column};
use crate::text::{counted, printable};

/// Somebody is waiting to type.
const SLIDE_TIME: Duration = Duration::from_millis(250);

pub fn line(level: &Level, solver: &Solver) -> String {
    if let Some(railway) = level.content.railway() {
        return railway_line(railway, &Measure::of(level));
    }
    match level.content.minimum(solver, SLIDE_TIME) {
        Ok(Some(minimum)) => format!("minimum {minimum}"),
        Ok(None) => level.content.sketch().1.unwrap_or("no solution".into()),
        Err(_) => "minimum left to `check`".into(),
    }
}

fn railway_line(level: &RailwayLevel, measure: &Measure) -> String {
    let Some((minimum, quality)) = measure.minimum.zip(measure.quality) else {
        let is_too_hard = level.solution().gave_up();
        let why = is_too_hard.then_some("too hard for the solver");
        return why.unwrap_or("no solution").into();
    };
    let best = match (level.tracks(), &measure.best[..]) {
        ([], [only]) => format!("column {only}"),
        ([], several) => format!("columns {}", listed(several)),
        (_, order) => format!("order {}", listed(order)),
    };
    let words = [
        (quality.knot == Some(true), "knot"),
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
    let ideas = Vec::from_iter(measure.ideas.iter().map(|idea| idea.name()));
    let parts = [
        Some(format!("minimum {minimum}")),
        Some(best),
        Some(format!("difficulty {}", quality.difficulty)),
        word.map(|(_, word)| word.into()),
        idle,
        (!ideas.is_empty()).then(|| format!("needs {}", ideas.join(", "))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn listed(columns: &[Column]) -> String {
    Vec::from_iter(columns.iter().map(Column::to_string)).join(" ")
}

/// No line of it starts with a user's words.
pub fn page(level: &Level, summary: &str) -> String {
    let (kind, id) = (level.content.kind().name(), printable(&level.id));
    let details = match level.content.railway() {
        Some(railway) => {
            let reasons = Explainer::english().answer(railway.board(), railway.solution());
            format!("{}\n{}", drawing(railway), reasons.join("\n"))
        }
        None => level.content.sketch().0,
    };
    format!("{kind} {id}\n{summary}\n\n{}", details.trim_end())
}
