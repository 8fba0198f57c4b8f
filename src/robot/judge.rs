//! The level files of Herbert Online Judge, as people type and save them.

use super::field::{Field, FieldError, FieldFault, ROBOT, SIDE, tile_of};
use crate::text::{UNDECODED, lines};

/// A row of the field, or the byte limit, and where it stands.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a str,
    line: usize,
    /// The characters before it on its line.
    indent: usize,
}

impl<'a> Part<'a> {
    fn split_at(self, offset: usize) -> (Self, Self) {
        let (text, rest) = self.text.split_at(offset);
        let indent = self.indent + text.chars().count();
        (
            Self { text, ..self },
            Self {
                text: rest,
                indent,
                ..self
            },
        )
    }

    fn cell_offsets(self) -> impl Iterator<Item = usize> {
        let cells = self.text.char_indices().filter(|(_, c)| !c.is_whitespace());
        cells.map(|(offset, _)| offset)
    }

    fn error(self, fault: FieldFault) -> FieldError {
        fault.at(None, None).on_line(self.line, self.indent)
    }
}

/// Reads the cells, on one line or on 25, then maybe the byte limit.
pub fn read_judge_file(text: &str) -> Result<(Field, Option<u32>), FieldError> {
    let text = &spaced(text);
    let mut rows: Vec<Part> = (1..)
        .zip(lines(text))
        .map(|(line, (_, text))| Part {
            text,
            line,
            indent: 0,
        })
        .filter(|part| !part.text.trim().is_empty())
        .collect();
    if (1..=2).contains(&rows.len()) && rows[0].cell_offsets().count() > 2 * SIDE {
        rows.splice(..1, cut_into_rows(rows[0])?);
    }
    let is_row = |line: &str| line.trim().starts_with(|c| tile_of(c).is_some());
    let is_number = |line: &str| line.trim().chars().all(|c| c.is_ascii_digit());
    let has_room_for_limit = rows.len() == SIDE + 1;
    let limit =
        rows.pop_if(|last| is_number(last.text) || (has_room_for_limit && !is_row(last.text)));
    let field = Field::parse(&Vec::from_iter(rows.iter().map(|row| row.text)));
    let field = field.map_err(|error| match error.row() {
        Some(row) => error.on_line(rows[row].line, rows[row].indent),
        None => error,
    })?;
    Ok((field, limit.map(read_limit).transpose()?))
}

/// The 25 rows of a field on one line, and any number after them.
fn cut_into_rows(line: Part) -> Result<Vec<Part>, FieldError> {
    let (mut rest, number) = line.split_at(without_limit(line.text).len());
    let cells = rest.cell_offsets().count();
    if cells != SIDE * SIDE {
        return Err(line.error(FieldFault::Length(cells)));
    }
    let mut parts = Vec::new();
    while let Some(offset) = rest.cell_offsets().nth(SIDE) {
        let row;
        (row, rest) = rest.split_at(offset);
        parts.push(row);
    }
    parts.extend(
        [rest, number]
            .into_iter()
            .filter(|part| !part.text.trim().is_empty()),
    );
    Ok(parts)
}

fn read_limit(limit: Part) -> Result<u32, FieldError> {
    if limit.text.contains(UNDECODED) {
        return Err(limit.error(FieldFault::Letter(UNDECODED)));
    }
    let bytes = limit.text.trim().parse().ok().filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| limit.error(FieldFault::Limit))
}

/// Whether the text is meant as a field, sound or not, rather than as a railway matrix.
pub fn looks_like_field(text: &str) -> bool {
    // A matrix may have a row of dots, or a title such as "xox", but never a long row with these letters.
    lines(&spaced(text)).any(|(_, line)| {
        let line = without_limit(line);
        let letters = || line.chars().filter(|letter| !letter.is_whitespace());
        letters().all(|letter| tile_of(letter).is_some())
            && letters().count() > SIDE / 2
            && line.contains([ROBOT, 'o'])
    })
}

fn without_limit(line: &str) -> &str {
    line.trim_end()
        .trim_end_matches(|c: char| c.is_ascii_digit())
}

/// With spaces for what a spreadsheet adds. An empty cell leaves its row short, which is refused.
fn spaced(text: &str) -> String {
    text.replace([',', ';', '"'], " ")
}
