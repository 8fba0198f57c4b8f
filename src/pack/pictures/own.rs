//! How a pack's picture is named, and those that have been drawn.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::{picture_bytes, picture_path};
use super::painting::{Frame, Painting};
use super::unfit::Unfit;
use crate::pack::finding::Finding;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OwnPicture {
    pub pack_file: PathBuf,
    /// What the pack calls it.
    pub name: String,
    /// A landscape has none.
    pub frame: Option<Frame>,
}

impl OwnPicture {
    pub fn new(pack_file: &Path, name: &str, frame: Option<Frame>) -> Self {
        Self {
            pack_file: pack_file.into(),
            name: name.into(),
            frame,
        }
    }

    /// What to watch for a change to it, whether or not a file is there.
    pub fn path(&self) -> Option<PathBuf> {
        picture_path(&self.pack_file, &self.name)
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Unfit> {
        picture_bytes(&self.pack_file, &self.name)
    }

    /// That it cannot be shown, or not all of it.
    pub fn warning(&self, drawn: &Result<Painting, Unfit>) -> Option<Finding> {
        match drawn {
            Ok(painting) => painting.warning(&self.name),
            Err(unfit) => Some(self.refusal(*unfit)),
        }
    }

    pub fn refusal(&self, unfit: Unfit) -> Finding {
        let place = self.frame.map_or("landscape", |_| "part");
        Finding::warning(unfit.message(&self.name).with("place", place))
    }
}

/// The theme stands in for any that is not here.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Listed", into = "Listed")]
pub struct Pictures(pub HashMap<OwnPicture, Arc<Painting>>);

type Listed = Vec<(OwnPicture, Painting)>;

impl Pictures {
    pub fn get(&self, own: &OwnPicture) -> Option<&Painting> {
        self.0.get(own).map(Arc::as_ref)
    }
}

impl From<Listed> for Pictures {
    fn from(all: Listed) -> Self {
        Self(all.into_iter().map(|(own, it)| (own, it.into())).collect())
    }
}

impl From<Pictures> for Listed {
    fn from(pictures: Pictures) -> Self {
        let all = pictures.0.into_iter();
        Self::from_iter(all.map(|(own, it)| (own, Arc::unwrap_or_clone(it))))
    }
}
