//! What is wrong with a slice of the file.

use crate::pack::message::{Message, nearest, quoted};

#[derive(Debug)]
pub struct Flaw<'a> {
    pub at: &'a str,
    pub message: Box<Message>,
    /// A slice of the file, and the text that mends the flaw in its place.
    pub mend: Option<(&'a str, String)>,
}

impl<'a> Flaw<'a> {
    pub fn new(at: &'a str, message: impl Into<Message>) -> Self {
        Self {
            at,
            message: Box::new(message.into()),
            mend: None,
        }
    }

    pub fn repeated(at: &'a str, key: &str) -> Self {
        let message = Message::new("finding-repeated-key");
        Self::new(at, message.with("key", quoted(key)))
    }

    /// The word `at` is none of `known`.
    pub fn unknown(at: &'a str, id: &'static str, known: &[&str]) -> Self {
        Self {
            mend: nearest(at, known).map(|name| (at, name.into())),
            ..Self::new(at, Message::unknown(id, at, known))
        }
    }

    /// `text` in its place puts it right.
    pub fn mended_by(self, text: impl Into<String>) -> Self {
        Self {
            mend: Some((self.at, text.into())),
            ..self
        }
    }
}
