//! How many items a list, a map or a record may have.

use serde::de;

use crate::pack::format::{MAX_LEVELS, MAX_PARTS};
use crate::pack::message::Message;
use crate::pack::tokens::{span_in, tokens};
use crate::railway::MAX_SIDE;

/// The most items, and the message for any more.
#[derive(Clone, Copy)]
pub struct Quota(usize, &'static str);

impl Quota {
    pub const LEVELS: Self = Self(MAX_LEVELS, "finding-too-many-levels");
    pub const ROWS: Self = Self(MAX_SIDE, "finding-too-many-rows");
    pub const FIELDS: Self = Self(MAX_PARTS, "finding-too-many-fields");
    pub const KEYS: Self = Self(MAX_PARTS, "finding-too-many-keys");

    /// Stops the parser unless there is room for one more than `count`.
    pub fn admit<E: de::Error>(self, count: usize) -> Result<(), E> {
        if count < self.0 {
            Ok(())
        } else {
            Err(E::custom(self.1))
        }
    }

    /// What to say, if a quota stopped the parser.
    pub fn passed(error: &ron::Error) -> Option<Message> {
        let mut quotas = [Self::LEVELS, Self::ROWS, Self::FIELDS, Self::KEYS].into_iter();
        let Self(most, id) =
            quotas.find(|quota| matches!(error, ron::Error::Message(id) if id == quota.1))?;
        Some(Message::new(id).with("limit", most))
    }
}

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
