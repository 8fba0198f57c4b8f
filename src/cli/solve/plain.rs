//! Results for people to read.

use std::fmt::{self, Display};

use super::solved::{Solved, Trial};
use crate::pack::RailwayLevel;
use crate::railway::Column;
use crate::score::Energy;
use crate::text::printable;

impl Display for Solved<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Railway(_, answer) => answer.fmt(formatter),
            Self::Slide(_, Ok(moves)) => write!(formatter, "{} {moves}", moves.len()),
            Self::Slide(_, Err(unsolved)) => unsolved.fmt(formatter),
            Self::Robot(level, Trial::NoneGiven) => {
                write!(formatter, "Par {}, with no program given", level.bytes)
            }
            Self::Robot(_, Trial::Malformed(error)) => {
                write!(formatter, "Not solved: its program has an error: {error}")
            }
            Self::Robot(_, Trial::Ran { bytes, verdict }) => match verdict.is_solved() {
                true => write!(formatter, "Solved in {bytes} bytes"),
                false => write!(formatter, "Not solved: {verdict}"),
            },
        }
    }
}

/// Each line of the result, after the level's id if it needs one.
pub fn labelled(id: Option<&str>, result: &impl Display) -> String {
    let label = id.map_or_else(String::new, |id| format!("{}: ", printable(id)));
    let line = |line: &str| format!("{label}{}\n", printable(line.trim_end()));
    result.to_string().lines().map(line).collect()
}

/// The board and a rule. Under them stands each line's cost, or a junction's tracks and each order's cost.
pub fn drawing(level: &RailwayLevel) -> String {
    let price = |cost: Option<Energy>| cost.map_or_else(|| "-".into(), |cost| cost.to_string());
    let footer = match level.board().is_junction() {
        true => track_marks(level),
        false => level
            .solution()
            .column_costs()
            .iter()
            .copied()
            .map(price)
            .collect(),
    };
    let width = footer.iter().map(String::len).max().unwrap_or(1);
    let rows = level.written_rows();
    let board: String = rows.iter().map(|row| aligned(row.chars(), width)).collect();
    let rule = "─".repeat(level.board().width() * (width + 1) - 1);
    let orders = level.orders().map(|order| {
        let tracks = Vec::from_iter(order.tracks.iter().map(Column::to_string));
        format!("{}: {}\n", tracks.join(" then "), price(order.cost))
    });
    format!(
        "{board}{rule}\n{}{}",
        aligned(footer.iter(), width),
        String::from_iter(orders)
    )
}

/// For each column up to the last track's, the track that it is part of.
fn track_marks(level: &RailwayLevel) -> Vec<String> {
    let mut marks = Vec::new();
    for track in level.tracks() {
        marks.resize(track.0, String::new());
        marks.resize(track.0 + level.gauge(), track.to_string());
    }
    marks
}

fn aligned(items: impl Iterator<Item = impl Display>, width: usize) -> String {
    Vec::from_iter(items.map(|item| format!("{item:>width$}"))).join(" ") + "\n"
}
