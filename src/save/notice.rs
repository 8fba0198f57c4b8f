//! What can go wrong with a saved file.

use std::path::PathBuf;

/// What the player should be told. Play goes on after each of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    /// `restored` is false when there was no good copy to go on from.
    #[error("a damaged file is set aside as {set_aside}: {cause}")]
    Damaged {
        set_aside: PathBuf,
        restored: bool,
        cause: String,
    },
    /// The rest of the file is in use, and the file is not set aside.
    #[error("part of {file} is ignored: {cause}")]
    Ignored { file: PathBuf, cause: String },
    #[error("{file} is from a newer version of the game, and is left as it is")]
    Newer { file: PathBuf },
    #[error("{file} cannot be read, and is left as it is: {cause}")]
    Unreadable { file: PathBuf, cause: String },
    #[error("{file} is not saved: {cause}")]
    NotSaved { file: PathBuf, cause: String },
}
