//! Reads a record's fields one by one, and carries on past a faulty one.

use serde::de::DeserializeOwned;

use super::flaw::Flaw;
use super::node::Node;
use super::record::{Record, Spot};
use crate::pack::message::{Message, nearest};

/// So many flaws in one level are enough to go on with, and bound the work and the report.
pub const MAX_FLAWS: usize = 8;

pub struct Form<'a> {
    record: Record<'a>,
    /// Fields that are there under a wrong spelling, and so are not missing as well.
    misspelt: Vec<&'static str>,
    pub flaws: Vec<Flaw<'a>>,
}

impl<'a> Form<'a> {
    pub fn new(record: Record<'a>, known: &[&'static str]) -> Self {
        let (mut misspelt, mut flaws) = (Vec::new(), Vec::new());
        for (index, &(key, _)) in record.fields.iter().enumerate() {
            if flaws.len() == MAX_FLAWS {
                break;
            } else if !known.contains(&key) {
                misspelt.extend(nearest(key, known));
                flaws.push(Flaw::unknown(key, "finding-unknown-field", known));
            } else if record.fields[..index].iter().any(|it| it.0 == key) {
                flaws.push(Flaw::repeated(key, key));
            }
        }
        Self {
            record,
            misspelt,
            flaws,
        }
    }

    pub fn optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Flaw<'a>>,
    ) -> Option<T> {
        let read = read(self.record.get(name)?);
        read.map_err(|flaw| self.flaws.push(flaw)).ok()
    }

    /// An optional field that RON can read by itself. `expected` is the id of the message for any other value.
    pub fn value<T: DeserializeOwned>(&mut self, name: &str, expected: &'static str) -> Option<T> {
        self.optional(name, |node| node.value(expected))
    }

    pub fn required<T>(
        &mut self,
        name: &str,
        example: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Flaw<'a>>,
    ) -> Option<T> {
        if self.record.get(name).is_none() && !self.misspelt.contains(&name) {
            let message = Message::new("finding-missing-field").with("field", name);
            self.refuse(Spot::Start, message.with("example", example));
        }
        self.optional(name, read)
    }

    pub fn refuse(&mut self, spot: Spot, message: impl Into<Message>) -> &mut Flaw<'a> {
        (self.flaws).push_mut(Flaw::new(self.record.find(spot), message))
    }

    /// What was made of several fields, unless it failed.
    pub fn accept<T>(&mut self, made: Result<T, (Spot, Message)>) -> Option<T> {
        made.map_err(|(spot, why)| self.refuse(spot, why)).ok()
    }
}
