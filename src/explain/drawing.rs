//! A board and its costs, in characters.

use std::fmt::Display;

use crate::pack::RailwayLevel;
use crate::railway::{Column, Price};
use crate::score::Energy;

/// The board and a rule. Under them stands each line's cost, or the tracks and a junction's cost in each order.
pub fn drawing(level: &RailwayLevel) -> String {
    let price = |cost: Option<Energy>| cost.map_or_else(|| "-".into(), |cost| cost.to_string());
    let footer = match level.board().has_trains() {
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
    let orders = level.orders().iter().map(|order| {
        let tracks = Vec::from_iter(order.tracks.iter().map(Column::to_string));
        let price = match order.price {
            Price::AtLeast(figure) => format!("at least {figure}"),
            price => price.to_string(),
        };
        format!("{}: {price}\n", tracks.join(" then "))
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
