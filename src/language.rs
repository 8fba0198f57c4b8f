//! The languages that the program speaks: one for each folder of Fluent files in `assets/text/`.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::Dir;

use crate::assets::ASSETS;

/// The language of the command line, and of whoever speaks none of the others.
pub const ENGLISH: &str = "en";

pub struct Language {
    code: &'static str,
    folder: &'static Dir<'static>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

#[cfg(test)]
thread_local! {
    /// Stands for the built-in languages, in a test that adds one.
    pub static PRETENDED: OnceLock<&'static [Language]> = const { OnceLock::new() };
}

impl Language {
    /// English first, and the rest by their codes.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            Language::all_in(ASSETS.get_dir("text").expect("the words are built in"))
        });
        #[cfg(test)]
        if let Some(pretended) = PRETENDED.with(|all| all.get().copied()) {
            return pretended;
        }
        &ALL
    }

    pub fn all_in(text: &'static Dir<'static>) -> Vec<Self> {
        let mut all = Vec::from_iter(text.dirs().filter_map(|folder| {
            Some(Self {
                code: folder.path().file_name()?.to_str()?,
                folder,
                bundle: OnceLock::new(),
            })
        }));
        all.sort_by_key(|language| (language.code != ENGLISH, language.code));
        all
    }

    /// The one for a code or a locale, such as `es` or `es_MX`. A region's own comes before its language's.
    pub fn find(locale: &str) -> Option<&'static Self> {
        let locale = locale.replace('_', "-");
        let coded = |code: &str| (Self::all().iter()).find(|it| it.code.eq_ignore_ascii_case(code));
        coded(&locale).or_else(|| coded(locale.split('-').next()?))
    }

    /// As [`Self::find`], or else English.
    pub fn of(locale: &str) -> &'static Self {
        Self::find(locale).unwrap_or(&Self::all()[0])
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Its own name for itself.
    pub fn name(&self) -> String {
        self.say("language-name", [])
    }

    /// The text of each of its files.
    pub fn sources(&self) -> impl Iterator<Item = &'static str> + use<> {
        let files = self.folder.files();
        let fluent = files.filter(|file| file.path().extension() == Some("ftl".as_ref()));
        fluent.filter_map(|file| file.contents_utf8())
    }

    /// A message, or with `id.attribute` one of its attributes.
    pub fn say<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let bundle = self.bundle.get_or_init(|| self.read());
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => (bundle.get_message(id))
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
            None => bundle.get_message(id).and_then(|message| message.value()),
        };
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let said = pattern.map(|it| bundle.format_pattern(it, Some(&arguments), &mut errors));
        // So every test that shows a message also proves it.
        debug_assert!(said.is_some() && errors.is_empty(), "{id}: {errors:?}");
        said.map_or_else(|| id.to_owned(), String::from)
    }

    fn read(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
        // Neither the fonts nor terminals have glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

/// Whether this has the form of `fr`, `pt-BR` or `pt_BR`.
pub fn is_language_code(code: &str) -> bool {
    let mut parts = code.split(['-', '_']);
    let is_language =
        |it: &str| (2..=3).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_alphabetic());
    let is_region =
        |it: &str| (2..=8).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_alphanumeric());
    parts.next().is_some_and(is_language) && parts.all(is_region)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the arguments that it names.
    fn messages(language: &Language) -> BTreeSet<(&str, BTreeSet<&str>)> {
        let (mut messages, mut id) = (BTreeMap::new(), "");
        for line in language.sources().flat_map(str::lines) {
            if line.starts_with(char::is_lowercase) {
                id = line.split_once('=').unwrap().0.trim();
                let earlier = messages.insert(id, BTreeSet::new());
                assert_eq!(earlier, None, "{id} stands twice");
            }
            let named = line.split('$').skip(1);
            let named = named.filter_map(|rest| rest.split([' ', '}']).next());
            if let Some(arguments) = messages.get_mut(id).filter(|_| !line.starts_with('#')) {
                arguments.extend(named);
            }
        }
        messages.into_iter().collect()
    }

    #[test]
    fn every_language_has_every_message() {
        let english = messages(Language::of(ENGLISH));
        assert!(english.iter().any(|(id, _)| *id == "story"));
        for language in Language::all() {
            let theirs = messages(language);
            let differences = Vec::from_iter(english.symmetric_difference(&theirs));
            assert!(differences.is_empty(), "{}: {differences:?}", language.code);
            for source in language.sources() {
                assert!(FluentResource::try_new(source.into()).is_ok(), "{source}");
            }
        }
    }

    #[test]
    fn a_locale_finds_its_language_or_else_english() {
        let names = ["es", "es-CR", "ES_mx", "fr", ""].map(|locale| Language::of(locale).name());
        assert_eq!(
            names,
            ["Español", "Español", "Español", "English", "English"]
        );
    }
}
