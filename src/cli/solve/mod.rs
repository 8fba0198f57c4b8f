//! `via-libre solve`.

mod explain;
mod json;
mod plain;
mod solved;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::level_file::LevelFile;
use super::output::{self, Failure, STANDARD_INPUT, Status, say};
use super::play;
use crate::explain::drawing;
use crate::pack::{self, Content, Level, Pack, RailwayLevel};
use crate::railway::matrix::{self, MatrixError};

use solved::Solved;

#[derive(clap::Args)]
pub struct Args {
    /// Packs (.ron) and text matrices; `-` is a matrix on standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
    /// Solve only the level with this id
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// Draw each railway board, with the cost of each column or order under it
    #[arg(long)]
    costs: bool,
    /// Say why each other line costs more, or where simple play goes wrong on a junction or a station
    #[arg(long)]
    explain: bool,
    /// Print a JSON object for each level, with its costs and a best solution
    #[arg(long)]
    json: bool,
    /// Give up on a sliding level after this many seconds
    #[arg(long, value_name = "N", default_value = "60", value_parser = output::seconds, allow_negative_numbers = true)]
    seconds: Duration,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let mut job = Job {
        args: &args,
        slide_solver: super::slide::solver(),
        worst: Status::Done,
        misses: Vec::new(),
    };
    for path in &args.files {
        let printed = match pack::is_pack_file(path) {
            true => job.solve_pack(path),
            false => job.solve_matrix(path),
        };
        if let Err(error) = printed {
            job.fail(error.into());
            break;
        }
    }
    // Of several files, one with the level is enough.
    if job.misses.len() == args.files.len() {
        job.worst = job
            .misses
            .into_iter()
            .map(Failure::report)
            .fold(job.worst, Status::max);
    }
    Ok(job.worst)
}

/// A bad input is reported, and the rest go on. Only a failure to print is an `Err`.
struct Job<'a> {
    args: &'a Args,
    slide_solver: pack::Solver,
    worst: Status,
    /// For each file that lacks the level that was asked for, what to say.
    misses: Vec<Failure>,
}

impl Job<'_> {
    fn solve_pack(&mut self, path: &Path) -> io::Result<()> {
        let mut pack = match Pack::read(path) {
            Ok(pack) => pack,
            Err(report) => {
                self.fail(report.into());
                return Ok(());
            }
        };
        if let Some(id) = &self.args.level {
            self.misses.extend(
                play::find(&pack, id)
                    .err()
                    .map(|cause| Failure::in_file(path, cause)),
            );
            pack.levels.retain(|level| level.id == *id);
        }
        // Each level is dropped once it is printed, and its board with it.
        (pack.levels.into_iter()).try_for_each(|level| self.solve_level(Some(&pack.id), &level))
    }

    fn solve_matrix(&mut self, path: &Path) -> io::Result<()> {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        if self.args.level.as_ref().is_some_and(|wanted| *wanted != id) {
            let cause = "a matrix is one level, and its id is the file's name less its ending";
            self.misses.push(Failure::in_file(path, cause));
            return Ok(());
        }
        let bytes = LevelFile::open(path, "the matrix").and_then(LevelFile::into_matrix);
        let printed = bytes.map_err(MatrixError::from).and_then(|bytes| {
            if self.args.costs || self.args.explain || self.args.json {
                let rows = matrix::read_board(bytes)?.rows;
                let level = RailwayLevel::parse(rows, 1, Default::default());
                let level = level.expect("the rows have just made a board");
                Ok(self.solve_level(None, &Level::new(&*id, Content::Railway(level))))
            } else {
                let answer = matrix::solve(bytes)?;
                let lines = plain::labelled(self.label(None, &id), &answer);
                Ok(self.print(&lines, solved::status(answer.is_solved())))
            }
        });
        printed.unwrap_or_else(|error| {
            self.fail(Failure::in_file(path, error));
            Ok(())
        })
    }

    fn solve_level(&mut self, pack: Option<&str>, level: &Level) -> io::Result<()> {
        let Level { id, content, .. } = level;
        let solved = Solved::new(content, &self.slide_solver, self.args.seconds);
        let mut lines = plain::labelled(self.label(pack, id), &solved);
        if self.args.json {
            if !solved.is_explained_by_json() {
                say(&lines);
            }
            let reasons = self.args.explain.then(|| explain::reasons(content));
            lines = json::line(pack, level, &solved, reasons.flatten())?;
        } else if let Content::Railway(level) = content {
            lines.extend(self.args.costs.then(|| drawing(level)));
            lines.extend(self.args.explain.then(|| explain::in_words(level)));
        }
        self.print(&lines, solved.status())
    }

    /// A matrix on its own needs no name.
    fn label<'i>(&self, pack: Option<&str>, id: &'i str) -> Option<&'i str> {
        (pack.is_some() || self.args.files.len() > 1).then_some(id)
    }

    fn print(&mut self, lines: &str, status: Status) -> io::Result<()> {
        self.worst = self.worst.max(status);
        io::stdout().write_all(lines.as_bytes())
    }

    fn fail(&mut self, failure: Failure) {
        self.worst = self.worst.max(failure.report());
    }
}
