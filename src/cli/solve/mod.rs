//! `via-libre solve`.

mod json;
mod plain;
mod solved;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::output::{Failure, Status, say};
use crate::pack::{self, Content, Pack, RailwayLevel};
use crate::railway::matrix::{self, MatrixError};
use crate::save::Home;
use crate::slide;
use solved::Solved;

const STANDARD_INPUT: &str = "-";

#[derive(clap::Args)]
pub struct Args {
    /// Packs (.ron) and text matrices; `-` is a matrix on standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
    /// Draw each railway board, with each column's cost under it
    #[arg(long)]
    costs: bool,
    /// Print a JSON object for each level, with its costs and a best solution
    #[arg(long)]
    json: bool,
    /// Give up on a sliding level after this many seconds
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let mut job = Job {
        args: &args,
        slide_solver: slide::Solver::new(Some(Home::locate().cache())),
        worst: Status::Done,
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
    Ok(job.worst)
}

/// A bad input is reported, and the rest go on. Only a failure to print is an `Err`.
struct Job<'a> {
    args: &'a Args,
    slide_solver: slide::Solver,
    worst: Status,
}

impl Job<'_> {
    fn solve_pack(&mut self, path: &Path) -> io::Result<()> {
        match Pack::read(path) {
            Ok(pack) => (pack.levels.iter())
                .try_for_each(|level| self.solve_level(Some(&pack.id), &level.id, &level.content)),
            Err(report) => {
                self.fail(Failure::Message(Status::BadInput, report.to_string()));
                Ok(())
            }
        }
    }

    fn solve_matrix(&mut self, path: &Path) -> io::Result<()> {
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        let printed = open(path).and_then(|bytes| {
            if self.args.costs || self.args.json {
                let rows = matrix::read_board(bytes)?.rows;
                let level = RailwayLevel::parse(rows, 1, Default::default());
                let level = level.expect("the rows have just made a board");
                Ok(self.solve_level(None, &id, &Content::Railway(level)))
            } else {
                let answer = matrix::solve(bytes)?;
                let lines = plain::labelled(self.label(None, &id), &answer);
                Ok(self.print(&lines, solved::status(answer.is_solved())))
            }
        });
        printed.unwrap_or_else(|error| {
            let is_piped = path == STANDARD_INPUT;
            let name = if is_piped {
                Path::new("standard input")
            } else {
                path
            };
            self.fail(Failure::in_file(name, error));
            Ok(())
        })
    }

    fn solve_level(&mut self, pack: Option<&str>, id: &str, content: &Content) -> io::Result<()> {
        let slide_time = Duration::from_secs(self.args.seconds.into());
        let solved = Solved::new(content, &self.slide_solver, slide_time);
        let mut lines = plain::labelled(self.label(pack, id), &solved);
        if self.args.json {
            if !solved.is_explained_by_json() {
                say(&lines);
            }
            lines = json::line(pack, id, &solved)?;
        } else if let (true, Solved::Railway(level, _)) = (self.args.costs, &solved) {
            lines += &plain::drawing(level);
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

fn open(path: &Path) -> Result<Box<dyn Read>, MatrixError> {
    if path != STANDARD_INPUT {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) {
            "Ctrl+Z and Enter"
        } else {
            "Ctrl+D"
        };
        say(format_args!("Type the matrix, then press {end}."));
    }
    Ok(Box::new(io::stdin()))
}
