//! The fields of a pack or a level, and the kinds of value that both have.

use std::fmt::Display;

use super::Text;
use super::finding::{nearest, quoted, suggestion};
use super::syntax::{Fault, Node, Record};

/// So many faults in one level are enough to go on with, and bound the work and the report.
pub const MAX_FAULTS: usize = 8;

/// Reads a record's fields one by one, and carries on past a faulty one.
pub struct Form<'r, 'a> {
    /// Where a missing field is reported.
    start: &'a str,
    pub record: &'r Record<'a>,
    /// Fields that are there under a wrong spelling, and so are not missing as well.
    misspelt: Vec<&'static str>,
    pub faults: Vec<Fault<'a>>,
}

impl<'r, 'a> Form<'r, 'a> {
    pub fn new(start: &'a str, record: &'r Record<'a>, known: &[&'static str]) -> Self {
        let mut form = Self {
            start,
            record,
            misspelt: Vec::new(),
            faults: Vec::new(),
        };
        for (index, &(key, _)) in record.fields.iter().enumerate() {
            if form.faults.len() == MAX_FAULTS {
                break;
            } else if !known.contains(&key) {
                form.misspelt.extend(nearest(key, known));
                let cause = format!("unknown field {}", quoted(key));
                form.faults
                    .push(Fault::new(key, cause, suggestion(key, known)));
            } else if record.fields[..index]
                .iter()
                .any(|&(earlier, _)| earlier == key)
            {
                form.faults.push(repeated_key(key, key));
            }
        }
        form
    }

    pub fn optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Fault<'a>>,
    ) -> Option<T> {
        read(self.record.get(name)?)
            .map_err(|fault| self.faults.push(fault))
            .ok()
    }

    pub fn required<T>(
        &mut self,
        name: &str,
        example: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Fault<'a>>,
    ) -> Option<T> {
        if self.record.get(name).is_none() {
            self.missing(name, example);
        }
        self.optional(name, read)
    }

    pub fn refuse(&mut self, at: Option<&'a str>, cause: impl Display, fix: impl Display) {
        self.faults
            .push(Fault::new(at.unwrap_or(self.start), cause, fix));
    }

    pub fn missing(&mut self, name: &str, example: &str) {
        if !self.misspelt.contains(&name) {
            let cause = format!("missing field `{name}`");
            self.faults.push(Fault::new(
                self.start,
                cause,
                format_args!("add it, like this: {example}"),
            ));
        }
    }
}

pub fn repeated_key<'a>(at: &'a str, key: &str) -> Fault<'a> {
    Fault::new(
        at,
        format_args!("repeated key {}", quoted(key)),
        "keep only one of them",
    )
}

pub fn id(node: Node<'_>) -> Result<String, Fault<'_>> {
    let id: String = node.value(r#"an id in double quotes, such as "first-line""#)?;
    if id.trim().is_empty() {
        return Err(Fault::new(
            node.0,
            "the id is empty",
            "give it a short name; progress is kept by it",
        ));
    }
    Ok(id)
}

pub fn translatable(node: Node<'_>) -> Result<Text, Fault<'_>> {
    let expected = r#"text, such as "First line" or {"en": "First line", "es": "Primera línea"}"#;
    if !node.0.starts_with('{') {
        return node.value::<String>(expected).map(Text::plain);
    }
    let mut versions: Vec<(String, String)> = Vec::new();
    for (key, words) in node.entries(expected)? {
        let language: String = key.value(r#"a language in double quotes, such as "en""#)?;
        if versions.iter().any(|(earlier, _)| *earlier == language) {
            return Err(repeated_key(key.0, &language));
        }
        versions.push((
            language,
            words.value(r#"text in double quotes, such as "First line""#)?,
        ));
    }
    Text::translated(versions).ok_or_else(|| node.unexpected(expected))
}

/// One of a few bare words.
pub fn choice<'a, T: Copy>(
    node: Node<'a>,
    noun: &str,
    options: &[(&str, T)],
) -> Result<T, Fault<'a>> {
    let chosen = options.iter().find(|(name, _)| *name == node.0);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = options.iter().map(|&(name, _)| name).collect();
        let cause = format!("unknown {noun} {}", quoted(node.0));
        Fault::new(node.0, cause, suggestion(node.0.trim_matches('"'), &names))
    })
}
