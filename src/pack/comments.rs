//! Finds the comments that the RON parser skips, and keeps them with what they describe.

use std::iter;

use super::source::span_in;
use super::syntax::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Comment,
    /// A string or a character.
    Quoted,
    /// Any other one character.
    Mark,
}

/// Everything but white space. A string or a comment that is never closed takes the rest of the text.
pub fn tokens(mut text: &str) -> impl Iterator<Item = (Token, &str)> {
    iter::from_fn(move || {
        text = text.trim_start();
        let (token, length) = match text.as_bytes() {
            [b'/', b'/', ..] => (Token::Comment, text.lines().next().map(str::len)),
            [b'/', b'*', ..] => (Token::Comment, block_comment_length(text.as_bytes())),
            [b'"' | b'\'', ..] => (Token::Quoted, quoted_length(text.as_bytes())),
            [b'r', b'"', ..] | [b'r', b'#', b'"' | b'#', ..] => {
                (Token::Quoted, raw_string_length(text))
            }
            _ => (Token::Mark, Some(text.chars().next()?.len_utf8())),
        };
        let spelling;
        (spelling, text) = text.split_at(length.unwrap_or(text.len()));
        Some((token, spelling))
    })
}

fn block_comment_length(text: &[u8]) -> Option<usize> {
    let (mut end, mut depth) = (2, 1_usize);
    while depth > 0 {
        (end, depth) = match text.get(end..end + 2)? {
            b"/*" => (end + 2, depth + 1),
            b"*/" => (end + 2, depth - 1),
            _ => (end + 1, depth),
        };
    }
    Some(end)
}

fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut end = 1;
    while *text.get(end)? != text[0] {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    Some(end + 1)
}

fn raw_string_length(text: &str) -> Option<usize> {
    let quote = text.find('"')?;
    let closing = format!("\"{}", &text[1..quote]);
    Some(quote + 1 + text[quote + 1..].find(&closing)? + closing.len())
}

/// What a comment is about: a field, or one of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor<'a> {
    pub field: &'a str,
    pub row: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Comment<'a> {
    pub text: &'a str,
    /// Absent for a comment below the last field.
    pub anchor: Option<Anchor<'a>>,
    /// It ends its anchor's line, rather than standing above it.
    pub is_beside: bool,
}

/// The comments in `text`, whose fields are `record`.
pub fn anchored<'a>(text: &'a str, record: &Record<'a>) -> Vec<Comment<'a>> {
    let mut starts = Vec::new();
    let keys = record.fields.iter().map(|&(key, _)| key);
    for field in keys.chain(record.levels_keys.iter().copied()) {
        starts.push((span_in(text, field).start, Anchor { field, row: None }));
    }
    let rows = record.get("rows").and_then(|rows| rows.items("rows").ok());
    for (index, row) in rows.iter().flatten().enumerate() {
        starts.push((
            span_in(text, row.0).start,
            Anchor {
                field: "rows",
                row: Some(index),
            },
        ));
    }
    starts.sort_by_key(|&(start, _)| start);

    let comments = tokens(text).filter(|(token, _)| *token == Token::Comment);
    let anchor = |(_, comment): (Token, &'a str)| {
        let at = span_in(text, comment).start;
        let (earlier, later) = starts.split_at(starts.partition_point(|&(start, _)| start < at));
        let beside = earlier
            .last()
            .filter(|&&(start, _)| text[start..at].rfind('\n').is_none());
        Comment {
            text: comment,
            anchor: beside.or(later.first()).map(|&(_, anchor)| anchor),
            is_beside: beside.is_some(),
        }
    };
    comments.map(anchor).collect()
}
