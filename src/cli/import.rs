//! `via-libre import`.

use std::path::{Path, PathBuf};

use super::level_file::LevelFile;
use super::output::{self, Destination, Failure, STANDARD_INPUT, Status, say};
use crate::pack::{self, Ids, Level, MAX_LEVELS, Pack};

#[derive(clap::Args)]
pub struct Args {
    /// Text matrices and robot level files, a level each, and packs (.ron) to join; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The pack's id [default: the name of the output file, or one made from the levels]
    #[arg(long)]
    id: Option<String>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    args.destination.check()?;
    check_count(args.files.len(), "files")?;
    let id = args.id.or_else(|| stem(args.destination.file()?));
    if id.as_ref().is_some_and(|id| id.trim().is_empty()) {
        return Err(Failure::new(
            "the pack's id is empty; give --id a short name",
        ));
    }

    let parts = (args.files.iter()).filter_map(|file| read(file).map_err(Failure::report).ok());
    let parts = Vec::from_iter(parts);
    if parts.len() < args.files.len() {
        return Err(Failure::new("no pack was written"));
    }
    check_count(parts.iter().map(|part| part.levels.len()).sum(), "levels")?;
    let mut pack = heading(&args.files, &parts, args.destination.file());
    let mut ids = Ids::default();
    for (file, part) in args.files.iter().zip(parts) {
        let name = output::name_of(file);
        for mut level in part.levels {
            let id = ids.claim(&level.id);
            let label = match pack::is_pack_file(file) {
                true => format!("{name}: level {:?}", level.id),
                false => name.clone(),
            };
            if id != level.id && pack::is_pack_file(file) {
                say(format_args!(
                    "note: {label} becomes {id:?}, since its id is taken"
                ));
            }
            level.id = id;
            pack.levels.push(level);
            let report = pack.unplayable(pack.levels.len() - 1);
            for finding in report.iter().flat_map(pack::Report::findings) {
                say(format_args!("warning: {label}: {}", finding.cause));
            }
        }
    }
    // Progress is kept by the id, so two different packs must not get the same one.
    pack.id =
        id.unwrap_or_else(|| format!("imported-{:08x}", pack::stable_hash(&pack.to_ron()) >> 32));
    args.destination.write(&pack)?;
    Ok(Status::Done)
}

fn check_count(count: usize, things: &str) -> Result<(), Failure> {
    if count > MAX_LEVELS {
        return Err(Failure::new(format_args!(
            "there are more {things} than the limit of {MAX_LEVELS} levels a pack"
        )));
    }
    Ok(())
}

/// The first pack's fields, every pack's author, and no levels.
fn heading(files: &[PathBuf], parts: &[Pack], output: Option<&Path>) -> Pack {
    let Some((file, first)) = files.iter().zip(parts).find(|it| pack::is_pack_file(it.0)) else {
        return Pack::new("", Vec::new());
    };
    let mut authors: Vec<&str> = Vec::new();
    for author in parts.iter().filter_map(|part| part.author.as_deref()) {
        if !authors.contains(&author) {
            authors.push(author);
        }
    }
    let is_absent = |picture: &String| output.is_none_or(|it| !it.with_file_name(picture).exists());
    for picture in first.picture_names().into_iter().filter(is_absent) {
        let name = output::name_of(file);
        let what = match first.landscape.as_ref() == Some(&picture) {
            true => "the landscape",
            false => "a picture",
        };
        say(format_args!(
            "note: copy {picture:?}, {what} of {name}, beside the joined pack"
        ));
    }
    Pack {
        author: (!authors.is_empty()).then(|| authors.join(", ")),
        levels: Vec::new(),
        ..first.clone()
    }
}

/// The file's name less its ending, if that can be an id.
fn stem(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_string_lossy();
    (!stem.trim().is_empty() && stem != STANDARD_INPUT).then(|| stem.into())
}

fn read(path: &Path) -> Result<Pack, Failure> {
    if pack::is_pack_file(path) {
        return Ok(Pack::read(path)?);
    }
    let content = LevelFile::read(path).map_err(|cause| Failure::in_file(path, cause))?;
    let id = stem(path).unwrap_or_else(|| "level".into());
    Ok(Pack::new("", vec![Level::new(id, content)]))
}
