//! `via-libre import`.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::output::{self, Destination, Failure, STANDARD_INPUT, Status};
use crate::pack::{self, Content, Ids, Level, MAX_LEVELS, Pack, RailwayLevel, RobotLevel};
use crate::railway::matrix;
use crate::robot::{self, Grey};
use crate::text;

/// Far more than a robot level file holds, however it is spaced or encoded.
const FIELD_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    /// Text matrices and robot level files, a level each; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The pack's id [default: the name of the output file, or `imported`]
    #[arg(long)]
    id: Option<String>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    args.destination.check()?;
    if args.files.len() > MAX_LEVELS {
        return Err(Failure::new(format_args!(
            "there are more files than the limit of {MAX_LEVELS} levels a pack"
        )));
    }
    let id = args.id.or_else(|| stem(args.destination.file()?));
    let mut pack = Pack::new(id.unwrap_or_else(|| "imported".into()), Vec::new());
    if pack.id.trim().is_empty() {
        return Err(Failure::new(
            "the pack's id is empty; give --id a short name",
        ));
    }

    let mut ids = Ids::default();
    for file in &args.files {
        match read(file) {
            Ok(content) => {
                let id = ids.claim(stem(file).as_deref().unwrap_or("level"));
                pack.levels.push(Level::new(id, content));
            }
            Err(cause) => drop(Failure::in_file(file, cause).report()),
        }
    }
    if pack.levels.len() < args.files.len() {
        return Err(Failure::new("no pack was written"));
    }
    for (index, file) in args.files.iter().enumerate() {
        for finding in pack
            .unplayable(index)
            .iter()
            .flat_map(pack::Report::findings)
        {
            let name = output::name_of(file);
            output::say(format_args!("warning: {name}: {}", finding.cause));
        }
    }
    args.destination.write(&pack)?;
    Ok(Status::Done)
}

/// The file's name less its ending, if that can be an id.
fn stem(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_string_lossy();
    (!stem.trim().is_empty() && stem != STANDARD_INPUT).then(|| stem.into())
}

fn read(path: &Path) -> Result<Content, Box<dyn Error>> {
    if pack::is_pack_file(path) {
        return Err(
            "this is a pack already; import takes text matrices and robot level files".into(),
        );
    }
    let mut rest = output::open_input(path, "the level")?;
    let mut start = Vec::new();
    rest.by_ref()
        .take(FIELD_BYTES as u64)
        .read_to_end(&mut start)?;
    let whole = start.chain(rest);

    if robot::looks_like_field(&text::read(&start[..], 3 * FIELD_BYTES)?) {
        let (field, limit) = robot::read_judge_file(&text::read(whole, FIELD_BYTES)?)?;
        let bytes = limit
            .filter(|&bytes| bytes > 0)
            .ok_or("the level has no par; add a last line with its byte limit, such as 13")?;
        Ok(Content::Robot(RobotLevel {
            field,
            grey: Grey::Resets,
            bytes,
            solution: None,
        }))
    } else {
        let rows = matrix::read_board(whole)?.rows;
        Ok(Content::Railway(RailwayLevel::parse(
            rows,
            1,
            BTreeMap::new(),
        )?))
    }
}
