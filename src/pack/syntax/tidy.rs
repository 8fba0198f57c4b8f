//! Tidy RON: a field a line, a row a line, and nothing that is the default.

use std::fmt::Display;

use super::comments::{Anchor, Comment};
use crate::pack::translated::Text;
use crate::text::{self, UNDECODED};

const INDENT: &str = "    ";
/// What stands before each level of a pack.
pub const LEVEL_MARGIN: &str = "\n        ";
/// A field's value as RON.
#[derive(Clone, PartialEq)]
pub enum Value {
    Inline(String),
    /// A list, with an item a line.
    Lines(Vec<String>),
    Map(Vec<(String, String)>),
    /// Fields within a field, whose names are no other's.
    Record(Fields),
}

/// A name, and a value unless it is the default.
pub type Field = (&'static str, Option<Value>);
/// Every field that could be written, in order.
pub type Fields = Vec<Field>;

pub fn field(name: &'static str, ron: Option<impl Display>) -> Field {
    (name, ron.map(|ron| Value::Inline(ron.to_string())))
}

pub fn string_field(name: &'static str, words: Option<impl Display>) -> Field {
    field(name, words.map(|words| string(&words.to_string())))
}

pub fn rows_field(rows: &[String]) -> Field {
    let rows = rows.iter().map(|row| string(row));
    ("rows", Some(Value::Lines(rows.collect())))
}

pub fn map_field(name: &'static str, entries: Vec<(String, String)>) -> Field {
    (name, (!entries.is_empty()).then_some(Value::Map(entries)))
}

pub fn text_field(name: &'static str, text: Option<&Text>) -> Field {
    let entry = |(language, words): &(String, String)| (string(language), string(words));
    match text.map_or(&[][..], Text::versions) {
        [] => string_field(name, text.map(|text| text.get(""))),
        versions => map_field(name, versions.iter().map(entry).collect()),
    }
}

/// On one line. None if it is empty.
pub fn list(items: impl IntoIterator<Item: Display>) -> Option<String> {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    (!items.is_empty()).then(|| format!("[{}]", items.join(", ")))
}

/// The fields in round brackets, `depth` indents in. A comment outlives the field or row that it was about.
pub fn record(fields: &Fields, comments: &[Comment], depth: usize) -> String {
    let mut page = Page {
        text: "(".into(),
        unplaced: comments.to_vec(),
    };
    page.fields(fields, depth + 1);
    page.comments(depth + 1, |_| true);
    page.line(depth, ")");
    page.text
}

struct Page<'a> {
    text: String,
    unplaced: Vec<Comment<'a>>,
}

impl Page<'_> {
    fn fields(&mut self, fields: &Fields, depth: usize) {
        for (field, value) in fields {
            let anchor = Anchor { field, row: None };
            let mut open = |ron: &str| self.commented(depth, &format!("{field}: {ron}"), anchor);
            match value {
                Some(Value::Inline(ron)) => open(&format!("{ron},")),
                Some(Value::Map(entries)) => {
                    let entries = entries.iter().map(|(key, value)| format!("{key}: {value}"));
                    open(&format!("{{{}}},", Vec::from_iter(entries).join(", ")));
                }
                Some(Value::Lines(items)) => {
                    open("[");
                    for (item, row) in items.iter().zip((0..).map(Some)) {
                        self.commented(depth + 1, &format!("{item},"), Anchor { row, field });
                    }
                    self.comments(depth + 1, |it| {
                        it.anchor.is_some_and(|on| on.field == *field)
                    });
                    self.line(depth, "],");
                }
                Some(Value::Record(inner)) => {
                    open("(");
                    self.fields(inner, depth + 1);
                    self.line(depth, "),");
                }
                None => self.comments(depth, |comment| comment.anchor == Some(anchor)),
            }
        }
    }
    fn line(&mut self, depth: usize, line: &str) {
        self.text.extend(["\n", &INDENT.repeat(depth), line]);
    }

    fn comments(&mut self, depth: usize, mut belongs: impl FnMut(&Comment) -> bool) {
        for comment in Vec::from_iter(self.unplaced.extract_if(.., |it| belongs(it))) {
            self.line(depth, comment.text);
        }
    }

    fn commented(&mut self, depth: usize, line: &str, anchor: Anchor) {
        self.comments(depth, |it| it.anchor == Some(anchor) && !it.is_beside);
        self.line(depth, line);
        for comment in self.unplaced.extract_if(.., |it| it.anchor == Some(anchor)) {
            self.text.extend([" ", comment.text]);
        }
    }
}

/// RON's own writer would also escape apostrophes, and the vowel signs of many scripts.
pub fn string(words: &str) -> String {
    let escaped = words.replace('\\', r"\\").replace('"', "\\\"");
    let escaped = text::printable(&escaped).replace(UNDECODED, r"\u{fffd}");
    format!("\"{escaped}\"")
}
