//! One value, as it is written.

use std::fmt;

use ron::value::RawValue;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::flaw::Flaw;
use super::limits::Quota;

/// The text of one value, which is valid RON with no comment at either end.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a>(pub &'a str);

impl<'a> Node<'a> {
    pub(super) fn new(raw: &'a RawValue) -> Self {
        let text = raw.get_ron();
        // Trimming comments parses the value once more.
        let has_comment = text.contains("//") || text.contains("/*");
        Self(if has_comment {
            raw.trim().get_ron()
        } else {
            text.trim()
        })
    }

    /// The name that the value starts with, if any.
    pub fn word(self) -> &'a str {
        let end = self.0.find(|c: char| !c.is_alphanumeric() && c != '_');
        &self.0[..end.unwrap_or(self.0.len())]
    }

    /// `expected` is the id of the message for any other value.
    pub fn value<T: DeserializeOwned>(self, expected: &'static str) -> Result<T, Flaw<'a>> {
        let read = if self.0.contains('\r') {
            // A string may span lines.
            ron::from_str(&self.0.replace("\r\n", "\n"))
        } else {
            ron::from_str(self.0)
        };
        read.map_err(|error| self.refused(&error, expected))
    }

    pub fn items(self, expected: &'static str) -> Result<Vec<Self>, Flaw<'a>> {
        let read = ron::Options::default().from_str_seed(self.0, Items(Quota::ROWS));
        read.map_err(|error| self.refused(&error, expected))
    }

    pub fn entries(self, expected: &'static str) -> Result<Vec<(Self, Self)>, Flaw<'a>> {
        let read = ron::Options::default().from_str_seed(self.0, Entries);
        read.map_err(|error| self.refused(&error, expected))
    }

    pub(super) fn refused(
        self,
        error: &ron::error::SpannedError,
        expected: &'static str,
    ) -> Flaw<'a> {
        Flaw::new(
            self.0,
            Quota::passed(&error.code).unwrap_or(expected.into()),
        )
    }

    /// The text that spells the character at `index` of this string; past its end, the closing quote.
    pub fn character(self, index: usize) -> &'a str {
        let is_raw = self.0.starts_with('r');
        let mut rest = self.0.split_once('"').map_or(self.0, |(_, inside)| inside);
        let mut spellings = std::iter::from_fn(|| {
            // A backslash at a line's end spells nothing, and nor does the white space after it.
            while !is_raw && matches!(rest.as_bytes(), [b'\\', b'\r' | b'\n', ..]) {
                rest = rest[1..].trim_start_matches([' ', '\t', '\r', '\n']);
            }
            let length = match rest.as_bytes() {
                [b'\r', b'\n', ..] => 2,
                [b'\\', b'u', ..] if !is_raw => rest.find('}')? + 1,
                [b'\\', b'x', ..] if !is_raw => {
                    // The first byte of a character in UTF-8 tells how many it has.
                    let first = u8::from_str_radix(rest.get(2..4)?, 16).ok()?;
                    4 * first.leading_ones().max(1) as usize
                }
                [b'\\', ..] if !is_raw => 2,
                _ => rest.chars().next()?.len_utf8(),
            };
            let spelling;
            (spelling, rest) = rest.split_at_checked(length)?;
            Some(spelling)
        });
        spellings.nth(index).unwrap_or(self.0)
    }
}

pub(super) struct Items(pub Quota);

impl<'a> DeserializeSeed<'a> for Items {
    type Value = Vec<Node<'a>>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'a> Visitor<'a> for Items {
    type Value = Vec<Node<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            self.0.admit(items.len())?;
            items.push(Node::new(item));
        }
        Ok(items)
    }
}

struct Entries;

impl<'a> DeserializeSeed<'a> for Entries {
    type Value = Vec<(Node<'a>, Node<'a>)>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(Node<'a>, Node<'a>)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry()? {
            Quota::KEYS.admit(entries.len())?;
            entries.push((Node::new(key), Node::new(value)));
        }
        Ok(entries)
    }
}
