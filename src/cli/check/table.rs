//! The levels of a sound pack, as a table.

use std::fmt::Display;
use std::io::{self, Write};
use std::iter;

use super::summary::{Lettered, Summary};
use crate::text;

const HEADINGS: [&str; 9] = [
    "Level",
    "Kind",
    "Size",
    "Minimum",
    "Best",
    "Runner-up",
    "Difficulty",
    "Quality",
    "Lettered vehicles",
];

impl Summary<'_> {
    fn cells(&self) -> [String; HEADINGS.len()] {
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let grades = [
            (self.knot == Some(true), "knot"),
            (self.kind == "station" && self.knot.is_none(), "unknown"),
            (self.deep == Some(true), "deep"),
            (self.deceptive == Some(true), "deceptive"),
            (self.deceptive.is_none(), "unknown"),
            (self.unique, "unique"),
        ];
        let lettered = self.lettered.iter().map(
            |Lettered {
                 letter,
                 height,
                 width,
                 cost,
             }| format!("{letter} {height}x{width} costs {cost}"),
        );
        let place = match (self.siding, self.depot) {
            (true, _) => " siding",
            (_, true) => " depot",
            _ => "",
        };
        let at_least = if self.runner_up_is_bound {
            "at least "
        } else {
            ""
        };
        let cells = [
            Some(text::printable(self.id).into()),
            Some(self.kind.clone() + place),
            Some(format!("{}x{}", self.height, self.width)),
            number(self.minimum).or(self.bytes.map(|bytes| format!("par {bytes}"))),
            Some(Vec::from_iter(self.columns.iter().map(usize::to_string)).join(" ")),
            (self.runner_up).map(|figure| format!("{at_least}{figure}")),
            number(self.difficulty.map(u32::from)),
            grades
                .iter()
                .find(|(holds, _)| *holds)
                .map(|&(_, grade)| grade.into()),
            Some(Vec::from_iter(lettered).join(", ")),
        ];
        cells.map(|cell| {
            cell.filter(|cell| !cell.is_empty())
                .unwrap_or_else(|| "-".into())
        })
    }
}

pub fn write<'p>(
    out: &mut impl Write,
    summaries: impl Iterator<Item = Summary<'p>> + Clone,
) -> io::Result<()> {
    /// One long cell does not widen every line.
    const WIDEST: usize = 32;
    let mut widths = HEADINGS.map(str::len);
    let mut idle = Vec::new();
    for summary in summaries.clone() {
        let cells = summary.cells();
        for (width, cell) in widths.iter_mut().zip(&cells) {
            *width = cell.chars().take(WIDEST).count().max(*width);
        }
        idle.extend(
            summary
                .idle
                .map(|pieces| (text::printable(summary.id), pieces.len())),
        );
    }
    let levels = summaries.clone().map(|summary| summary.cells());
    for cells in iter::once(HEADINGS.map(String::from)).chain(levels) {
        let padded = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("  {cell:width$}"));
        writeln!(out, "{}", String::from_iter(padded).trim_end())?;
    }
    for summary in summaries.filter(|summary| !summary.ideas.is_empty()) {
        let names = Vec::from_iter(summary.ideas.iter().map(|idea| idea.name())).join(", ");
        writeln!(out, "  Ideas in {}: {names}", text::printable(summary.id))?;
    }
    write_idle(out, &idle)
}

/// `counts` has the number of idle pieces in each level where they were looked for.
fn write_idle(out: &mut impl Write, counts: &[(impl Display, usize)]) -> io::Result<()> {
    const MOST_NAMED: usize = 12;
    if counts.is_empty() {
        return Ok(());
    }
    let crowded = Vec::from_iter(counts.iter().filter(|(_, count)| *count > 0));
    write!(
        out,
        "  Lean: {} of {}",
        counts.len() - crowded.len(),
        counts.len()
    )?;
    for (index, (id, count)) in crowded.iter().enumerate() {
        match index {
            0 => write!(out, ". Idle pieces: {count} in {id}")?,
            1..MOST_NAMED => write!(out, ", {count} in {id}")?,
            _ => return writeln!(out, ", …"),
        }
    }
    writeln!(out)
}
