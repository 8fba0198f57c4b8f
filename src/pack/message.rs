//! What a finding says, in any of the game's languages. The words are in `assets/text/*/findings.ftl`.

use std::fmt::Display;

use crate::language::{ENGLISH, Language};
use crate::text::{self, printable};

/// A cause and its fix, not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, String)>,
    advice: Option<Box<Message>>,
    english_cause: Option<String>,
    english_fix: Option<String>,
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self {
            id,
            arguments: Vec::new(),
            advice: None,
            english_cause: None,
            english_fix: None,
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.arguments.push((name, value.to_string()));
        self
    }

    /// That `found` is none of `known`. The advice is the nearest of them, or else all.
    pub fn unknown(id: &'static str, found: &str, known: &[&str]) -> Self {
        let advice = match nearest(found, known) {
            Some(name) if found == format!("\"{name}\"") => {
                Self::new("finding-without-quotes").with("name", name)
            }
            Some(name) => Self::new("finding-did-you-mean").with("name", name),
            None => Self::new("finding-use-one-of").with("names", known.join("`, `")),
        };
        Self {
            advice: Some(Box::new(advice)),
            ..Self::new(id).with("found", quoted(found))
        }
    }

    /// A parser, a solver or the system has a more exact cause than the catalogue's, in English alone.
    pub fn in_english(self, cause: impl Display) -> Self {
        Self {
            english_cause: Some(cause.to_string()),
            ..self
        }
    }

    /// As [`Self::in_english`], for a detail that follows the catalogue's cause.
    pub fn with_english_detail(self, detail: impl Display) -> Self {
        let cause = format!("{}: {detail}", self.cause(ENGLISH));
        self.in_english(cause)
    }

    pub fn with_english_fix(self, fix: String) -> Self {
        Self {
            english_fix: Some(fix),
            ..self
        }
    }

    pub fn is(&self, id: &str) -> bool {
        self.id == id
    }

    /// Whether its id begins so.
    pub fn is_among(&self, ids: &str) -> bool {
        self.id.starts_with(ids)
    }

    pub fn cause(&self, language: &str) -> String {
        self.say(language, self.id, self.english_cause.as_deref())
    }

    pub fn fix(&self, language: &str) -> String {
        self.say(
            language,
            &format!("{}.fix", self.id),
            self.english_fix.as_deref(),
        )
    }

    fn say(&self, language: &str, id: &str, english: Option<&str>) -> String {
        const LONGEST: usize = 300;
        let language = Language::of(language);
        if let (ENGLISH, Some(english)) = (language.code(), english) {
            return shortened(english, LONGEST);
        }
        let own = (self.arguments.iter()).map(|(name, value)| (*name, value.as_str().into()));
        let advice = (self.advice.iter()).map(|it| ("advice", it.cause(language.code()).into()));
        let said = language.say(id, own.chain(advice));
        // A list of the names that would do is the game's own, and is of use only whole.
        match self.advice.is_some() || self.is("finding-use-one-of") {
            true => printable(&said).into(),
            false => shortened(&said, LONGEST),
        }
    }
}

/// A designer's word, fit to stand in a message.
pub fn quoted(word: &str) -> String {
    format!("`{}`", shortened(word, 40))
}

fn shortened(words: &str, characters: usize) -> String {
    printable(&text::shortened(words, characters)).into()
}

/// The one of `known` that `word` may be a slip for.
pub fn nearest<'k>(word: &str, known: &[&'k str]) -> Option<&'k str> {
    let word = shortened(word.trim_matches('"'), 40).to_lowercase();
    let slips = |name: &str| strsim::damerau_levenshtein(&word, &name.to_lowercase());
    let name = known.iter().min_by_key(|name| slips(name))?;
    // A folder that both begin with is no likeness.
    let folder = name
        .split_inclusive('/')
        .next()
        .filter(|it| it.ends_with('/') && word.starts_with(it));
    let length = name.len() - folder.map_or(0, str::len);
    (slips(name) <= length.div_ceil(3)).then_some(name)
}
