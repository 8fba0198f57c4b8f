//! The fields of a pack or a level, as they are written.

use std::fmt;

use ron::value::RawValue;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};

use super::errors;
use super::flaw::Flaw;
use super::limits::{Quota, overlong_list};
use super::node::{Items, Node};
use crate::pack::tokens::span_in;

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
    pub fn of_pack(text: &'a str) -> (Self, Option<Flaw<'a>>) {
        let mut record = Self::default();
        let fields = Fields {
            record: &mut record,
            is_pack: true,
        };
        let overlong = overlong_list(text);
        let text = overlong.map_or(text, |list| &text[..span_in(text, list).end]);
        let error = ron::Options::default().from_str_seed(text, fields).err();
        (
            record,
            error.map(|error| errors::explain(text, &error, overlong)),
        )
    }

    /// The fields of `Name(field: value, …)`.
    pub fn of_level(node: Node<'a>) -> Result<Self, Flaw<'a>> {
        let mut record = Self::default();
        let fields = Fields {
            record: &mut record,
            is_pack: false,
        };
        let read = ron::Options::default().from_str_seed(&node.0[node.word().len()..], fields);
        read.map(|()| record)
            .map_err(|error| node.refused(&error, "finding-expected-level"))
    }

    /// The rows of the board, if they are a list.
    pub fn rows(&self) -> Option<Vec<Node<'a>>> {
        self.get("rows")?.items("finding-expected-rows").ok()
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
        let find = || self.rows()?.get(row?).copied();
        match (find(), offset) {
            (Some(row), Some(offset)) => Some(row.character(offset)),
            (Some(row), None) => Some(row.0),
            (None, _) => self.key("rows"),
        }
    }

    /// This letter's entry in `costs`.
    pub fn cost(&self, letter: char) -> Option<(Node<'a>, Node<'a>)> {
        let entries = self.get("costs")?.entries("finding-expected-costs").ok()?;
        entries
            .into_iter()
            .find(|(key, _)| key.value("finding-expected-letter").ok() == Some(letter))
    }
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
            Quota::FIELDS.admit(fields.len() + levels_keys.len())?;
            if self.is_pack && key == "levels" {
                levels_keys.push(key);
                *levels = map.next_value_seed(Items(Quota::LEVELS))?;
            } else {
                fields.push((key, Node::new(map.next_value()?)));
            }
        }
        Ok(())
    }
}
