//! Boards and levels from the clipboard.

use std::mem::discriminant;

use super::contents::Contents;
use super::document::Document;
use super::edits::EditError;
use super::entry::Entry;
use crate::pack::finding::Finding;
use crate::pack::format::{FORMAT, MAX_BYTES};
use crate::pack::level::Level;
use crate::pack::puzzles::{Content, LevelKind};
use crate::pack::syntax::{Source, Token, code_in, span_in, tokens};
use crate::railway::{CodeError, matrix};

#[derive(Debug, PartialEq)]
pub enum PasteError {
    /// The text is like no level at all.
    NoLevel,
    /// A code is damaged, or from a newer version.
    Code(CodeError),
    /// Rows or levels, with a mistake.
    Faulty(Box<Finding>),
    /// The pack has no room for them.
    Refused(EditError),
}

impl Document {
    /// A code or bare rows replace the board of this level, if it is of the same puzzle. Anything else, such as a
    /// pack or a part of one, comes after it. Gives the number of levels that were added.
    pub fn paste(&mut self, index: usize, text: &str) -> Result<usize, PasteError> {
        if text.len() > MAX_BYTES {
            return Err(PasteError::NoLevel);
        }
        let text = text.trim_start_matches('\u{feff}');
        let fenced = text.split("```").nth(1).and_then(|it| it.split_once('\n'));
        let unfenced = fenced.map_or(text, |(_, block)| block);
        let has_levels = |kind: &LevelKind| text.contains(&format!("{}(", kind.name()));
        let added = if LevelKind::ALL.iter().any(has_levels) {
            self.insert_entries(index + 1, written_levels(unfenced)?)
        } else {
            let (pasted, replacement) = board(text, unfenced, &self.levels()[index].content)?;
            if let Some(content) = replacement {
                self.set_content(index, content);
                return Ok(0);
            }
            self.insert(index + 1, vec![Level::new("pasted", pasted)])
        };
        added.map(|it| it.len()).map_err(PasteError::Refused)
    }
}

/// The puzzle in the text, and what `old` becomes with it. Rows say nothing of the other fields, so those stay;
/// if they do not fit the new rows, `old` is left as it is.
fn board(text: &str, rows: &str, old: &Content) -> Result<(Content, Option<Content>), PasteError> {
    let is_alike = |new: &Content| discriminant(new) == discriminant(old);
    match Content::from_code(text) {
        Ok(new) => Ok((new.clone(), Some(new).filter(is_alike))),
        Err(CodeError::NotACode) => {
            let (new, mut fields) = (drawn(rows)?, old.fields());
            fields[0] = new.fields().swap_remove(0);
            let redrawn = is_alike(&new).then(|| old.kind().with_fields(&fields));
            Ok((new, redrawn.flatten()))
        }
        Err(error) => Err(PasteError::Code(error)),
    }
}

fn written_levels(text: &str) -> Result<Vec<(Level, Entry)>, PasteError> {
    let start = (code_in(text).next()).map_or(text, |first| &text[span_in(text, first).start..]);
    let is_list = (LevelKind::ALL.iter()).any(|kind| start.starts_with(kind.name()));
    // A level goes before them, since the first of them may be a siding.
    let head =
        format!(r#"(format: {FORMAT}, id: "p", levels: [Slide(id: "\0", board: "1 2/3 0"),"#);
    let pack = if is_list {
        format!("{head}\n{text}\n])")
    } else {
        text.into()
    };
    let read = Contents::of(&Source::new("", pack))
        .map_err(|report| PasteError::Faulty(Box::new(report.findings()[0].clone())))?;
    let levels = (read.levels.iter().zip(read.entries.iter())).skip(is_list.into());
    let copies =
        levels.map(|(level, entry)| (Level::clone(level), entry.copied_below(&entry.lead)));
    Ok(copies.collect())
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
