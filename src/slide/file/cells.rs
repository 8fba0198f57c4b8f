//! One line as cells, with whatever a spreadsheet, a chat or a program did to it undone.

use crate::slide::board::words;
use crate::slide::tiles::MAX_SIDE;
use crate::text::{self, UNDECODED};

const GAP: &str = "0";
const GAPS: [&str; 5] = ["_", "x", "X", "b", "B"];
const MARKS: [char; 3] = [',', ';', '\t'];

/// A tile is its plain number here, and an empty cell is empty.
pub type Row = Vec<String>;

/// The rows of a line: one, unless `/` or inner brackets divide it. A line with nothing on it has none.
pub fn rows_of(line: &str) -> Vec<Row> {
    let line = line.split_once('#').map_or(line, |(before, _)| before);
    if text::is_fence(line.as_bytes()) || text::names_separator(line) {
        return Vec::new();
    }
    let mut rows = Vec::from_iter(unbracketed(line).split('/').map(cells_of));
    while rows.pop_if(|row| filled(row).is_empty()).is_some() {}
    rows.drain(..rows.iter().take_while(|row| filled(row).is_empty()).count());
    rows
}

/// `[[1, 2], [3, 0]]` as `1, 2/3, 0`.
fn unbracketed(line: &str) -> String {
    let (mut plain, mut closed_at) = (String::new(), None);
    for c in line.chars() {
        match c {
            ']' | ')' | '}' => closed_at = closed_at.or(Some(plain.len())),
            '[' | '(' | '{' => {
                if let Some(end) = closed_at.take() {
                    plain.replace_range(end.., "/");
                }
                plain.push(' ');
            }
            _ => {
                closed_at = closed_at.filter(|_| c.is_whitespace() || MARKS.contains(&c));
                plain.push(c);
            }
        }
    }
    plain
}

fn cells_of(row: &str) -> Row {
    let has_decimal_comma = |cell: &str| match words(cell)[..] {
        [_, decimals] => cell.contains(',') && decimals.bytes().all(|digit| digit == b'0'),
        ref others => others.is_empty(),
    };
    let row = match row.contains([';', '\t']) && row.split([';', '\t']).all(has_decimal_comma) {
        true => &row.replace(',', "."),
        false => row,
    };
    let cells = row.split(MARKS).flat_map(|field| {
        let words = words(field);
        if words.is_empty() { vec![""] } else { words }
    });
    cells.map(plain).collect()
}

fn plain(cell: &str) -> String {
    match cell.parse::<f64>() {
        _ if GAPS.contains(&cell) => GAP.into(),
        Ok(number) if cell.contains(['.', 'e', 'E']) && number.fract() == 0.0 => number.to_string(),
        _ => cell.into(),
    }
}

pub fn filled(row: &Row) -> Vec<&str> {
    let cells = row.iter().map(String::as_str);
    cells.filter(|cell| !cell.is_empty()).collect()
}

pub fn is_number(cell: &str) -> bool {
    cell.parse::<u64>().is_ok()
}

/// The tiles of one board. Where no gap is written, a lone empty cell is the gap; any other is a spare separator.
pub fn tiles_of<'a>(rows: &[&'a Row]) -> Vec<Vec<&'a str>> {
    let written = Vec::from_iter(rows.iter().map(|row| filled(row)));
    if let Some(spread) = spread(&written) {
        return spread;
    }
    let has_gap = (written.iter().flatten()).any(|cell| cell.parse() == Ok(0u8));
    if has_gap || rows.len() > MAX_SIDE {
        return written;
    }
    let is_used = |column: &usize| {
        let mut cells = rows.iter().filter_map(|row| row.get(*column));
        cells.any(|cell| !cell.is_empty())
    };
    let mut columns = Vec::from_iter(0..rows.iter().map(|row| row.len()).max().unwrap_or(0));
    if rows.len() > 1 {
        columns.retain(is_used);
    }
    let cut = |row: &&'a Row| Vec::from_iter(columns.iter().filter_map(|&at| row.get(at)));
    let grid = Vec::from_iter(rows.iter().map(cut));
    if grid.iter().flatten().filter(|cell| cell.is_empty()).count() != 1 {
        return written;
    }
    let tile = |cell: &'a String| if cell.is_empty() { GAP } else { cell };
    let tiles = |row: Vec<_>| row.into_iter().map(tile).collect();
    grid.into_iter().map(tiles).collect()
}

/// Rows such as `405`, which nothing divides, as a cell for each character.
fn spread<'a>(rows: &[Vec<&'a str>]) -> Option<Vec<Vec<&'a str>>> {
    let tile = |cell: &'a str| if GAPS.contains(&cell) { GAP } else { cell };
    let spread = rows.iter().map(|row| match row[..] {
        [whole] if rows.len() > 1 && (2..=5).contains(&whole.len()) => {
            Some(whole.split_inclusive(|_| true).map(tile).collect())
        }
        _ => None,
    });
    spread.collect()
}

/// It has a word of three letters and is mostly not numbers. One with a number, and as many cells or numbers as the row
/// under it has cells, is a mistyped row.
pub fn is_title(line: &[Row], below: &[Row]) -> bool {
    let cells = Vec::from_iter(line.iter().flat_map(filled));
    let is_letter = |c: char| c.is_alphabetic() || c == UNDECODED;
    let mut runs = cells.iter().flat_map(|cell| cell.split(|c| !is_letter(c)));
    let numbers = cells.iter().filter(|cell| is_number(cell)).count();
    let letters = cells.concat().chars().filter(|&c| is_letter(c)).count();
    runs.any(|run| run.chars().count() >= 3)
        && letters > numbers
        && (numbers == 0
            || ![cells.len(), numbers].contains(&below.iter().flat_map(filled).count()))
}
