//! A pack and all that it names, as one file or one link.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::pack::container::{archive, link};
use crate::pack::editing::Document;
use crate::pack::finding::{Finding, Report};
use crate::pack::ids::file_stem;
use crate::pack::landscape::portable_picture;
use crate::pack::level_pack::Pack;
use crate::pack::reading::{Reading, open_laid_out};
use crate::pack::syntax::{Source, code_in};

/// In characters. Up to here a link passes through most browsers, mail programs and forums.
pub const LINK_LENGTH: usize = 8000;
/// A longer one could not be given to a command.
pub const MAX_LINK_LENGTH: usize = 100_000;

pub struct Bundle {
    pub pack: Pack,
    source: Arc<Source>,
    picture: Option<Vec<u8>>,
    /// Why the picture that the pack names is not here.
    pub lack: Option<Finding>,
}

pub struct PackLink {
    pub address: String,
    /// The picture would have made it longer than [`LINK_LENGTH`].
    pub drops_picture: bool,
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
        let read = |name| portable_picture(path, name).map_err(|unfit| unfit.warning(name));
        let picture = pack.landscape.as_deref().map(read).transpose();
        let (picture, lack) = picture.map_or_else(|lack| (None, Some(lack)), |it| (it, None));
        Ok(Self {
            pack,
            source,
            picture,
            lack,
        })
    }

    /// A name for its files, from its id, that every system takes.
    pub fn stem(&self) -> String {
        file_stem(&self.pack.id)
    }

    /// With the text as the designer wrote it, comments and all.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let name = format!("{}.ron", self.stem());
        let picture = self.pack.landscape.as_deref().zip(self.picture.as_deref());
        let text = (name.as_str(), self.source.text.as_bytes());
        archive::write([text].into_iter().chain(picture))
    }

    /// To the page at `site`. With none, it opens only in the game and in commands. There is no link longer than
    /// [`MAX_LINK_LENGTH`].
    pub fn to_link(&self, site: Option<&str>) -> Option<PackLink> {
        // A shell would take a link that began with its `#` for a comment.
        let site = site.unwrap_or("via-libre");
        let link = |picture: Option<&[u8]>| {
            let mut pack = self.pack.clone();
            pack.landscape = picture.and(pack.landscape);
            link::write(site, &String::from_iter(code_in(&pack.to_ron())), picture)
        };
        // A larger one is not worth packing to see.
        let small = self.picture.as_deref().filter(|it| it.len() < 1 << 20);
        let whole = small.map(|picture| link(Some(picture)));
        let whole = whole.filter(|address| address.len() <= LINK_LENGTH);
        let drops_picture = self.picture.is_some() && whole.is_none();
        let address = whole.unwrap_or_else(|| link(None));
        (address.len() <= MAX_LINK_LENGTH).then_some(PackLink {
            address,
            drops_picture,
        })
    }
}
