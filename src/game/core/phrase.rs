//! Something to say, before it is put into the player's language.

/// A message and its arguments, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// Numbers stay numbers, so that a language can choose its plural.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(usize),
    Text(String),
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number as usize)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl Phrase {
    pub fn new(id: &'static str) -> Self {
        let arguments = Vec::new();
        Self { id, arguments }
    }

    /// A sentence that is in the player's language already.
    pub fn verbatim(sentence: String) -> Self {
        Self::new("verbatim").with("sentence", sentence)
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}
