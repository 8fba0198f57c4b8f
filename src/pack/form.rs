//! The fields of a pack or a level, and the kinds of value that both have.

use super::message::{Message, nearest, quoted};
use super::syntax::{Flaw, Node, Record};
use super::translated::Text;

/// So many flaws in one level are enough to go on with, and bound the work and the report.
pub const MAX_FLAWS: usize = 8;

/// Reads a record's fields one by one, and carries on past a faulty one.
pub struct Form<'r, 'a> {
    /// Where a missing field is reported.
    start: &'a str,
    pub record: &'r Record<'a>,
    /// Fields that are there under a wrong spelling, and so are not missing as well.
    misspelt: Vec<&'static str>,
    pub flaws: Vec<Flaw<'a>>,
}

impl<'r, 'a> Form<'r, 'a> {
    pub fn new(start: &'a str, record: &'r Record<'a>, known: &[&'static str]) -> Self {
        let mut form = Self {
            start,
            record,
            misspelt: Vec::new(),
            flaws: Vec::new(),
        };
        for (index, &(key, _)) in record.fields.iter().enumerate() {
            if form.flaws.len() == MAX_FLAWS {
                break;
            } else if !known.contains(&key) {
                form.misspelt.extend(nearest(key, known));
                form.flaws
                    .push(Flaw::unknown(key, "finding-unknown-field", known));
            } else if record.fields[..index]
                .iter()
                .any(|&(earlier, _)| earlier == key)
            {
                form.flaws.push(repeated_key(key, key));
            }
        }
        form
    }

    pub fn optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Flaw<'a>>,
    ) -> Option<T> {
        read(self.record.get(name)?)
            .map_err(|flaw| self.flaws.push(flaw))
            .ok()
    }

    pub fn required<T>(
        &mut self,
        name: &str,
        example: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Flaw<'a>>,
    ) -> Option<T> {
        if self.record.get(name).is_none() {
            self.missing(name, example);
        }
        self.optional(name, read)
    }

    pub fn refuse(&mut self, at: Option<&'a str>, message: Message) -> &mut Flaw<'a> {
        self.flaws
            .push_mut(Flaw::new(at.unwrap_or(self.start), message))
    }

    pub fn missing(&mut self, name: &str, example: &str) {
        if !self.misspelt.contains(&name) {
            let message = Message::new("finding-missing-field").with("field", name);
            self.refuse(None, message.with("example", example));
        }
    }
}

pub fn repeated_key<'a>(at: &'a str, key: &str) -> Flaw<'a> {
    Flaw::new(
        at,
        Message::new("finding-repeated-key").with("key", quoted(key)),
    )
}

pub fn id(node: Node<'_>) -> Result<String, Flaw<'_>> {
    let id: String = node.value("finding-expected-id")?;
    if id.trim().is_empty() {
        return Err(Flaw::new(node.0, "finding-empty-id"));
    }
    Ok(id)
}

pub fn translatable(node: Node<'_>) -> Result<Text, Flaw<'_>> {
    let expected = "finding-expected-text";
    if !node.0.starts_with('{') {
        return node.value::<String>(expected).map(Text::plain);
    }
    let mut versions: Vec<(String, String)> = Vec::new();
    for (key, words) in node.entries(expected)? {
        let language: String = key.value("finding-expected-language")?;
        if versions.iter().any(|(earlier, _)| *earlier == language) {
            return Err(repeated_key(key.0, &language));
        }
        versions.push((language, words.value("finding-expected-words")?));
    }
    Text::translated(versions).ok_or_else(|| Flaw::new(node.0, expected))
}

/// One of a few bare words. `unknown` is the id of the message for any other.
pub fn choice<'a, T: Copy>(
    node: Node<'a>,
    unknown: &'static str,
    options: &[(&str, T)],
) -> Result<T, Flaw<'a>> {
    let chosen = options.iter().find(|(name, _)| *name == node.0);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = options.iter().map(|&(name, _)| name).collect();
        Flaw::unknown(node.0, unknown, &names)
    })
}
