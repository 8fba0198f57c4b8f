//! `via-libre edit`: opens the level editor.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::output::{Failure, Status};
use super::play::open;
use crate::opening::Opening;
use crate::pack::{self, Document};

#[derive(clap::Args)]
pub struct Args {
    /// A pack to edit, or to start if there is no such file; without it, choose among your own packs
    file: Option<PathBuf>,
}

pub fn run(Args { file }: Args) -> Result<Status, Failure> {
    let document = file.as_deref().map(read_or_start).transpose()?;
    open(Opening::Editor(document.map(Box::new)))
}

fn read_or_start(file: &Path) -> Result<Document, Failure> {
    if !pack::is_pack_file(file) {
        let cause = "a pack's name ends in .ron; `via-libre import` makes one from a text matrix";
        return Err(Failure::in_file(file, cause));
    }
    match file.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound && !pack::is_shared(file) => {
            Ok(Document::start(file, ""))
        }
        _ => Document::open(file)
            .map_err(|report| Failure::Message(Status::BadInput, report.to_string())),
    }
}
