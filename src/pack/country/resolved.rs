//! A pack's own look and music, with whatever it leaves out from its theme.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::parts::{Part, Takes};
use super::style::{Item, Style, is_file_name};
use super::themes::style_of;
use crate::pack::format::THEMES;
use crate::pack::pictures::OwnPicture;
use crate::pack::syntax::Spot;
use crate::sounds::Arrangement;

const COMPLETE: &str = "every theme has every colour and word";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Country {
    theme: String,
    own: Style,
    landscape: Option<String>,
    /// The pack's, from which its pictures are found.
    file: PathBuf,
}

/// One of a part's pictures.
pub struct Drawing {
    /// One of the game's. It stands in for `own` if that cannot be shown.
    pub name: String,
    pub own: Option<OwnPicture>,
    pub paint: Option<u32>,
}

impl Default for Country {
    fn default() -> Self {
        Self::of_theme(THEMES[0])
    }
}

impl Country {
    /// `theme` is one of [`THEMES`].
    pub fn of_theme(theme: &str) -> Self {
        Self::new(theme, Style::default(), None, Path::new(""))
    }

    pub(in crate::pack) fn new(
        theme: &str,
        own: Style,
        landscape: Option<String>,
        file: &Path,
    ) -> Self {
        Self {
            theme: theme.into(),
            own,
            landscape,
            file: file.into(),
        }
    }

    fn themes_items(&self, part: Part) -> &[Item] {
        style_of(&self.theme).get(part).map_or(&[], Vec::as_slice)
    }

    pub fn items(&self, part: Part) -> &[Item] {
        (self.own.get(part)).map_or_else(|| self.themes_items(part), Vec::as_slice)
    }

    /// As it would be if the part were this alone.
    pub fn with_only(&self, part: Part, item: &Item) -> Self {
        let mut country = self.clone();
        country.own.set(part, Some(vec![item.clone()]));
        country
    }

    pub fn count(&self, part: Part) -> usize {
        self.items(part).len()
    }

    /// `index` goes round the part's list.
    pub fn drawing(&self, part: Part, index: usize) -> Drawing {
        let Takes::Picture { frame, usual, .. } = part.takes() else {
            unreachable!("{part:?} is no picture");
        };
        let [(name, paint), (stand_in, _)] =
            [self.items(part), self.themes_items(part)].map(|items| {
                match items.get(index % items.len().max(1)) {
                    Some(Item::Picture(name, paint)) => (name.as_str(), *paint),
                    _ => (usual, None),
                }
            });
        let own = is_file_name(name).then(|| OwnPicture::new(&self.file, name, Some(frame)));
        let name = if part.has_drawing(name) {
            name
        } else {
            stand_in
        };
        Drawing {
            name: name.into(),
            own,
            paint,
        }
    }

    pub fn colours(&self, part: Part) -> impl Iterator<Item = u32> {
        self.items(part).iter().filter_map(|item| match item {
            Item::Colour(colour) => Some(*colour),
            _ => None,
        })
    }

    pub fn colour(&self, part: Part) -> u32 {
        self.colours(part).next().expect(COMPLETE)
    }

    /// As the type that has the part's words. `index` goes round its list.
    pub fn word<T: DeserializeOwned>(&self, part: Part, index: usize) -> T {
        let value = match self.items(part).get(index % self.count(part).max(1)) {
            Some(Item::Word(word)) => ron::from_str(word).ok(),
            _ => None,
        };
        value.expect(COMPLETE)
    }

    pub fn music(&self) -> Arrangement {
        Arrangement {
            rhythm: self.word(Part::Rhythm, 0),
            tempo: self.word(Part::Tempo, 0),
            key: self.word(Part::Key, 0),
            lead: self.word(Part::Lead, 0),
            backing: self.word(Part::Backing, 0),
        }
    }

    pub fn landscape(&self) -> Option<OwnPicture> {
        let name = self.landscape.as_ref()?;
        Some(OwnPicture::new(&self.file, name, None))
    }

    /// All the pack's own, each with the place that names it. The landscape is the last.
    pub(in crate::pack) fn named_pictures(&self) -> Vec<(Spot, OwnPicture)> {
        let own = self.own.pictures().filter_map(|(part, index, _)| {
            let spot = Spot::Within(part.section(), part.name(), index);
            Some((spot, self.drawing(part, index).own?))
        });
        let landscape = self.landscape().map(|it| (Spot::Value("landscape"), it));
        own.chain(landscape).collect()
    }

    pub fn all_pictures(&self) -> Vec<OwnPicture> {
        Vec::from_iter(self.named_pictures().into_iter().map(|(_, own)| own))
    }

    /// The pack's own, but for the postcard and the carriage, which no level shows.
    pub fn pictures(&self) -> Vec<OwnPicture> {
        let keepsakes = [Part::Postcard, Part::Carriage].map(|part| self.drawing(part, 0).own);
        let all = self.all_pictures().into_iter();
        Vec::from_iter(all.filter(|own| !keepsakes.iter().flatten().any(|it| it == own)))
    }
}
