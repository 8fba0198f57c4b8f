//! The reported boards of one pack, a line each.

use std::io::{self, Write};

use super::row::{Row, shown};
use crate::report::clock;

const HEADINGS: [&str; 12] = [
    "Level",
    "Players",
    "Won",
    "Stars 3/2/1/0",
    "Gave up",
    "Tries",
    "Moves",
    "Undos",
    "Hints",
    "Time",
    "Computed",
    "Measured",
];

fn cells(row: &Row) -> [String; HEADINGS.len()] {
    let (figures, dash) = (&row.study.figures, || "-".to_owned());
    let [none, one, two, three] = figures.stars;
    [
        row.name(),
        figures.players.to_string(),
        figures.won.to_string(),
        format!("{three}/{two}/{one}/{none}"),
        figures.gave_up.to_string(),
        figures.tries.to_string(),
        figures.moves.to_string(),
        figures.undos.to_string(),
        figures.hints.to_string(),
        figures.seconds.map_or_else(dash, clock),
        row.study.computed.map_or_else(dash, |it| it.to_string()),
        figures.measured.map_or_else(dash, |it| it.to_string()),
    ]
}

pub fn write(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let lines = [HEADINGS.map(String::from)].into_iter();
    let lines = Vec::from_iter(lines.chain(rows.iter().map(cells)));
    let mut widths = [0; HEADINGS.len()];
    for line in &lines {
        for (width, cell) in widths.iter_mut().zip(line) {
            *width = cell.chars().count().max(*width);
        }
    }
    let advice = match rows[0].standing {
        Some(_) => "",
        None => " (give its file too, to see which boards have changed)",
    };
    writeln!(out, "Pack {}{advice}", shown(&rows[0].board.pack))?;
    for line in lines {
        let padded = line.iter().zip(widths);
        let padded = padded.map(|(cell, width)| format!("  {cell:width$}"));
        writeln!(out, "{}", String::from_iter(padded).trim_end())?;
    }
    Ok(())
}
