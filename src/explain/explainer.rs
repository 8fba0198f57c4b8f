//! The language that the solver's facts are told in.

use fluent_bundle::FluentValue;

use crate::language::{ENGLISH, Language};

/// A message's variables, by name.
pub(super) type Arguments<'a> = [(&'static str, FluentValue<'a>)];

/// A message, and the variables that it needs besides those of its whole kind.
pub(super) type Wording = (&'static str, Vec<(&'static str, FluentValue<'static>)>);

#[derive(Clone, Copy)]
pub struct Explainer {
    language: &'static Language,
    /// The game letters its trains. Commands show no letters, and name a train by its track.
    pub(super) letters_trains: bool,
}

impl Explainer {
    /// The game's, for a language's code. One that the game does not speak gets English.
    pub fn of(language: &str) -> Self {
        Self {
            language: Language::of(language),
            letters_trains: true,
        }
    }

    /// The commands'.
    pub fn english() -> Self {
        Self {
            letters_trains: false,
            ..Self::of(ENGLISH)
        }
    }

    pub(super) fn say(&self, id: &str, arguments: &Arguments) -> String {
        self.language.say(id, arguments.iter().cloned())
    }

    /// As [`Self::say`], with a capital even if it begins with a name.
    pub(super) fn sentence(&self, id: &str, arguments: &Arguments) -> String {
        let said = self.say(id, arguments);
        let mut letters = said.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect()
    }
}
