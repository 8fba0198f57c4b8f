//! What `--explain` adds.

use serde::Serialize;

use crate::cli::places::Corner;
use crate::explain::Explainer;
use crate::pack::{Content, RailwayLevel};
use crate::railway::insight;
use crate::score::Energy;

/// A line's reason in JSON. Rows and columns count from 1.
#[derive(Serialize)]
pub struct Reason {
    line: usize,
    cost: Option<Energy>,
    pieces: Vec<Corner>,
}

/// `None` for a side puzzle.
pub fn reasons(content: &Content) -> Option<Vec<Reason>> {
    let Content::Railway(level) = content else {
        return None;
    };
    let corner = |id| level.board().vehicle(id).corner().into();
    let written = |reason: insight::Reason| Reason {
        line: reason.line.0 + 1,
        cost: reason.cost,
        pieces: reason.pieces.into_iter().map(corner).collect(),
    };
    let reasons = insight::reasons(level.board(), level.solution());
    Some(reasons.into_iter().map(written).collect())
}

/// Indented, so that the answers still stand out at the margin.
pub fn in_words(level: &RailwayLevel) -> String {
    let lines = Explainer::english().answer(level.board(), level.solution());
    lines.iter().map(|line| format!("  {line}\n")).collect()
}
