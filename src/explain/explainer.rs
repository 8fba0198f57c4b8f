//! One language's messages, and how they are filled in.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The first is the fallback.
pub(super) const SOURCES: [(&str, &str); 2] = [
    ("en", include_str!("../../assets/text/en/hints.ftl")),
    ("es", include_str!("../../assets/text/es/hints.ftl")),
];

/// A message's variables, by name.
pub(super) type Arguments<'a> = [(&'static str, FluentValue<'a>)];

pub struct Explainer {
    bundle: FluentBundle<FluentResource>,
}

impl Explainer {
    /// For a language's code. One that the game does not speak gets English.
    pub fn of(language: &str) -> &'static Self {
        static ALL: LazyLock<[Explainer; SOURCES.len()]> =
            LazyLock::new(|| SOURCES.map(Explainer::read));
        let found = SOURCES.iter().position(|&(code, _)| code == language);
        &ALL[found.unwrap_or(0)]
    }

    /// The language of the command line.
    pub fn english() -> &'static Self {
        Self::of("en")
    }

    fn read((language, source): (&str, &str)) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // Neither the fonts nor terminals have glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Self { bundle }
    }

    /// A message, or with `id.attribute` one of its attributes.
    pub(super) fn say(&self, id: &str, arguments: &Arguments) -> String {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => (self.bundle.get_message(id))
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
            None => (self.bundle.get_message(id)).and_then(|message| message.value()),
        };
        let (arguments, mut errors) =
            (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
        let said = pattern
            .map(|pattern| (self.bundle).format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(said.is_some() && errors.is_empty(), "{id}: {errors:?}");
        said.map_or_else(|| id.to_owned(), String::from)
    }

    /// As [`Self::say`], with a capital even if it begins with a name.
    pub(super) fn sentence(&self, id: &str, arguments: &Arguments) -> String {
        let said = self.say(id, arguments);
        let mut letters = said.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect()
    }
}
