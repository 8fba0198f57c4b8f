//! The levels of a sound pack, as a table.

use std::io::{self, Write};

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
            (self.deep, "deep"),
            (self.deceptive, "deceptive"),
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
        let cells = [
            Some(text::printable(self.id).into()),
            Some(self.kind.into()),
            Some(format!("{}x{}", self.height, self.width)),
            number(self.minimum).or(self.bytes.map(|bytes| format!("par {bytes}"))),
            Some(Vec::from_iter(self.columns.iter().map(usize::to_string)).join(" ")),
            number(self.runner_up),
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

pub fn write(out: &mut impl Write, summaries: &[Summary]) -> io::Result<()> {
    /// One long cell does not widen every line.
    const WIDEST: usize = 32;
    let mut lines = vec![HEADINGS.map(String::from)];
    lines.extend(summaries.iter().map(Summary::cells));
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(|column| {
        lines
            .iter()
            .map(|cells| cells[column].chars().count().min(WIDEST))
            .max()
            .unwrap_or(0)
    });
    for cells in &lines {
        let padded = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("  {cell:width$}"));
        writeln!(out, "{}", String::from_iter(padded).trim_end())?;
    }
    Ok(())
}
