//! RON's syntax errors, in a designer's words.

use ron::Error;
use ron::error::{Position, SpannedError};

use super::{Fault, MAX_PARTS};
use crate::pack::MAX_LEVELS;
use crate::pack::comments::{Token, tokens};
use crate::pack::source::span_in;
use crate::railway::MAX_SIDE;
use crate::text::UNDECODED;

const SKELETON: &str = r#"a pack looks like this: (format: 1, id: "mine", levels: [Railway(id: "first", rows: ["1.1", ".11"])])"#;

/// The start of the list in which the surplus items of all lists add up to more than a pack's levels.
/// The parser would take seconds to get past millions of them.
pub fn overlong_list(text: &str) -> Option<&str> {
    const DEEPEST: usize = 1000;
    let (mut open, mut surplus) = (Vec::new(), 0);
    for (_, spelling) in tokens(text) {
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
                    return Some(&text[*start..span_in(text, spelling).end]);
                }
            }
            _ => {}
        }
    }
    None
}

/// With an `overlong` list, `text` has been cut short inside it.
pub fn explain<'a>(text: &'a str, error: &SpannedError, overlong: Option<&'a str>) -> Fault<'a> {
    let offset = offset_of(text, error.span.end);
    let (before, rest) = text.split_at(offset);
    let here = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
    let last_word = &text[before.trim_end().len()..][..0];
    let syntax =
        |at, cause: &str, fix: &str| Fault::new(at, format_args!("syntax error: {cause}"), fix);

    match &error.code {
        Error::Message(limit) => {
            return Fault::new(last_word, limit, "move some of them to another pack");
        }
        Error::ExceededRecursionLimit => {
            return Fault::new(
                here,
                "the brackets are nested deeper than the limit",
                "a pack needs only four, one inside another; remove the rest",
            );
        }
        _ if let Some(list) = overlong
            && rest.is_empty() =>
        {
            let cause = format!(
                "this list is past the limit: a board has at most {MAX_SIDE} rows, and a pack {MAX_LEVELS} levels"
            );
            return Fault::new(list, cause, "shorten it");
        }
        _ if text.trim().is_empty() => {
            return Fault::new(&text[..0], "the file is empty", SKELETON);
        }
        _ => {}
    }
    // UTF-16 without a byte-order mark.
    if let Some(nul) = text.matches('\0').next() {
        return Fault::undecoded(nul);
    }
    // One lost quote turns the rest of the file inside out, so the parser trips far from the cause.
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
    if let Some(curly) = suspect.matches(['“', '”', '„', '‘', '’']).next() {
        let fix = "type a straight quote, \" or ', and turn off smart quotes in the text editor";
        return syntax(curly, &format!("`{curly}` is a curly quote"), fix);
    }
    if open_string.is_some() {
        return syntax(suspect, "this string is never closed", "end it with \"");
    }

    match &error.code {
        _ if here.starts_with(UNDECODED) => Fault::undecoded(here),
        _ if here
            .starts_with(|c: char| !c.is_ascii() && (c.is_whitespace() || is_invisible(c))) =>
        {
            syntax(
                here,
                &format!(
                    "`{}` is a no-break space or another invisible character",
                    here.escape_unicode()
                ),
                "replace it, and any others that were pasted with it, with an ordinary space",
            )
        }
        Error::UnclosedBlockComment => {
            let comment = tokens(text).last().map_or(here, |(_, comment)| comment);
            syntax(comment, "this comment is never closed", "end it with */")
        }
        Error::InvalidEscape(_) => {
            let backslash = before.rmatches('\\').next().unwrap_or(here);
            syntax(
                backslash,
                "this is not an escape that RON knows",
                r"write \\ for a backslash",
            )
        }
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            let first = tokens(text).find(|(token, _)| *token != Token::Comment);
            syntax(
                first.map_or(here, |(_, first)| first),
                "a pack starts with `(`",
                SKELETON,
            )
        }
        _ if rest.trim().is_empty() => {
            let fix = "close every ( [ and { with its ) ] or }";
            syntax(last_word, "the file ends before the pack does", fix)
        }
        _ if here == "#" => syntax(here, "`#` stands outside a row", "start a comment with //"),
        _ if here == "=" => syntax(here, "expected a colon", "write each field as name: value"),
        Error::TrailingCharacters => syntax(
            here,
            "there is text after the end of the pack",
            "remove it, or the `)` that closes the pack too early",
        ),
        Error::ExpectedComma => syntax(
            here,
            "expected a comma or a closing bracket before this",
            "put a comma after each field, row and level, and close each bracket with its own kind",
        ),
        Error::ExpectedMapColon => syntax(
            here,
            "expected a colon",
            "write each field as name: value; if a new level starts here, end the one before with `),`",
        ),
        Error::ExpectedArray => syntax(
            here,
            "expected `[`",
            "the levels are a list: levels: [Railway(…), Railway(…)]",
        ),
        Error::ExpectedIdentifier => syntax(
            here,
            "expected the name of a field",
            "write each field as name: value, with no quotes on the name and one comma after the value",
        ),
        Error::ExpectedFloat | Error::ExpectedInteger => syntax(
            here,
            "this is not a number",
            "put rows and other text in double quotes",
        ),
        Error::UnexpectedChar(')' | ']' | '}') => syntax(
            here,
            "expected a value before this bracket",
            "add the value, or close the bracket that was opened last",
        ),
        Error::ExpectedChar => syntax(
            here,
            "single quotes hold one character",
            "put text in double quotes",
        ),
        other => {
            let mut cause = other.to_string();
            if let Some(initial) = cause.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            syntax(
                here,
                &cause,
                "put text in double quotes and a comma after each value; a comment starts with //",
            )
        }
    }
}

impl<'a> Fault<'a> {
    pub fn undecoded(at: &'a str) -> Self {
        Self::new(at, "the file is not UTF-8 text", "save the file as UTF-8")
    }
}

/// The zero-width characters that come along with text from a web page or a word processor.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

fn offset_of(text: &str, position: Position) -> usize {
    let lines = text.split_inclusive('\n').take(position.line - 1);
    let line_start: usize = lines.map(str::len).sum();
    let characters = text[line_start..].chars().take(position.col - 1);
    line_start + characters.map(char::len_utf8).sum::<usize>()
}
