//! `via-libre` alone and `via-libre play`: the commands that open the game.

use std::path::PathBuf;

use super::output::{Failure, Status};
use crate::opening::Opening;
use crate::pack::Pack;
use crate::text::printable;

#[derive(clap::Args)]
pub struct Args {
    /// A pack; the game follows every save of it
    file: PathBuf,
    /// The id of the level to open, instead of the first
    #[arg(long, value_name = "ID")]
    level: Option<String>,
}

pub fn run(Args { file, level }: Args) -> Result<Status, Failure> {
    let pack = Pack::read(&file)?;
    let index = match level {
        None => 0,
        Some(id) => find(&pack, &id).map_err(|cause| Failure::in_file(&file, cause))?,
    };
    if let Some(report) = pack.unplayable(index) {
        return Err(Failure::Message(Status::Unsolved, report.to_string()));
    }
    let pack = Box::new(pack);
    open(Opening::Level { file, pack, index })
}

pub fn find(pack: &Pack, id: &str) -> Result<usize, String> {
    let ids = || pack.levels.iter().map(|level| level.id.as_str());
    ids().position(|other| other == id).ok_or_else(|| {
        let nearest = ids()
            .min_by_key(|other| strsim::levenshtein(other, id))
            .unwrap_or_default();
        let (id, nearest) = (printable(id), printable(nearest));
        format!("no level has the id \"{id}\"; the nearest is \"{nearest}\"")
    })
}

#[cfg(feature = "game")]
pub fn open(opening: Opening) -> Result<Status, Failure> {
    crate::game::run(opening).map_err(Failure::new)?;
    Ok(Status::Done)
}

#[cfg(not(feature = "game"))]
pub fn open(_: Opening) -> Result<Status, Failure> {
    Err(Failure::new(
        "this copy was built without the game; build it with the default features to play",
    ))
}
