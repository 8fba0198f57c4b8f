//! Levels from the clipboard.

use crate::pack::finding::{Finding, Report};
use crate::pack::format::{FORMAT, MAX_BYTES};
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::puzzles::{Content, LevelKind};
use crate::pack::syntax::{Token, code_in, span_in, tokens};
use crate::railway::{Board, CodeError, matrix};

#[derive(Debug, PartialEq)]
pub enum PasteError {
    /// The text is like no level at all.
    NoLevel,
    /// A code is damaged, or from a newer version.
    Code(CodeError),
    /// Rows or levels, with a mistake.
    Faulty(Box<Finding>),
}

/// The levels in a pack or a part of one, or the one that a code or some rows make. Never none.
pub fn pasted_levels(text: &str) -> Result<Vec<Level>, PasteError> {
    if text.len() > MAX_BYTES {
        return Err(PasteError::NoLevel);
    }
    let text = text.trim_start_matches('\u{feff}');
    let unfenced = text
        .split("```")
        .nth(1)
        .and_then(|block| Some(block.split_once('\n')?.1));
    if (LevelKind::ALL.iter()).any(|kind| text.contains(&format!("{}(", kind.name()))) {
        return written_levels(unfenced.unwrap_or(text));
    }
    let content = match Board::from_code(text) {
        Ok(board) => Content::Railway(board.into()),
        Err(CodeError::NotACode) => drawn(unfenced.unwrap_or(text))?,
        Err(error) => return Err(PasteError::Code(error)),
    };
    Ok(vec![Level::new("pasted", content)])
}

fn written_levels(text: &str) -> Result<Vec<Level>, PasteError> {
    let read = |text: &str| Pack::parse("", text.as_bytes()).map(|pack| pack.levels);
    let start = (code_in(text).next()).map_or(text, |first| &text[span_in(text, first).start..]);
    let levels = if (LevelKind::ALL.iter()).any(|kind| start.starts_with(kind.name())) {
        // A level goes before them, since the first of them may be a siding.
        let head =
            format!(r#"(format: {FORMAT}, id: "p", levels: [Slide(id: "\0", board: "1 2/3 0"),"#);
        read(&format!("{head}{text}\n])")).map(|mut levels| levels.split_off(1))
    } else {
        read(text)
    };
    levels.map_err(|report: Report| PasteError::Faulty(Box::new(report.findings()[0].clone())))
}

/// A field, a yard's tiles, a text matrix or a railway's rows, bare or in quotes.
fn drawn(text: &str) -> Result<Content, PasteError> {
    let quoted = tokens(text).filter(|(token, _)| *token == Token::Quoted);
    let mut rows =
        Vec::from_iter(quoted.filter_map(|(_, row)| row.strip_prefix('"')?.strip_suffix('"')));
    if rows.iter().all(|row| row.len() == 1) {
        rows = text
            .split(['\n', '\r', '/'])
            .map(str::trim)
            .filter(|row| !row.is_empty())
            .collect();
    }
    if let Some(content) = Content::side_puzzle_of(&rows) {
        return Ok(content);
    }
    let rows = match matrix::read_board(text.as_bytes()) {
        Ok(matrix) if !text.contains('"') || rows.iter().all(|row| row.contains('"')) => {
            matrix.rows
        }
        _ => rows.into_iter().map(String::from).collect(),
    };
    // Any word would pass for a row of lettered vehicles.
    let is_wordy = |row: &&String| {
        row.split(|c: char| !c.is_lowercase())
            .any(|word| word.len() > 2)
    };
    if !rows.concat().contains(['.', '0']) || 2 * rows.iter().filter(is_wordy).count() > rows.len()
    {
        return Err(PasteError::NoLevel);
    }
    Content::railway_of(rows).map_err(|why| PasteError::Faulty(Box::new(Finding::error(why))))
}
