//! A pack and all that it names, as one file or one link.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::pack::container::archive;
use crate::pack::container::link::{self, Cargo};
use crate::pack::editing::Document;
use crate::pack::finding::{Finding, Report};
use crate::pack::format::MAX_UNPACKED;
use crate::pack::ids::file_stem;
use crate::pack::level_pack::Pack;
use crate::pack::pictures::{Unfit, portable_picture};
use crate::pack::reading::{Reading, open_laid_out};
use crate::pack::syntax::{Source, code_in};

/// In characters. Up to here a link passes through most browsers, mail programs and forums.
pub const LINK_LENGTH: usize = 8000;
/// A longer one could not be given to a command.
pub const MAX_LINK_LENGTH: usize = 100_000;

pub struct Bundle {
    pub pack: Pack,
    source: Arc<Source>,
    /// Each with its name.
    pictures: Vec<(String, Vec<u8>)>,
    /// Why any picture that the pack names is not here.
    pub lacks: Vec<Finding>,
}

pub struct PackLink {
    pub address: String,
    /// The pictures that would have made it longer than [`LINK_LENGTH`].
    pub left_out: Vec<String>,
}

impl Bundle {
    pub fn read(path: &Path) -> Result<Self, Report> {
        Self::new(path, open_laid_out(path)?)
    }

    /// As it stands, saved or not.
    pub fn of(document: &Document) -> Result<Self, Report> {
        let (name, text) = (&document.head().id, document.text().as_bytes());
        Self::new(&document.path(), Source::decode(name, text)?)
    }

    fn new(path: &Path, source: Arc<Source>) -> Result<Self, Report> {
        let pack = Reading::of(source.clone()).into_pack()?;
        let (mut pictures, mut lacks, mut seen) = (Vec::new(), Vec::new(), Vec::new());
        // A zip must open again, and has its own directory to hold.
        let mut room = MAX_UNPACKED - source.text.len().min(MAX_UNPACKED / 2) - (1 << 20);
        for (_, own) in pack.pictures(path) {
            if seen.contains(&own.name) {
                continue;
            }
            seen.push(own.name.clone());
            match portable_picture(path, &own.name) {
                Ok(bytes) if bytes.len() <= room => {
                    room -= bytes.len();
                    pictures.push((own.name, bytes));
                }
                other => lacks.push(own.refusal(other.err().unwrap_or(Unfit::Surplus))),
            }
        }
        Ok(Self {
            pack,
            source,
            pictures,
            lacks,
        })
    }

    fn pictures(&self) -> impl Iterator<Item = (&str, &[u8])> {
        (self.pictures.iter()).map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// A name for its files, from its id, that every system takes.
    pub fn stem(&self) -> String {
        file_stem(&self.pack.id)
    }

    /// With the text as the designer wrote it, comments and all.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let name = format!("{}.ron", self.stem());

        let text = (name.as_str(), self.source.text.as_bytes());
        archive::write([text].into_iter().chain(self.pictures()))
    }

    /// To the page at `site`. With none, it opens only in the game and in commands. There is no link longer than
    /// [`MAX_LINK_LENGTH`].
    pub fn to_link(&self, site: Option<&str>) -> Option<PackLink> {
        // A shell would take a link that began with its `#` for a comment.
        let site = site.unwrap_or("via-libre");
        let (mut aboard, mut left_out) = (Vec::new(), Vec::new());
        for (name, bytes) in self.pictures() {
            aboard.push((name, bytes));
            // A larger one is not worth packing to see.
            if bytes.len() >= 1 << 20 || self.link_with(site, &aboard).len() > LINK_LENGTH {
                aboard.pop();
                left_out.push(name.into());
            }
        }
        let address = self.link_with(site, &aboard);
        (address.len() <= MAX_LINK_LENGTH).then_some(PackLink { address, left_out })
    }

    /// Its pack names no other pictures.
    fn link_with(&self, site: &str, pictures: &[(&str, &[u8])]) -> String {
        let mut pack = self.pack.clone();
        pack.rename_pictures(|name| pictures.iter().any(|it| it.0 == name).then(|| name.into()));
        let cargo = match pack.style.is_empty() {
            true => Cargo::Landscape(pictures.first().map(|it| it.1)),
            false => Cargo::Pictures(pictures),
        };
        link::write(site, &String::from_iter(code_in(&pack.to_ron())), cargo)
    }
}
