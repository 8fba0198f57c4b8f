//! A report, and its form as a file: JSON that the player can read before sending it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::kinds::read_board;
use super::limits::{MAX_LEVELS, MAX_MOVES_BYTES, MAX_TRIES};
use super::play::Played;

/// Both forms of a report begin with this, and then the version.
pub const MARK: &str = "via-libre-report";
pub const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayReport {
    #[serde(rename = "via-libre-report")]
    version: u64,
    pub levels: Vec<Played>,
}

#[derive(Deserialize)]
struct Head {
    #[serde(rename = "via-libre-report")]
    version: u64,
}

impl PlayReport {
    pub fn new(levels: Vec<Played>) -> Self {
        let version = VERSION;
        Self { version, levels }
    }

    pub fn to_json(&self) -> String {
        let json = serde_json::to_string_pretty(self).expect("a report is plain data");
        // Reading undoes what a mail program does to quotes and spaces, which must not touch an id's own.
        let spelt = |letter: char| match letter.is_ascii()
            || letter.is_alphanumeric()
            || letter.len_utf16() > 1
        {
            true => letter.to_string(),
            false => format!("\\u{:04x}", u32::from(letter)),
        };
        String::from_iter(json.chars().map(spelt)) + "\n"
    }

    /// The report that a line of text begins with, and its length. `line_at` places a byte of it in the user's file.
    pub(super) fn parse(
        json: &str,
        line_at: impl Fn(usize) -> usize,
    ) -> Result<(Self, usize), Fault> {
        let malformed = |error: serde_json::Error| {
            if error.is_eof() {
                return Fault::CutShort;
            }
            let said = error.to_string();
            let cause = said.rsplit_once(" at line ").map_or(&*said, |it| it.0);
            Fault::Malformed(line_at(error.column().saturating_sub(1)), cause.into())
        };
        let reader = || serde_json::Deserializer::from_str(json);
        // A newer one may have fields that this version would refuse.
        let mut heads = reader().into_iter::<Head>();
        let head = heads.next().ok_or(Fault::CutShort)?.map_err(malformed)?;
        match head.version {
            VERSION => {}
            0 => return Err(Fault::Damaged),
            _ => return Err(Fault::Newer),
        }
        let report = Self::deserialize(&mut reader()).map_err(malformed)?;
        report.check().map(|()| (report, heads.byte_offset()))
    }

    fn check(&self) -> Result<(), Fault> {
        if self.levels.len() > MAX_LEVELS {
            return Err(Fault::TooManyLevels);
        }
        let mut seen = HashSet::new();
        for played in &self.levels {
            let level = || played.level.clone();
            let content = read_board(&played.board).ok_or_else(|| Fault::BadBoard(level()))?;
            if !(1..=MAX_TRIES).contains(&played.tries.len()) {
                return Err(Fault::Tries(level()));
            } else if (played.tries.iter()).any(|it| it.moves.len() > MAX_MOVES_BYTES) {
                return Err(Fault::LongTry(level()));
            } else if !seen.insert((&played.pack, &played.level, content.fingerprint())) {
                return Err(Fault::Repeated(level()));
            }
        }
        Ok(())
    }
}
