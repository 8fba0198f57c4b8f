//! What may be typed at a place. It reads only brackets and marks, so the text need not be well formed.

use std::ops::Range;

use crate::pack::{
    LevelKind, Line, Pack, Part, SECTIONS, THEMES, TRAIN_FIELDS, Token, span_in, tokens,
};
use crate::railway::Idea;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Field,
    Kind,
    Value,
}

#[derive(Debug)]
pub struct Completions {
    pub word: Word,
    /// What has been typed of the word, which any of the choices replaces.
    pub span: Range<usize>,
    /// Each as it is listed, and as it is written.
    pub choices: Vec<(&'static str, String)>,
}

/// A bracket that is open.
struct Frame<'a> {
    bracket: &'a str,
    /// The word before it.
    name: &'a str,
    fields: Vec<&'a str>,
    /// The field whose value is being written.
    current: Option<&'a str>,
}

pub fn complete(text: &str, offset: usize) -> Option<Completions> {
    let (before, after) = text.split_at_checked(offset)?;
    let unclosed = tokens(before).last().filter(|(_, last)| {
        let longer = format!("{}x", &before[span_in(before, last).start..]);
        let first = tokens(&longer).next();
        first.is_some_and(|(token, all)| token != Token::Mark && all == longer)
    });
    // The name of a drawing has slashes.
    let is_in_name = |c| is_in_word(c) || (c == '/' && unclosed.is_some());
    let typed = &before[before.trim_end_matches(is_in_name).len()..];
    let is_quoted = match unclosed {
        None => false,
        Some((_, string)) if string.strip_prefix('"') == Some(typed) => true,
        Some(_) => return None,
    };
    let rest = after.trim_start_matches(is_in_name);
    let (word, choices) = match &frames(before)[..] {
        [pack, section, within @ ..] if pack.current.is_some_and(|it| SECTIONS.contains(&it)) => {
            let mut parts = Part::of_section(pack.current?);
            match section.current {
                None if is_quoted || !within.is_empty() => return None,
                None => (
                    Word::Field,
                    fields(section, parts.map(Part::name).collect(), rest),
                ),
                Some(name) => {
                    let part = parts.find(|part| part.name() == name)?;
                    (Word::Value, values_of(part, is_quoted))
                }
            }
        }
        [.., frame] if frame.bracket == "(" && frame.current.is_some() => {
            (Word::Value, values(frame.current?, is_quoted))
        }
        _ if is_quoted => return None,
        [pack] => (Word::Field, fields(pack, Pack::field_names(), rest)),
        [pack, ..] if pack.current != Some("levels") => return None,
        [_, _] => {
            let bracket = if rest.starts_with('(') { "" } else { "(" };
            let kinds = LevelKind::ALL.map(|it| (it.name(), format!("{}{bracket}", it.name())));
            (Word::Kind, kinds.into())
        }
        [_, _, level] => (Word::Field, fields(level, kind(level.name)?.fields(), rest)),
        [_, _, level, _, train] if level.current == Some("trains") => {
            (Word::Field, fields(train, TRAIN_FIELDS.into(), rest))
        }
        _ => return None,
    };
    let span = offset - typed.len()..text.len() - rest.len();
    Some(Completions {
        word,
        span,
        choices,
    })
}

fn kind(name: &str) -> Option<LevelKind> {
    LevelKind::ALL.into_iter().find(|kind| kind.name() == name)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_in_word).len()..]
}

/// The marks outside strings and comments, each with the word before it.
fn marks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let marks =
        tokens(text).filter(|(token, mark)| *token == Token::Mark && "()[]{}:,".contains(mark));
    let word_before = |mark| last_word(text[..span_in(text, mark).start].trim_end());
    marks.map(move |(_, mark)| (mark, word_before(mark)))
}

/// From the outermost, at the end of the text.
fn frames(text: &str) -> Vec<Frame<'_>> {
    let mut frames: Vec<Frame> = Vec::new();
    for (mark, word) in marks(text) {
        if mark == "(" && kind(word).is_some() {
            // A level starts afresh, whatever the one before it left open.
            frames.truncate(2);
        }
        match (mark, frames.last_mut()) {
            ("(" | "[" | "{", _) => frames.push(Frame {
                bracket: mark,
                name: word,
                fields: Vec::new(),
                current: None,
            }),
            (":", Some(frame)) => {
                frame.fields.push(word);
                frame.current = Some(word);
            }
            (",", Some(frame)) => frame.current = None,
            _ => drop(frames.pop()),
        }
    }
    frames
}

/// Those that the frame has neither before the cursor nor in `rest`, which follows the word under it.
fn fields(frame: &Frame, mut known: Vec<&'static str>, rest: &str) -> Vec<(&'static str, String)> {
    let mut depth = 0;
    let later = marks(rest).map_while(|(mark, word)| {
        depth += i32::from("([{".contains(mark)) - i32::from(")]}".contains(mark));
        (depth >= 0).then_some((depth == 0 && mark == ":").then_some(word))
    });
    for used in later.flatten().chain(frame.fields.iter().copied()) {
        known.retain(|field| *field != used);
    }
    let colon = if rest.starts_with(':') { "" } else { ": " };
    Vec::from_iter(known.into_iter().map(|it| (it, format!("{it}{colon}"))))
}

fn values_of(part: Part, is_quoted: bool) -> Vec<(&'static str, String)> {
    let quote = if is_quoted { "" } else { "\"" };
    let drawings = (part.drawings().into_iter()).map(|it| (it, format!("{quote}{it}{quote}")));
    let words = part.words().iter().filter(|_| !is_quoted);
    drawings.chain(words.map(|&it| (it, it.into()))).collect()
}

fn values(field: &str, is_quoted: bool) -> Vec<(&'static str, String)> {
    let (values, quote): (&[_], _) = match (field, is_quoted) {
        ("theme", true) => (&THEMES, ""),
        ("theme", false) => (&THEMES, "\""),
        ("teaches", true) => (&Vec::from_iter(Idea::all().map(Idea::name)), ""),
        ("teaches", false) => (&Vec::from_iter(Idea::all().map(Idea::name)), "\""),
        ("line", false) => (&Line::ALL.map(Line::name), ""),
        ("grey", false) => (&["Fails", "Resets"], ""),
        ("heading", false) => (&["Up", "Down"], ""),
        ("siding" | "depot" | "in_order", false) => (&["true", "false"], ""),
        _ => (&[], ""),
    };
    Vec::from_iter(values.iter().map(|&it| (it, format!("{quote}{it}{quote}"))))
}
