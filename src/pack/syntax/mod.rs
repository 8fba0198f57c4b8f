//! RON taken apart into slices of the file, so that every value knows its place.

mod errors;

use std::fmt;

use ron::value::RawValue;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor,
};

use super::MAX_LEVELS;
use super::source::span_in;
use crate::railway::MAX_SIDE;

/// The most fields or keys in one value. It is well above what any can use, and bounds the memory.
const MAX_PARTS: usize = 128;

/// What is wrong with a slice of the file.
#[derive(Debug)]
pub struct Fault<'a> {
    pub at: &'a str,
    pub cause: String,
    pub fix: String,
}

impl<'a> Fault<'a> {
    pub fn new(at: &'a str, cause: impl fmt::Display, fix: impl fmt::Display) -> Self {
        Self {
            at,
            cause: cause.to_string(),
            fix: fix.to_string(),
        }
    }
}

/// The text of one value, which is valid RON with no comment at either end.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a>(pub &'a str);

/// The fields between a pair of round brackets.
#[derive(Debug, Default)]
pub struct Record<'a> {
    pub fields: Vec<(&'a str, Node<'a>)>,
    /// A pack's `levels` keys, and their items. They skip `fields`, which saves two passes over the file.
    pub levels_keys: Vec<&'a str>,
    pub levels: Vec<Node<'a>>,
}

impl<'a> Record<'a> {
    /// A whole file's fields, as far as they could be read, and the syntax error that ended them.
    pub fn of_pack(text: &'a str) -> (Self, Option<Fault<'a>>) {
        let mut record = Self::default();
        let fields = Fields {
            record: &mut record,
            is_pack: true,
        };
        let overlong = errors::overlong_list(text);
        let text = overlong.map_or(text, |list| &text[..span_in(text, list).end]);
        let error = ron::Options::default().from_str_seed(text, fields).err();
        (
            record,
            error.map(|error| errors::explain(text, &error, overlong)),
        )
    }

    pub fn key(&self, name: &str) -> Option<&'a str> {
        self.fields
            .iter()
            .map(|&(key, _)| key)
            .find(|key| *key == name)
    }

    /// The field's value. RON's own `Some(…)` and `None` are understood, though never needed.
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        let &(_, node) = self.fields.iter().find(|(key, _)| *key == name)?;
        match node.word() {
            "Some" | "None" => ron::from_str::<Option<&RawValue>>(node.0)
                .map_or(Some(node), |inner| inner.map(Node::new)),
            _ => Some(node),
        }
    }

    /// As much as is known of a place on the board: the cell, its row, or the `rows` key.
    pub fn cell(&self, row: Option<usize>, offset: Option<usize>) -> Option<&'a str> {
        let find = || self.get("rows")?.items("rows").ok()?.get(row?).copied();
        match (find(), offset) {
            (Some(row), Some(offset)) => Some(row.character(offset)),
            (Some(row), None) => Some(row.0),
            (None, _) => self.key("rows"),
        }
    }

    /// This letter's entry in `costs`.
    pub fn cost(&self, letter: char) -> Option<(Node<'a>, Node<'a>)> {
        let entries = self.get("costs")?.entries("costs").ok()?;
        entries
            .into_iter()
            .find(|(key, _)| key.value("a letter").ok() == Some(letter))
    }
}

impl<'a> Node<'a> {
    fn new(raw: &'a RawValue) -> Self {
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

    /// The two halves of `Name(field: value, …)`.
    pub fn variant(self) -> (&'a str, Result<Record<'a>, Fault<'a>>) {
        let (name, rest) = self.0.split_at(self.word().len());
        let mut record = Record::default();
        let fields = Fields {
            record: &mut record,
            is_pack: false,
        };
        let read = ron::Options::default().from_str_seed(rest, fields);
        let example = r#"a level, such as Railway(id: "first", rows: ["1.1", ".11"])"#;
        (
            name,
            read.map(|()| record)
                .map_err(|error| self.refused(&error, example)),
        )
    }

    /// `expected` describes a right value, for the message.
    pub fn value<T: DeserializeOwned>(self, expected: &str) -> Result<T, Fault<'a>> {
        let read = if self.0.contains('\r') {
            // A string may span lines.
            ron::from_str(&self.0.replace("\r\n", "\n"))
        } else {
            ron::from_str(self.0)
        };
        read.map_err(|error| self.refused(&error, expected))
    }

    pub fn items(self, expected: &str) -> Result<Vec<Self>, Fault<'a>> {
        let items = Items {
            limit: MAX_SIDE,
            noun: "rows",
        };
        let read = ron::Options::default().from_str_seed(self.0, items);
        read.map_err(|error| self.refused(&error, expected))
    }

    pub fn entries(self, expected: &str) -> Result<Vec<(Self, Self)>, Fault<'a>> {
        let read = ron::Options::default().from_str_seed(self.0, Entries);
        read.map_err(|error| self.refused(&error, expected))
    }

    fn refused(self, error: &ron::error::SpannedError, expected: &str) -> Fault<'a> {
        match &error.code {
            ron::Error::Message(limit) => Fault::new(self.0, limit, "remove some of them"),
            _ => self.unexpected(expected),
        }
    }

    pub fn unexpected(self, expected: &str) -> Fault<'a> {
        let (what, example) = expected
            .rsplit_once(", such as ")
            .unwrap_or((expected, expected));
        Fault::new(
            self.0,
            format_args!("expected {what}"),
            format_args!("write it like this: {example}"),
        )
    }

    /// The text that spells the character at `index` of this string; past its end, the closing quote.
    pub fn character(self, index: usize) -> &'a str {
        let is_raw = self.0.starts_with('r');
        let mut rest = self.0.split_once('"').map_or(self.0, |(_, inside)| inside);
        let mut spellings = std::iter::from_fn(|| {
            let length = match rest.as_bytes() {
                [b'\r', b'\n', ..] => 2,
                [b'\\', b'u', ..] if !is_raw => rest.find('}')? + 1,
                [b'\\', b'x', ..] if !is_raw => 4,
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

fn refuse_past<E: de::Error>(limit: usize, count: usize, noun: &str) -> Result<(), E> {
    if count < limit {
        return Ok(());
    }
    Err(E::custom(format_args!(
        "there are more {noun} than the limit of {limit}"
    )))
}

struct Fields<'r, 'a> {
    record: &'r mut Record<'a>,
    is_pack: bool,
}

impl<'a> DeserializeSeed<'a> for Fields<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Pack", &[], self)
    }
}

impl<'a> Visitor<'a> for Fields<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        let Record {
            fields,
            levels_keys,
            levels,
        } = self.record;
        while let Some(key) = map.next_key()? {
            refuse_past(MAX_PARTS, fields.len() + levels_keys.len(), "fields")?;
            if self.is_pack && key == "levels" {
                levels_keys.push(key);
                *levels = map.next_value_seed(Items {
                    limit: MAX_LEVELS,
                    noun: "levels",
                })?;
            } else {
                fields.push((key, Node::new(map.next_value()?)));
            }
        }
        Ok(())
    }
}

struct Items {
    limit: usize,
    noun: &'static str,
}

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
            refuse_past(self.limit, items.len(), self.noun)?;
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
            refuse_past(MAX_PARTS, entries.len(), "keys")?;
            entries.push((Node::new(key), Node::new(value)));
        }
        Ok(entries)
    }
}
