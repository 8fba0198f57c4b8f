//! RON text cut into comments, strings and marks, whether or not it is well formed.

use std::iter;
use std::ops::Range;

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

/// Where `part`, which is a slice of `whole`, lies in it.
pub fn span_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// Each place where this punctuation stands in `text`, outside strings and comments.
pub fn marks<'a>(text: &'a str, mark: &str) -> impl Iterator<Item = &'a str> {
    code_in(text).filter(move |spelling| *spelling == mark)
}

/// The tokens that are not comments.
pub fn code_in(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter_map(|(token, spelling)| (token != Token::Comment).then_some(spelling))
}

/// The comments in `text`.
pub fn comments_in(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter_map(|(token, spelling)| (token == Token::Comment).then_some(spelling))
}
