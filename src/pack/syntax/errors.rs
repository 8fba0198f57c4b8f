//! RON's syntax errors, in a designer's words.

use ron::Error;
use ron::error::{Position, SpannedError};

use super::flaw::Flaw;
use super::limits::Quota;
use crate::pack::format::MAX_LEVELS;
use crate::pack::message::Message;
use crate::pack::tokens::{Token, span_in, tokens};
use crate::railway::MAX_SIDE;
use crate::text::UNDECODED;

/// With an `overlong` list, `text` has been cut short inside it.
pub fn explain<'a>(text: &'a str, error: &SpannedError, overlong: Option<&'a str>) -> Flaw<'a> {
    let offset = offset_of(text, error.span.end);
    let (before, rest) = text.split_at(offset);
    let here = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
    let last_word = &text[before.trim_end().len()..][..0];

    if let Some(message) = Quota::passed(&error.code) {
        return Flaw::new(last_word, message);
    } else if error.code == Error::ExceededRecursionLimit {
        return Flaw::new(here, "finding-too-deep");
    } else if let Some(list) = overlong.filter(|_| rest.is_empty()) {
        let message = Message::new("finding-overlong-list").with("rows", MAX_SIDE);
        return Flaw::new(list, message.with("levels", MAX_LEVELS));
    } else if text.trim().is_empty() {
        return Flaw::new(&text[..0], "finding-empty-file");
    } else if let Some(nul) = text.matches('\0').next() {
        // UTF-16 without a byte-order mark.
        return Flaw::undecoded(nul);
    } else if let Some(flaw) = wrong_quote(text, offset, here) {
        return flaw;
    }

    let flaw = |id| Flaw::new(here, id);
    match &error.code {
        _ if here.starts_with(UNDECODED) => Flaw::undecoded(here),
        _ if here.starts_with(is_invisible) => {
            let message = Message::new("finding-invisible").with("found", here.escape_unicode());
            Flaw::new(here, message).mended_by(" ")
        }
        Error::UnclosedBlockComment => {
            let comment = tokens(text).last().map_or(here, |(_, comment)| comment);
            Flaw::new(comment, "finding-open-comment")
        }
        Error::InvalidEscape(_) => match before.rfind('\\') {
            Some(start) => wrong_escape(&text[start..]),
            None => flaw("finding-unknown-escape"),
        },
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            let first = tokens(text).find(|(token, _)| *token != Token::Comment);
            Flaw::new(first.map_or(here, |(_, first)| first), "finding-no-opening")
        }
        _ if rest.trim().is_empty() => Flaw::new(last_word, "finding-early-end"),
        _ if here == "#" => flaw("finding-stray-hash").mended_by("//"),
        _ if here == "=" => flaw("finding-equals-sign").mended_by(":"),
        Error::TrailingCharacters => flaw("finding-trailing-text"),
        Error::ExpectedComma => {
            let last = tokens(before)
                .filter(|(token, _)| *token != Token::Comment)
                .last();
            let starts_a_value =
                here.starts_with(|c: char| c.is_alphanumeric() || "\"'".contains(c));
            let gap = last
                .filter(|_| starts_a_value)
                .map(|(_, last)| &last[last.len()..]);
            Flaw {
                mend: gap.map(|gap| (gap, ",".into())),
                ..flaw("finding-no-comma")
            }
        }
        Error::ExpectedMapColon => flaw("finding-no-colon"),
        Error::ExpectedArray => flaw("finding-no-list"),
        Error::ExpectedIdentifier => flaw("finding-no-field-name"),
        Error::ExpectedFloat | Error::ExpectedInteger => flaw("finding-no-number"),
        Error::UnexpectedChar(')' | ']' | '}') => flaw("finding-no-value"),
        Error::ExpectedChar => flaw("finding-long-character"),
        other => {
            let mut cause = other.to_string();
            if let Some(initial) = cause.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            let message = Message::new("finding-bad-syntax");
            Flaw::new(
                here,
                message.in_english(format_args!("syntax error: {cause}")),
            )
        }
    }
}

/// One lost quote turns the rest of the file inside out, so the parser trips `here`, far from the cause.
fn wrong_quote<'a>(text: &'a str, offset: usize, here: &'a str) -> Option<Flaw<'a>> {
    let strings = tokens(text)
        .filter(|(token, _)| *token == Token::Quoted)
        .map(|(_, string)| string);
    let mut strings = strings.take_while(|string| span_in(text, string).start <= offset);
    let is_cut_off = |string: &&str| {
        let span = span_in(text, string);
        let follower = text[span.end..].trim_start().chars().next();
        let is_stray = !matches!(follower, Some(',' | ')' | ']' | '}' | ':' | '/'));
        is_stray && (span.end == text.len() || string.contains(['\n', '“', '”']))
    };
    let open_string = strings.find(is_cut_off);
    let suspect = open_string.map_or(here, |string| string.lines().next().unwrap_or(string));
    let Some(curly) = suspect.matches(['“', '”', '„', '‘', '’']).next() else {
        return open_string.map(|_| Flaw::new(suspect, "finding-open-string"));
    };
    let straight = if curly.contains(['‘', '’']) {
        "'"
    } else {
        "\""
    };
    Some(
        Flaw::new(
            curly,
            Message::new("finding-curly-quote").with("found", curly),
        )
        .mended_by(straight),
    )
}

/// `rest` starts with the backslash. JSON and Python write `\u00ed` for RON's `\u{ed}`.
fn wrong_escape(rest: &str) -> Flaw<'_> {
    let unit = |index: usize| {
        let digits = rest.get(6 * index..6 * index + 6)?.strip_prefix(r"\u")?;
        u16::from_str_radix(digits, 16).ok()
    };
    match char::decode_utf16((0..2).map_while(unit)).next() {
        Some(Ok(meant)) => {
            let escape = meant.escape_unicode().to_string();
            let message = Message::new("finding-unbraced-escape").with("escape", &escape);
            Flaw::new(&rest[..6 * meant.len_utf16()], message).mended_by(escape)
        }
        _ => Flaw::new(&rest[..1], "finding-unknown-escape").mended_by(r"\\"),
    }
}

/// The spaces and zero-width characters that come along with text from a web page or a word processor.
fn is_invisible(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii())
        || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

fn offset_of(text: &str, position: Position) -> usize {
    let lines = text.split_inclusive('\n').take(position.line - 1);
    let line_start: usize = lines.map(str::len).sum();
    let characters = text[line_start..].chars().take(position.col - 1);
    line_start + characters.map(char::len_utf8).sum::<usize>()
}
