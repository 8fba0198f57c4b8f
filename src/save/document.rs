//! What a saved file holds, and its form as versioned RON text.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use ron::error::SpannedResult;
use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{UNDECODED, shortened};

/// The contents of one of the player's files.
pub trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// The file's name, less `.ron`.
    const NAME: &str;
    /// The version of the layout that this program writes.
    const FORMAT: u64;

    /// Reads a file of an earlier layout.
    fn read_older(text: &str, _format: u64) -> SpannedResult<Self> {
        deserialize(text)
    }

    /// Reads a file, with the line and the cause of each slip that was passed over. An error means damage.
    fn read(text: &str) -> Result<(Self, Vec<String>), String> {
        Ok((parse(text)?, Vec::new()))
    }

    /// The text of the file with this value in it, if what a person wrote there can be kept.
    fn written_into(&self, _file: &str) -> Option<String> {
        None
    }

    /// Takes in what another copy of the game has written, keeping the changes made here since `before`.
    fn merge(&mut self, before: &Self, theirs: Self);

    /// Adds the change since `before` to `recent`, if it is small and frequent enough to be written by itself.
    fn added_to_recent(&self, _before: &Self, _recent: Self) -> Option<Self> {
        None
    }

    /// Makes the changes that [`Self::added_to_recent`] has gathered.
    fn apply_recent(&mut self, _recent: &Self) {}

    /// Whether the change since `before` is worth a second write, to the backup.
    fn deserves_backup(&self, before: &Self) -> bool {
        self != before
    }
}

/// The merge of a value that has no better or worse: theirs, unless it was changed here.
pub fn merge_choice<T: PartialEq>(ours: &mut T, before: &T, theirs: T) {
    if ours == before {
        *ours = theirs;
    }
}

/// A map that is refused if it has a key twice. Serde's own would keep the last without a word.
///
/// Clones share it until one is changed, so copying and comparing a save costs what was changed, however much it holds.
#[derive(Clone, Debug, Eq)]
pub struct UniqueKeys<T>(Arc<BTreeMap<String, T>>);

impl<T> Default for UniqueKeys<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: PartialEq> PartialEq for UniqueKeys<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl<T> Deref for UniqueKeys<T> {
    type Target = BTreeMap<String, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T: Clone> DerefMut for UniqueKeys<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        Arc::make_mut(&mut self.0)
    }
}

impl<T: Serialize> Serialize for UniqueKeys<T> {
    fn serialize<S: Serializer>(&self, map: S) -> Result<S::Ok, S::Error> {
        map.collect_map(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for UniqueKeys<T> {
    fn deserialize<D: Deserializer<'de>>(map: D) -> Result<Self, D::Error> {
        map.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
    type Value = UniqueKeys<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = BTreeMap::new();
        while let Some(key) = entries.next_key::<String>()? {
            if map.contains_key(&key) {
                let key = shortened(&key, 40);
                return Err(A::Error::custom(format_args!("repeated key {key:?}")));
            }
            map.insert(key, entries.next_value()?);
        }
        Ok(UniqueKeys(map.into()))
    }
}

/// The version of a file's layout. The default is `CURRENT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Format<const CURRENT: u64>(u64);

impl<const CURRENT: u64> Default for Format<CURRENT> {
    fn default() -> Self {
        Self(CURRENT)
    }
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub fn deserialize<T: DeserializeOwned>(text: &str) -> SpannedResult<T> {
    options().from_str(text)
}

pub fn to_text(value: &impl Document) -> Result<String, ron::Error> {
    // A level to a line.
    let layout = ron::ser::PrettyConfig::new().depth_limit(3);
    let text = options().to_string_pretty(value, layout)?;
    // Escaped, it cannot be taken for a byte that did not decode.
    Ok(text.replace(UNDECODED, "\\u{fffd}") + "\n")
}

/// The error names the line and the cause.
pub fn parse<T: Document>(text: &str) -> Result<T, String> {
    // A byte that did not decode becomes a bad escape: harmless in a comment, an error anywhere else.
    let text = with_plain_line_ends(text).replace(UNDECODED, &format!("\\{UNDECODED}"));
    let read = match format_of(&text) {
        Some(format) if format < T::FORMAT => T::read_older(&text, format),
        _ => deserialize(&text),
    };
    read.map_err(|error| {
        let line = error.span.end.line;
        match text.lines().nth(line.saturating_sub(1)) {
            Some(source) if source.contains(UNDECODED) => {
                format!("line {line}: a byte does not decode; save the file as UTF-8")
            }
            _ => format!("line {line}: {}", error.code),
        }
    })
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn is_newer<T: Document>(text: &str) -> bool {
    format_of(text) > Some(T::FORMAT)
}

/// Reads no further than `format`, since what follows may be in a form that this version cannot even skip.
fn format_of(text: &str) -> Option<u64> {
    let mut format = None;
    if let Ok(mut reader) = ron::Deserializer::from_str(&with_plain_line_ends(text)) {
        // Stopping early is an error to the reader, and any real one is for `parse` to report.
        let _ = reader.deserialize_any(FormatFinder(&mut format));
    }
    format
}

struct FormatFinder<'a>(&'a mut Option<u64>);

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Format,
    #[serde(other)]
    Other,
}

impl<'de> Visitor<'de> for FormatFinder<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a saved file")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key()? {
            if let Field::Format = field {
                *self.0 = Some(fields.next_value()?);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
