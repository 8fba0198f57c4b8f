//! Finds where a closing bracket has been left out.

use super::flaw::Flaw;
use super::tokens::{code_in, span_in};
use crate::pack::message::Message;

/// A list or a map that is open.
struct Open<'a> {
    bracket: &'a str,
    /// The last token before its latest comma.
    last_item: &'a str,
    /// The last token before the first thing in it that can only be a field of the level around it.
    end: Option<&'a str>,
}

/// A map that lacks its `}` takes the fields after it for its own, so the parser trips at `offset`, lines later.
pub fn unclosed_bracket(text: &str, offset: usize) -> Option<Flaw<'_>> {
    let (mut open, mut previous) = (Vec::<Open>::new(), &text[..0]);
    for token in code_in(text) {
        match (token, open.last_mut()) {
            ("(" | "[" | "{", _) => open.push(Open {
                bracket: token,
                last_item: token,
                end: None,
            }),
            (",", Some(inner)) => inner.last_item = previous,
            (":", Some(inner))
                if previous.starts_with(char::is_alphabetic) && previous.len() == 1 =>
            {
                inner.end.get_or_insert(inner.last_item);
            }
            (")" | "]" | "}", _) => {
                let inner = open.pop()?;
                if token != closing(inner.bracket) {
                    let last = if previous == "," {
                        inner.last_item
                    } else {
                        previous
                    };
                    return flaw(text, inner.bracket, inner.end.unwrap_or(last), offset);
                }
            }
            _ => {}
        }
        previous = token;
    }
    None
}

fn closing(bracket: &str) -> &'static str {
    match bracket {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

fn flaw<'a>(text: &'a str, bracket: &str, last: &'a str, offset: usize) -> Option<Flaw<'a>> {
    let count = |mark| code_in(text).filter(|&token| token == mark).count();
    let is_lacking = bracket != "(" && count(bracket) > count(closing(bracket));
    let message = Message::new("finding-unclosed-bracket").with("opening", bracket);
    let flaw = Flaw::new(
        &last[last.len()..],
        message.with("closing", closing(bracket)),
    );
    // A fault that comes before it is reported first.
    (is_lacking && span_in(text, last).end <= offset).then(|| flaw.mended_by(closing(bracket)))
}
