//! What one line holds: cells, a size, or nothing.

use std::iter;

use super::error::MatrixFault;
use crate::railway::Kind;
use crate::text::{Line, UNDECODED};

fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '\t')
}

pub fn is_cell(c: char) -> bool {
    matches!(c, '0'..='9' | '.') || Kind::of_sign(c).is_some()
}

fn is_car_or_free(cell: u8) -> bool {
    (cell == b'0') | (cell == b'1') | (cell == b'.')
}

/// With no early exit, the compiler checks many cells at a time.
pub fn only_cars(cells: &[u8]) -> bool {
    (cells.iter()).fold(true, |all, &cell| all & is_car_or_free(cell))
}

/// A spreadsheet saves an empty row as its separators.
pub fn is_blank(line: &Line) -> bool {
    let starts_with_cell = line.bytes().first().is_some_and(u8::is_ascii_digit);
    !starts_with_cell && fields(line.text()).all(str::is_empty)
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

/// Replaces `cells` with those of the line.
pub fn read(line: &Line, cells: &mut Vec<u8>) -> Result<(), MatrixFault> {
    if read_evenly_spaced(line.bytes(), cells).is_none() {
        read_any_layout(line.text(), cells)?;
    }
    Ok(())
}

/// The quick way, for cars with the same bytes between each two, which is how large files come.
pub fn read_evenly_spaced(line: &[u8], cells: &mut Vec<u8>) -> Option<()> {
    let first = line.iter().position(|&byte| byte != b' ')?;
    let last = line.iter().rposition(|byte| !b" ,;\t".contains(byte))?;
    let (row, quote) = match &line[first..=last] {
        [b'"', row @ .., b'"'] => (row, "\""),
        row => (row, ""),
    };
    let stride = 1 + row.iter().skip(1).position(|&byte| is_car_or_free(byte))?;
    let gap = str::from_utf8(&row[1..stride]).ok()?;
    let gap = gap.strip_prefix(quote)?.strip_suffix(quote)?;
    let starts_well =
        is_car_or_free(row[0]) && gap.chars().all(is_separator) && !holds_empty_cell(gap);
    let repeats = row.iter().zip(&row[stride..]).fold(true, |all, (&a, &b)| {
        all & ((a == b) | is_car_or_free(a) & is_car_or_free(b))
    });
    if !(starts_well && repeats && (row.len() - 1).is_multiple_of(stride)) {
        return None;
    }
    cells.clear();
    // The usual strides are spelt out so that the compiler copies many cells at a time.
    match stride {
        1 => cells.extend(row),
        2 => {
            let (pairs, last) = row.as_chunks();
            cells.extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
            cells.extend(last);
        }
        _ => cells.extend(row.iter().step_by(stride)),
    }
    Some(())
}

pub fn read_any_layout(line: &str, cells: &mut Vec<u8>) -> Result<(), MatrixFault> {
    cells.clear();
    if line.contains(UNDECODED) {
        return Err(MatrixFault::Undecoded);
    }
    if let Some(field) = spaced_decimal(line) {
        return Err(MatrixFault::maybe_decimal(field));
    }
    let is_run_together = is_run_together(line);
    let mut after_empty = false;
    for field in fields(line) {
        let column = cells.len() + 1;
        if field.is_empty() {
            // Harmless if only more of them follow.
            after_empty = true;
        } else if after_empty {
            return Err(MatrixFault::EmptyCell { column });
        } else if let Some(value) = (!is_run_together).then(|| decimal(field)).flatten() {
            let digit = (0..=9).find(|&digit| f64::from(digit) == value);
            cells.push(b'0' + digit.ok_or_else(|| MatrixFault::long_cell(column, field))?);
        } else if let Some((at, found)) = field.char_indices().find(|&(_, c)| !is_cell(c)) {
            return Err(match found {
                '\0' => MatrixFault::Undecoded,
                _ if is_run_together && is_separator(found) => {
                    MatrixFault::long_cell(column, field)
                }
                _ if is_run_together => MatrixFault::unknown_cell(column + at, &found.to_string()),
                _ => MatrixFault::unknown_cell(column, field),
            });
        } else if field.len() > 1 && !is_run_together {
            return Err(MatrixFault::long_cell(column, field));
        } else {
            cells.extend(field.bytes());
        }
    }
    Ok(())
}

pub fn is_run_together(line: &str) -> bool {
    fields(line).skip(1).all(str::is_empty)
}

/// The value of `1.0`, `1,0` or `1e+00`. Digits alone, as in `01`, may as well be two cells.
fn decimal(field: &str) -> Option<f64> {
    let is_decimal = field.len() > 1 && field.contains(['.', ',', 'e', 'E']);
    is_decimal.then(|| field.replace(',', ".").parse().ok())?
}

/// The first cell of a row such as `1,0 0,0 1,0`.
fn spaced_decimal(line: &str) -> Option<&str> {
    let mut words = line.split(is_space).filter(|word| !word.is_empty());
    let is_decimal = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9', b',', b'0'..=b'9', ..] if decimal(word).is_some());
    let first = words.next().filter(|word| is_decimal(word))?;
    (words.clone().next().is_some() && words.all(is_decimal)).then_some(first)
}

/// What stands between the separators, without its quotes. An empty cell is an empty field.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    let mut at_start = true;
    let inner = line.trim_matches(is_separator);
    let has_decimal_commas =
        inner.contains(';') || inner.split(',').any(|part| part.trim().contains('\t'));
    let ends_field = move |(at, c): &(usize, char), text: &str| {
        let is_inside = || text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        is_separator(*c) && !(has_decimal_commas && *c == ',' && is_inside())
    };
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
            let end = text.char_indices().find(|next| ends_field(next, text));
            text.split_at(end.map_or(text.len(), |(at, _)| at))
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
