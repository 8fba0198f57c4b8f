//! What one line holds: cells, a size, or nothing.

use std::iter;

use super::error::Fault;
use super::lines::Line;
use crate::text::UNDECODED;

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '\t')
}

fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.' | '<' | '>' | '#')
}

/// Free cells and cars alone. With no early exit, the compiler checks many cells at a time.
pub fn only_cars(cells: &[u8]) -> bool {
    let is_plain = |cell: u8| (cell == b'0') | (cell == b'1') | (cell == b'.');
    cells.iter().fold(true, |all, &cell| all & is_plain(cell))
}

/// A spreadsheet saves an empty row as its separators.
pub fn is_blank(line: &str) -> bool {
    fields(line).all(str::is_empty)
}

/// Rows and columns, if the line is exactly two positive integers.
pub fn size(line: &str) -> Option<(usize, usize)> {
    let mut fields = fields(line);
    let mut number = || {
        let digits = fields.next()?;
        let is_number = !digits.is_empty() && digits.bytes().all(|c| c.is_ascii_digit());
        // Too many digits still make a size: one that is past the limit.
        let number = digits.parse().unwrap_or(usize::MAX);
        (is_number && number > 0).then_some(number)
    };
    let size = (number()?, number()?);
    fields.all(str::is_empty).then_some(size)
}

/// Such a line may well be a row, so it cannot be skipped as a title.
pub fn looks_like_cars(line: &str) -> bool {
    (line.chars()).all(|c| is_separator(c) || matches!(c, '0' | '1' | '.' | '"'))
}

/// Replaces `cells` with those of the line.
pub fn read(line: &Line, cells: &mut Vec<u8>) -> Result<(), Fault> {
    if read_evenly_spaced(&line.bytes, cells) {
        Ok(())
    } else {
        read_any_layout(line.text(), cells)
    }
}

/// The quick way, for cars with one separator after each or with none, which is how large files come.
pub fn read_evenly_spaced(line: &[u8], cells: &mut Vec<u8>) -> bool {
    cells.clear();
    let last = line.iter().rposition(|byte| !b" ,;\t".contains(byte));
    let line = &line[..last.map_or(0, |last| last + 1)];
    match line {
        [_, separator @ (b' ' | b',' | b';' | b'\t'), ..] => {
            let (pairs, last) = line.as_chunks::<2>();
            let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
            cells.extend(pairs.clone().map(|pair| pair as u8));
            cells.extend(last);
            let even = pairs.fold(true, |all, pair| all & (pair >> 8 == u16::from(*separator)));
            even && only_cars(cells)
        }
        _ => {
            cells.extend(line);
            only_cars(cells)
        }
    }
}

pub fn read_any_layout(line: &str, cells: &mut Vec<u8>) -> Result<(), Fault> {
    cells.clear();
    if line.contains(UNDECODED) {
        return Err(Fault::Undecoded);
    }
    let is_run_together = fields(line).skip(1).all(str::is_empty);
    let mut after_empty = false;
    for field in fields(line) {
        let column = cells.len() + 1;
        if field.is_empty() {
            // Harmless if only more of them follow.
            after_empty = true;
        } else if after_empty {
            return Err(Fault::EmptyCell { column });
        } else if let Some((at, found)) = field.char_indices().find(|&(_, c)| !is_cell(c)) {
            return Err(match found {
                '\0' => Fault::Undecoded,
                _ if is_run_together && is_separator(found) => Fault::long_cell(column, field),
                _ if is_run_together => Fault::unknown_cell(column + at, &found.to_string()),
                _ => Fault::unknown_cell(column, field),
            });
        } else if field.len() > 1 && !is_run_together {
            return Err(Fault::long_cell(column, field));
        } else {
            cells.extend(field.bytes());
        }
    }
    Ok(())
}

/// What stands between the separators, without its quotes. An empty cell is an empty field.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    let mut at_start = true;
    iter::from_fn(move || {
        let (gap, text) = rest.split_at(rest.find(|c| !is_separator(c))?);
        let skips_a_cell = match std::mem::take(&mut at_start) {
            // A tab at the start is indentation, unless tabs split this row.
            true => {
                gap.contains([',', ';']) || gap.contains('\t') && text.trim_end().contains('\t')
            }
            false => holds_empty_cell(gap),
        };
        let field;
        (field, rest) = if skips_a_cell {
            ("", text)
        } else if let Some((quoted, after)) =
            text.strip_prefix('"').and_then(|open| open.split_once('"'))
        {
            (quoted.trim_matches(is_space), after)
        } else {
            text.split_at(text.find(is_separator).unwrap_or(text.len()))
        };
        Some(field)
    })
}

/// Beside a comma or a semicolon, tabs only line things up.
fn holds_empty_cell(gap: &str) -> bool {
    gap.len() > 1
        && match gap.matches([',', ';']).count() {
            0 => gap.matches('\t').count() > 1,
            marks => marks > 1,
        }
}
