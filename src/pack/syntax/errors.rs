//! RON's syntax errors, in a designer's words.

use ron::Error;
use ron::error::{Position, SpannedError};

use super::brackets::unclosed_bracket;
use super::flaw::Flaw;
use super::tokens::{Token, code_in, span_in, tokens};
use crate::pack::format::{MAX_LEVELS, MAX_PARTS};
use crate::pack::message::Message;
use crate::railway::MAX_SIDE;
use crate::text::UNDECODED;

/// Why the text is not RON with fields between round brackets, if it is not.
pub fn syntax_error(text: &str) -> Option<Flaw<'_>> {
    #[derive(serde::Deserialize)]
    struct Pack {}
    let overlong = overlong_list(text);
    let text = (overlong.as_ref()).map_or(text, |list| &text[..span_in(text, list.at).end]);
    let error = ron::from_str::<Pack>(text).err()?;
    let is_at_end = offset_of(text, error.span.end) == text.len();
    Some((overlong.filter(|_| is_at_end)).unwrap_or_else(|| explain(text, &error)))
}

/// The start of the list in which the surplus items of all lists add up to more than a pack's levels.
/// The parser would take seconds to get past millions of them.
fn overlong_list(text: &str) -> Option<Flaw<'_>> {
    const DEEPEST: usize = 1000;
    let (mut open, mut surplus) = (Vec::new(), 0);
    for spelling in code_in(text) {
        match spelling {
            // The parser soon refuses this by itself.
            _ if open.len() > DEEPEST => break,
            "(" | "[" | "{" => open.push((span_in(text, spelling).start, 0)),
            ")" | "]" | "}" => drop(open.pop()),
            "," => {
                let is_in_level = open.len() > 2;
                let (start, commas) = open.last_mut()?;
                *commas += 1;
                let is_rows = text[*start..].starts_with('[');
                let room = if is_rows { MAX_SIDE } else { MAX_PARTS };
                surplus += usize::from(is_in_level && *commas > room);
                if surplus.max(*commas) > MAX_LEVELS {
                    let message = match is_in_level {
                        true => Message::new("finding-overlong-list").with("rows", MAX_SIDE),
                        false => Message::new("finding-too-many-levels"),
                    };
                    let list = &text[*start..span_in(text, spelling).end];
                    return Some(Flaw::new(list, message.with("limit", MAX_LEVELS)));
                }
            }
            _ => {}
        }
    }
    None
}

fn explain<'a>(text: &'a str, error: &SpannedError) -> Flaw<'a> {
    let offset = offset_of(text, error.span.end);
    let (before, rest) = text.split_at(offset);
    let here = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
    let last_word = &text[before.trim_end().len()..][..0];

    if error.code == Error::ExceededRecursionLimit {
        return Flaw::new(here, "finding-too-deep");
    } else if text.trim().is_empty() {
        return Flaw::new(&text[..0], "finding-empty-file");
    } else if let Some(nul) = text.matches('\0').next() {
        // UTF-16 without a byte-order mark.
        return Flaw::new(nul, "finding-undecoded");
    } else if let Some(flaw) =
        wrong_quote(text, offset, here).or_else(|| unclosed_bracket(text, offset))
    {
        return flaw;
    }

    let flaw = |id| Flaw::new(here, id);
    match &error.code {
        _ if here.starts_with(UNDECODED) => flaw("finding-undecoded"),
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
            Flaw::new(code_in(text).next().unwrap_or(here), "finding-no-opening")
        }
        _ if rest.trim().is_empty() => Flaw::new(last_word, "finding-early-end"),
        _ if here == "#" => flaw("finding-stray-hash").mended_by("//"),
        _ if here == "=" => flaw("finding-equals-sign").mended_by(":"),
        Error::TrailingCharacters => flaw("finding-trailing-text"),
        Error::ExpectedComma => {
            let starts_a_value =
                here.starts_with(|c: char| c.is_alphanumeric() || "\"'".contains(c));
            let last = code_in(before).last().filter(|_| starts_a_value);
            Flaw {
                mend: last.map(|last| (&last[last.len()..], ",".into())),
                ..flaw("finding-no-comma")
            }
        }
        Error::ExpectedMapColon => flaw("finding-no-colon"),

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
