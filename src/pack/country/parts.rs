//! The table of the fields of `look` and `music`. Reading, writing, merging and completion all follow it.

use std::ops::RangeInclusive;

use include_dir::Dir;
use serde::{Deserialize, Serialize};

use crate::assets::ASSETS;
use crate::pack::pictures::Frame;

pub const SECTIONS: [&str; 2] = ["look", "music"];
pub const TEMPOS: RangeInclusive<u16> = 60..=140;
/// In one list.
pub const MAX_ITEMS: usize = 12;

/// In the order in which they are written, which is also that in which their pictures get room in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    Ground,
    Kerb,
    Corner,
    Cars,
    Vans,
    Buses,
    Trucks,
    Tall,
    Big,
    Wagons,
    Rocks,
    Station,
    House,
    Roof,
    Soil,
    Patches,
    Props,
    Landmarks,
    Weather,
    Air,
    AirColour,
    Birds,
    Postcard,
    Carriage,
    Rhythm,
    Tempo,
    Key,
    Lead,
    Backing,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Weather {
    Clear,
    Mist,
    Rain,
    Snow,
}

/// What drifts over the land, unless it rains or snows.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Air {
    Leaves,
    Butterflies,
    Dust,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    One,
    Several,
    /// A list that may be empty.
    Any,
}

#[derive(Clone, Copy)]
pub enum Takes {
    Picture {
        frame: Frame,
        /// The game's drawing for a theme that names none. It has the frame's shape, as do all that `names` match.
        usual: &'static str,
        /// A `*` stands for anything.
        names: &'static [&'static str],
    },
    Colour,
    Word(&'static [&'static str]),
    Tempo,
}

const PAINTED: bool = true;
const PLAIN: bool = false;

const fn picture(
    [width, height]: [u32; 2],
    is_painted: bool,
    usual: &'static str,
    names: &'static [&'static str],
) -> Takes {
    let frame = Frame {
        width,
        height,
        is_painted,
    };
    Takes::Picture {
        frame,
        usual,
        names,
    }
}

use Count::{Any, One, Several};
use Takes::{Colour, Word};

const LONG: &[&str] = &["vehicles/bus", "vehicles/truck", "places/*/bus"];

#[rustfmt::skip]
const TABLE: [(Part, &str, Count, Takes); 29] = [
    (Part::Ground,    "ground",     One,     picture([256, 256],   PLAIN,   "places/yard/ground", &["places/*/ground"])),
    (Part::Kerb,      "kerb",       One,     picture([300, 90],    PLAIN,   "places/yard/edge",   &["places/*/edge"])),
    (Part::Corner,    "corner",     One,     picture([96, 96],     PLAIN,   "places/yard/corner", &["places/*/corner"])),
    (Part::Cars,      "cars",       Several, picture([256, 256],   PAINTED, "vehicles/car-1",     &["vehicles/car-*", "places/*/car"])),
    (Part::Vans,      "vans",       Several, picture([512, 256],   PAINTED, "vehicles/van-1",     &["vehicles/van-*"])),
    (Part::Buses,     "buses",      Several, picture([768, 256],   PAINTED, "vehicles/bus",       LONG)),
    (Part::Trucks,    "trucks",     Several, picture([768, 256],   PAINTED, "vehicles/truck",     LONG)),
    (Part::Tall,      "tall",       Several, picture([256, 768],   PAINTED, "vehicles/tall-3",    &["vehicles/tall-3"])),
    (Part::Big,       "big",        Several, picture([600, 600],   PAINTED, "vehicles/block-3",   &["vehicles/block-3"])),
    (Part::Wagons,    "wagons",     Several, picture([256, 768],   PAINTED, "vehicles/wagon",     &["vehicles/wagon"])),
    (Part::Rocks,     "rocks",      Several, picture([256, 256],   PLAIN,   "vehicles/rock-1",    &["vehicles/rock-*"])),
    (Part::Station,   "station",    One,     picture([600, 300],   PAINTED, "track/station",      &["track/station"])),
    (Part::House,     "house",      One,     picture([256, 256],   PAINTED, "scenery/house",      &["scenery/*"])),
    (Part::Roof,      "roof",       One,     Colour),
    (Part::Soil,      "soil",       One,     Colour),
    (Part::Patches,   "patches",    Any,     Colour),
    (Part::Props,     "props",      Any,     picture([256, 256],   PAINTED, "scenery/tree",       &["scenery/*"])),
    (Part::Landmarks, "landmarks",  Any,     picture([768, 768],   PLAIN,   "landmarks/fields",   &["landmarks/*"])),
    (Part::Weather,   "weather",    Several, Word(&["Clear", "Mist", "Rain", "Snow"])),
    (Part::Air,       "air",        One,     Word(&["Leaves", "Butterflies", "Dust"])),
    (Part::AirColour, "air_colour", One,     Colour),
    (Part::Birds,     "birds",      One,     Colour),
    (Part::Postcard,  "postcard",   One,     picture([1800, 1200], PLAIN,   "postcards/blank",    &["postcards/*"])),
    (Part::Carriage,  "carriage",   One,     picture([780, 600],   PLAIN,   "side/carriage",      &["side/carriage*"])),
    (Part::Rhythm,    "rhythm",     One,     Word(&["Picked", "Shuffle", "Waltz", "Cumbia", "Huayno", "Milonga"])),
    (Part::Tempo,     "tempo",      One,     Takes::Tempo),
    (Part::Key,       "key",        One,     Word(&["Major", "Minor"])),
    (Part::Lead,      "lead",       One,     Word(&["Marimba", "Guitar", "Banjo", "Bell", "Reed", "PanFlute"])),
    (Part::Backing,   "backing",    One,     Word(&["Marimba", "Guitar", "Banjo", "Bell"])),
];

