//! A name or a note, in one language or several.

use crate::language::ENGLISH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Wording);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Wording {
    Plain(String),
    /// Languages and their words, in the order given. Never empty.
    Translated(Vec<(String, String)>),
}

impl Text {
    /// The same words in every language.
    pub fn plain(words: impl Into<String>) -> Self {
        Self(Wording::Plain(words.into()))
    }

    /// Pairs of language and words; `None` if there are none.
    pub fn translated(versions: Vec<(String, String)>) -> Option<Self> {
        (!versions.is_empty()).then_some(Self(Wording::Translated(versions)))
    }

    /// The words in this language, else in English, else the first given.
    pub fn get(&self, language: &str) -> &str {
        match &self.0 {
            Wording::Plain(words) => words,
            Wording::Translated(versions) => {
                let chosen = self.in_locale(language).or_else(|| self.in_locale(ENGLISH));
                chosen.unwrap_or(&versions[0].1)
            }
        }
    }

    /// The words for a locale such as `pt_BR`: its region's, else its language's, else another region's.
    pub fn in_locale(&self, locale: &str) -> Option<&str> {
        let plain = |code: &str| code.to_lowercase().replace('_', "-");
        let wanted = plain(locale);
        let language = wanted.split('-').next()?;
        let nearness = |given: &str| {
            let fits = [
                given == wanted,
                given == language,
                given.split('-').next() == Some(language),
            ];
            fits.iter().position(|&fits| fits)
        };
        let ranked = (self.versions().iter())
            .filter_map(|(given, words)| Some((nearness(&plain(given))?, words)));
        ranked
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, words)| words.as_str())
    }

    /// The words given for this very language. Plain text counts as English.
    pub fn exactly(&self, language: &str) -> Option<&str> {
        match &self.0 {
            Wording::Plain(words) => (language == ENGLISH).then_some(words),
            Wording::Translated(versions) => {
                let (_, words) = versions.iter().find(|(given, _)| given == language)?;
                Some(words)
            }
        }
    }

    /// Each language with its words; empty for plain text.
    pub(super) fn versions(&self) -> &[(String, String)] {
        match &self.0 {
            Wording::Plain(_) => &[],
            Wording::Translated(versions) => versions,
        }
    }

    /// What is left in English alone becomes plain, and so is meant for every language again.
    pub(super) fn without(&self, language: &str) -> Option<Self> {
        let rest = Self::edited(Some(self), language, "")?;
        Some(match rest.versions() {
            [(only, words)] if only == ENGLISH && rest != *self => Self::plain(words),
            _ => rest,
        })
    }

    /// `text` with these words for one language. No words removes that language.
    pub(super) fn edited(text: Option<&Self>, language: &str, words: &str) -> Option<Self> {
        let mut versions = match text.map(|text| &text.0) {
            Some(Wording::Translated(versions)) => versions.clone(),
            _ if language == ENGLISH => return (!words.is_empty()).then(|| Self::plain(words)),
            _ if words.is_empty() => return text.cloned(),
            Some(Wording::Plain(english)) => vec![(ENGLISH.into(), english.clone())],
            None => Vec::new(),
        };
        match versions.iter().position(|(given, _)| given == language) {
            Some(index) if words.is_empty() => drop(versions.remove(index)),
            Some(index) => versions[index].1 = words.into(),
            None if words.is_empty() => {}
            None => versions.push((language.into(), words.into())),
        }
        Self::translated(versions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_language_falls_back_to_english_then_to_the_first() {
        let text = Text::edited(None, "pt", "Trem");
        let text = Text::edited(text.as_ref(), "es", "Tren").unwrap();
        assert_eq!((text.get("es"), text.get("fr")), ("Tren", "Trem"));
        let text = Text::edited(Some(&text), "en", "Train").unwrap();
        assert_eq!(text.get("fr"), "Train");
    }

    #[test]
    fn a_locale_gets_the_nearest_of_its_language() {
        let codes = ["fr", "pt-PT", "pt", "pt_BR", "en-GB"];
        let text = Text::translated(codes.map(|code| (code.into(), code.into())).into()).unwrap();
        let found = ["PT-br", "pt-AO", "fr_CA", "en-US", "p", "C"].map(|locale| text.get(locale));
        assert_eq!(found, ["pt_BR", "pt", "fr", "en-GB", "en-GB", "en-GB"]);
    }

    #[test]
    fn plain_text_stays_plain_until_it_is_translated() {
        let plain = Text::edited(None, "en", "Train");
        assert_eq!(plain, Some(Text::plain("Train")));
        assert_eq!(Text::edited(plain.as_ref(), "es", ""), plain);
        assert_eq!(Text::edited(plain.as_ref(), "en", ""), None);
        let both = Text::edited(plain.as_ref(), "es", "Tren").unwrap();
        assert_eq!((both.get("en"), both.get("es")), ("Train", "Tren"));
    }
}
