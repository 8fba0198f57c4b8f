//! The fields of a pack or a level, as they are written.

use super::flaw::Flaw;
use super::node::Node;
use super::tokens::{code_in, span_in};

/// The fields between a pair of round brackets.
pub struct Record<'a> {
    /// Where what is missing is reported: the word before the brackets, or else the first field's name.
    pub start: &'a str,
    /// From the opening bracket on.
    pub body: &'a str,
    pub fields: Vec<(&'a str, Node<'a>)>,
}

/// A part of a record.
#[derive(Clone, Copy)]
pub enum Spot {
    Start,
    Key(&'static str),
    Value(&'static str),
    /// Of a field that is a list.
    Item(&'static str, usize),
    /// A field of that item, or else the item.
    ItemField(&'static str, usize, &'static str),
    /// A field within a field; an item, if that is a list; and its first half, if that is a pair.
    Within(&'static str, &'static str, usize),
    /// Of a field that is a string.
    Character(&'static str, usize),
    /// As much as is known of a place on the board: its row, and how many characters into the row it is.
    Cell(Option<usize>, Option<usize>),
    CostKey(char),
    Cost(char),
}

impl<'a> Record<'a> {
    /// Of a level, or a whole file. Text that is not well formed gives the fields that stand before the fault.
    pub fn of(text: &'a str) -> Self {
        // A file may start with `#![enable(…)]`.
        let mut depth = 0;
        let opening = code_in(text).find(|&mark| {
            depth += i32::from(mark == "[") - i32::from(mark == "]");
            mark == "(" && depth == 0
        });
        let body = &text[opening.map_or(text.len(), |mark| span_in(text, mark).start)..];
        let mut fields = Node(body).parts();
        (fields.iter_mut()).for_each(|(key, _)| *key = key.trim_start_matches("r#"));
        let start = match (Node(text).word(), fields.first()) {
            ("" | "Pack", Some(&(key, _))) => key,
            (word, _) => word,
        };
        Self {
            start,
            body,
            fields,
        }
    }

    /// Of a value like `Name(field: value, …)`, with or without the name.
    pub fn within(node: Node<'a>, expected: &'static str) -> Result<Self, Flaw<'a>> {
        let record = Self::of(node.0);
        let is_bracketed = code_in(&node.0[node.word().len()..]).next() == Some("(");
        let is_record = is_bracketed && record.fields.iter().all(|(key, _)| !key.is_empty());
        (is_record.then_some(record)).ok_or_else(|| Flaw::new(node.0, expected))
    }

    /// The field's value. RON's own `Some(…)` and `None` are understood, though never needed.
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        let &(_, node) = self.fields.iter().find(|(key, _)| *key == name)?;
        match (node.word(), node.0) {
            (_, "None") => None,
            ("Some", _) => Some(Record::of(node.0).fields.first().map_or(node, |it| it.1)),
            _ => Some(node),
        }
    }

    /// The text at that spot, or else the record's start.
    pub fn find(&self, spot: Spot) -> &'a str {
        let item = |field, index: usize| Some(self.get(field)?.parts().get(index)?.1);
        let cost = |letter: char| {
            let is_wanted = |key| ron::from_str::<char>(key).ok() == Some(letter);
            (self.get("costs")?.parts().into_iter()).find(|&(key, _)| is_wanted(key))
        };
        let found = match spot {
            Spot::Start => None,
            Spot::Key(name) => self.fields.iter().map(|it| it.0).find(|key| *key == name),
            Spot::Value(field) => self.get(field).map(|node| node.0),
            Spot::Item(field, index) => item(field, index).map(|node| node.0),
            Spot::ItemField(list, index, field) => {
                item(list, index).map(|item| Record::of(item.0).get(field).unwrap_or(item).0)
            }
            Spot::Within(outer, field, index) => {
                let value = self.get(outer).and_then(|it| Record::of(it.0).get(field));
                let part = |node: Node<'a>, bracket, index| match node.0.starts_with(bracket) {
                    true => node
                        .parts()
                        .get(index)
                        .map_or(node, |it: &(_, Node<'a>)| it.1),
                    false => node,
                };
                value.map(|value| part(part(value, '[', index), '(', 0).0)
            }
            Spot::Character(field, index) => self.get(field).map(|node| node.character(index)),
            Spot::Cell(row, offset) => match row.and_then(|row| item("rows", row)) {
                Some(row) => Some(offset.map_or(row.0, |offset| row.character(offset))),
                None => Some(self.find(Spot::Key("rows"))),
            },
            Spot::CostKey(letter) => cost(letter).map(|(key, _)| key),
            Spot::Cost(letter) => cost(letter).map(|(_, cost)| cost.0),
        };
        found.unwrap_or(self.start)
    }
}