impl Part {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// None unless it is one of [`SECTIONS`].
    pub fn of_section(section: &str) -> impl Iterator<Item = Self> {
        Self::all().filter(move |part| part.section() == section)
    }

    pub fn section(self) -> &'static str {
        SECTIONS[usize::from(self >= Self::Rhythm)]
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(super) fn count(self) -> Count {
        TABLE[self as usize].2
    }

    pub(super) fn takes(self) -> Takes {
        TABLE[self as usize].3
    }

    pub fn is_list(self) -> bool {
        self.count() != One
    }

    pub fn may_be_empty(self) -> bool {
        self.count() == Any
    }

    pub fn is_colour(self) -> bool {
        matches!(self.takes(), Colour)
    }

    /// The place that its pictures cover, if it takes any.
    pub fn frame(self) -> Option<Frame> {
        match self.takes() {
            Takes::Picture { frame, .. } => Some(frame),
            _ => None,
        }
    }

    /// The bare words that it may be.
    pub fn words(self) -> &'static [&'static str] {
        match self.takes() {
            Word(words) => words,
            _ => &[],
        }
    }

    /// The game's own drawings that it may name.
    pub fn drawings(self) -> Vec<&'static str> {
        let mut names = ASSETS.get_dir("art").map(drawings_in).unwrap_or_default();
        names.retain(|name| self.matches(name));
        names
    }

    pub(super) fn has_drawing(self, name: &str) -> bool {
        // A path would be found with its slashes doubled, too.
        let file = format!("art/{name}.svg");
        let found = ASSETS.get_file(&file).and_then(|it| it.path().to_str());
        self.matches(name) && found == Some(&file)
    }

    fn matches(self, name: &str) -> bool {
        let Takes::Picture { names, .. } = self.takes() else {
            return false;
        };
        names.iter().any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => name.starts_with(start) && name.ends_with(end),
            None => name == *pattern,
        })
    }
}

fn drawings_in(folder: &'static Dir) -> Vec<&'static str> {
    let paths = folder.files().filter_map(|file| file.path().to_str());
    let names = paths.filter_map(|path| path.strip_prefix("art/")?.strip_suffix(".svg"));
    names.chain(folder.dirs().flat_map(drawings_in)).collect()
}
