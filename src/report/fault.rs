//! Why a report is refused.

use super::limits::{MAX_BYTES, MAX_LEVELS, MAX_MOVES_BYTES, MAX_TRIES};
use crate::language::Language;
use crate::text::{printable, shortened};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Unreadable(String),
    NoReport,
    CutShort,
    Damaged,
    Newer,
    TooLarge,
    TooManyLevels,
    /// These have a line.
    Undecoded(usize),
    Malformed(usize, String),
    /// These have a level's id.
    BadBoard(String),
    Tries(String),
    LongTry(String),
    Repeated(String),
}

impl Fault {
    pub fn say(&self, language: &str) -> String {
        let (id, number, text) = match self {
            Self::Unreadable(cause) => ("report-unreadable", 0, cause.as_str()),
            Self::NoReport => ("report-none", 0, ""),
            Self::CutShort => ("report-cut-short", 0, ""),
            Self::Damaged => ("report-damaged", 0, ""),
            Self::Newer => ("report-newer", 0, ""),
            Self::TooLarge => ("report-too-large", MAX_BYTES >> 20, ""),
            Self::TooManyLevels => ("report-too-many-levels", MAX_LEVELS, ""),
            Self::Undecoded(line) => ("report-undecoded", *line, ""),
            Self::Malformed(line, cause) => ("report-malformed", *line, cause.as_str()),
            Self::BadBoard(level) => ("report-bad-board", 0, level.as_str()),
            Self::Tries(level) => ("report-too-many-tries", MAX_TRIES, level.as_str()),
            Self::LongTry(level) => ("report-long-try", MAX_MOVES_BYTES, level.as_str()),
            Self::Repeated(level) => ("report-repeated-level", 0, level.as_str()),
        };
        let text = printable(&shortened(text, 120)).into_owned();
        Language::of(language).say(id, [("number", number.into()), ("text", text.into())])
    }
}
