//! `via-libre draw`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::output::{self, Destination, Failure, Status, say};
use crate::draw::{Card, MAX_CARDS, Sheet};
use crate::pack::{self, Content, Level, Pack, Pictures, RailwayLevel};
use crate::railway::matrix::{self, MatrixError};
use crate::scene::stop_of;
use crate::text;

#[derive(clap::Args)]
pub struct Args {
    /// A pack (.ron, .zip or a link) or a text matrix; `-` is a matrix on standard input
    file: PathBuf,
    /// The id of the one level to draw, instead of a sheet of them all
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// Show how each level is won
    #[arg(long)]
    solution: bool,
    /// Draw every picture of the pack's `look`, its postcard and carriage too, instead of its levels
    #[arg(long, conflicts_with_all = ["level", "solution"])]
    look: bool,
    /// The picture to write; its name ends in .svg or .png, or in .gif for a level's solution in motion
    #[arg(short, long, value_name = "PICTURE")]
    output: PathBuf,
    /// Replace the picture if it exists
    #[arg(long)]
    force: bool,
    /// Give up on a sliding level's solution after this many seconds
    #[arg(long, value_name = "N", default_value = "60", value_parser = output::seconds, allow_negative_numbers = true)]
    seconds: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Png,
    Gif,
}

fn format_of(args: &Args) -> Result<Format, &'static str> {
    let ending = args.output.extension().unwrap_or_default();
    match ending.to_ascii_lowercase().to_str() {
        Some("svg") => Ok(Format::Svg),
        Some("png") => Ok(Format::Png),
        Some("gif") if args.solution => Ok(Format::Gif),
        Some("gif") if !args.look => Err("a GIF shows a level being solved; add --solution"),
        _ => Err("a picture's name must end in .svg or .png, or with --solution in .gif"),
    }
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let format = format_of(&args).map_err(|cause| Failure::in_file(&args.output, cause))?;
    let destination = Destination::new(&args.output, args.force);
    destination.check()?;

    let pack = read(&args.file)?;
    let country = pack.country(&args.file, &pack.levels[0].content);
    let ((sheet, status), shown) = match args.look {
        true => {
            let sheet = Sheet::contact(&title_of(&pack), Card::sampler(&country));
            ((sheet, Status::Done), country.all_pictures())
        }
        false => (sheet(&args, &pack, format)?, country.pictures()),
    };
    let (pictures, warnings) = Pictures::read(&shown);
    warnings.into_iter().for_each(say);
    for unknown in pack.style.unknown_drawings(&args.file) {
        say(format_args!("warning: {}", unknown.finding.cause));
    }
    let sheet = sheet.with_pictures(pictures);
    let in_picture = |error| Failure::in_file(&args.output, error);
    let picture = match format {
        Format::Svg => sheet.to_svg().map(String::into_bytes),
        Format::Png => sheet.to_png(),
        Format::Gif => sheet.into_gif(),
    };
    let picture = picture.map_err(in_picture)?;
    destination.check()?;
    crate::files::write(&args.output, picture).map_err(in_picture)?;
    Ok(status)
}

/// A matrix becomes a pack of one level, named after the file.
fn read(path: &Path) -> Result<Pack, Failure> {
    if pack::is_pack_file(path) {
        return Ok(Pack::read(path)?);
    }
    let bytes = output::open_input(path, "the matrix").map_err(MatrixError::from);
    let matrix = bytes.and_then(matrix::read_board);
    let rows = matrix.map_err(|error| Failure::in_file(path, error))?.rows;
    let level = RailwayLevel::parse(rows, 1, Default::default());
    let content = Content::Railway(level.map_err(|error| Failure::in_file(path, error))?);
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Pack::new(id.clone(), vec![Level::new(id, content)]))
}

fn sheet(args: &Args, pack: &Pack, format: Format) -> Result<(Sheet, Status), Failure> {
    let solver = super::solver();
    let solve = |puzzle: &_| solver.shortest(puzzle, Some(args.seconds));
    let mut status = Status::Done;
    let mut card = |index: usize| {
        let level = &pack.levels[index];
        let card = Card::new(
            level,
            pack.country(&args.file, &level.content),
            args.solution.then_some(&solve),
        );
        if !card.is_solved() {
            let id = text::printable(&level.id);
            say(format_args!("{id}: not solved; the picture says why"));
            status = Status::Unsolved;
        }
        card.at_stop(stop_of(&pack.levels, index))
    };
    let in_pack = |cause| Failure::in_file(&args.file, cause);
    let single = match format {
        Format::Gif => Sheet::small,
        _ => Sheet::single,
    };
    let sheet = match (&args.level, pack.levels.as_slice()) {
        (Some(id), _) => single(card(super::play::find(pack, id).map_err(in_pack)?)),
        (None, [_]) => single(card(0)),
        (None, [first, ..]) if format == Format::Gif => {
            let id = text::printable(&first.id);
            return Err(in_pack(format!(
                "a GIF shows one level; choose it, as with --level {id}"
            )));
        }
        (None, levels) if levels.len() > MAX_CARDS => {
            return Err(in_pack(format!(
                "it has {} levels, and a sheet holds at most {MAX_CARDS}; choose one with --level",
                levels.len()
            )));
        }
        (None, levels) => Sheet::contact(&title_of(pack), (0..levels.len()).map(card).collect()),
    };
    Ok((sheet, status))
}

fn title_of(pack: &Pack) -> String {
    let name = pack.name.as_ref().map_or(&*pack.id, |name| name.get("en"));
    let by = pack.author.as_ref().map(|author| format!(", by {author}"));
    format!("{name}{}", by.unwrap_or_default())
}
