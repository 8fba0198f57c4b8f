//! Telling a title from a mistyped row.

use super::cells::{self, fields, is_cell, is_run_together, is_separator};
use crate::text::UNDECODED;

/// Such a line may well be a row, so even above a size line it is not skipped as a title.
pub fn looks_like_cars(line: &str) -> bool {
    let mut cells = Vec::new();
    (line.chars()).all(|c| is_separator(c) || matches!(c, '0' | '1' | '.' | '"'))
        || cells::read_any_layout(line, &mut cells).is_ok() && cells::only_cars(&cells)
}

/// Whether the line has a word of three letters, and is mostly not made of what cells are.
pub fn is_wordy(line: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == UNDECODED;
    let has_word = line
        .split(|c| !is_letter(c))
        .any(|word| word.chars().count() >= 3);
    let written = || line.chars().filter(|&c| !is_separator(c) && c != '"');
    has_word && 2 * written().filter(|&c| is_cell(c)).count() < written().count()
}

/// Whether the line has as many filled cells as the row, as a mistyped row or a row of labels has.
pub fn is_as_wide(line: &str, row: &str) -> bool {
    let has_marks = |line: &str| line.trim_matches(is_separator).contains([',', ';', '\t']);
    // Both are split as the row is, so a spreadsheet's title is one cell however many words it has.
    let count = |line: &str| {
        if is_run_together(row) {
            fields(line).flat_map(str::chars).count()
        } else if has_marks(row) && !has_marks(line) {
            1
        } else {
            fields(line).filter(|field| !field.is_empty()).count()
        }
    };
    count(line) == count(row)
}
