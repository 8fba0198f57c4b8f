//! The player's choices. People edit this file, so a field may be missing and a number out of range.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize};

use super::document::{self, Document, Format, UniqueKeys, merge_choice};
use super::settings_text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub format: Format<1>,
    /// `None` follows the system.
    pub language: Option<String>,
    #[serde(deserialize_with = "volume")]
    pub effects_volume: u8,
    #[serde(deserialize_with = "volume")]
    pub music_volume: u8,
    pub reduced_motion: bool,
    #[serde(deserialize_with = "interface_percent")]
    pub interface_percent: u16,
    #[serde(deserialize_with = "window_size")]
    pub window_size: (u32, u32),
    pub full_screen: bool,
    /// From a command's name to a key's name, for the rebound ones only.
    #[serde(deserialize_with = "keys")]
    pub keys: BTreeMap<String, String>,
    #[serde(deserialize_with = "difficulty")]
    pub endless_difficulty: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Format::default(),
            language: None,
            effects_volume: 7,
            music_volume: 4,
            reduced_motion: false,
            interface_percent: 100,
            window_size: (1280, 720),
            full_screen: false,
            keys: BTreeMap::new(),
            endless_difficulty: 3,
        }
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    const FORMAT: u64 = 1;

    fn read(text: &str) -> Result<(Self, Vec<String>), String> {
        settings_text::read(text).map_or_else(|| Ok((document::parse(text)?, Vec::new())), Ok)
    }

    fn written_into(&self, file: &str) -> Option<String> {
        settings_text::rewrite(file, self)
    }

    fn merge(&mut self, before: &Self, theirs: Self) {
        // The pattern has no `..`, so a new field cannot be forgotten here.
        macro_rules! merge_each {
            ($($field:ident),*) => {
                let Self { $($field),* } = theirs;
                $(merge_choice(&mut self.$field, &before.$field, $field);)*
            };
        }
        merge_each!(
            format,
            language,
            effects_volume,
            music_volume,
            reduced_motion,
            interface_percent,
            window_size,
            full_screen,
            keys,
            endless_difficulty
        );
    }
}

/// The nearest whole number in the range.
fn within(number: f64, least: u32, most: u32) -> u32 {
    (number.round() as u32).clamp(least, most)
}

fn volume<'de, D: Deserializer<'de>>(field: D) -> Result<u8, D::Error> {
    Ok(within(f64::deserialize(field)?, 0, 10) as u8)
}

fn difficulty<'de, D: Deserializer<'de>>(field: D) -> Result<u8, D::Error> {
    Ok(within(f64::deserialize(field)?, 1, 10) as u8)
}

fn interface_percent<'de, D: Deserializer<'de>>(field: D) -> Result<u16, D::Error> {
    Ok(within(f64::deserialize(field)?, 50, 200) as u16)
}

fn keys<'de, D: Deserializer<'de>>(field: D) -> Result<BTreeMap<String, String>, D::Error> {
    Ok(UniqueKeys::<String>::deserialize(field)?.deref().clone())
}

fn window_size<'de, D: Deserializer<'de>>(field: D) -> Result<(u32, u32), D::Error> {
    let (width, height) = Deserialize::deserialize(field)?;
    Ok((within(width, 360, 7680), within(height, 600, 4320)))
}
