//! The fields and programs that the robot's commands read.

use std::io;
use std::path::{Path, PathBuf};

use crate::cli::output::{Failure, open_input};
use crate::pack::{Content, Pack, is_pack_file};
use crate::robot::{self, Field, Grey, Program, ProgramError, ProgramFault};
use crate::text;

/// Room for any field, and for the longest program at four bytes a character.
const MAX_FILE_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct LevelArgs {
    /// A judge's level file, a pack (.ron), or - for standard input
    pub level_file: PathBuf,
    /// The level of a pack that has several robot levels
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// What a grey pad does [default: resets, or what a pack's level says]
    #[arg(long, ignore_case = true)]
    grey: Option<GreyRule>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GreyRule {
    /// It ends the run
    Fails,
    /// It releases every pressed pad
    Resets,
}

pub struct Level {
    pub field: Field,
    pub grey: Grey,
    pub par: Option<u32>,
}

impl LevelArgs {
    pub fn read(&self) -> Result<Level, Failure> {
        let path = &self.level_file;
        let mut level = if is_pack_file(path) {
            self.read_from_pack()?
        } else if self.level.is_some() {
            return Err(Failure::in_file(path, "--level needs a pack, a .ron file"));
        } else {
            let text =
                read_text(path, "the field").map_err(|error| Failure::in_file(path, error))?;
            let (field, par) =
                robot::read_judge_file(&text).map_err(|error| Failure::in_file(path, error))?;
            let grey = Grey::Resets;
            Level { field, grey, par }
        };
        level.grey = self.grey.map_or(level.grey, |rule| match rule {
            GreyRule::Fails => Grey::Fails,
            GreyRule::Resets => Grey::Resets,
        });
        Ok(level)
    }

    fn read_from_pack(&self) -> Result<Level, Failure> {
        let pack = Pack::read(&self.level_file)?;
        let wanted = |id: &String| self.level.as_ref().is_none_or(|wanted| wanted == id);
        let mut robots = pack.levels.iter().filter_map(|level| match &level.content {
            Content::Robot(robot) if wanted(&level.id) => Some((&level.id, robot)),
            _ => None,
        });
        let cause = match (robots.next(), robots.next(), &self.level) {
            (Some((_, robot)), None, _) => {
                return Ok(Level {
                    field: robot.field.clone(),
                    grey: robot.grey,
                    par: Some(robot.bytes),
                });
            }
            (Some((id, _)), ..) => {
                format!("it has several robot levels; choose one, as in --level {id:?}")
            }
            (None, _, Some(id)) => format!("it has no robot level {id:?}"),
            (None, _, None) => "it has no robot level".into(),
        };
        Err(Failure::in_file(&self.level_file, cause))
    }
}

fn read_text(path: &Path, what: &str) -> io::Result<String> {
    text::read(open_input(path, what)?, MAX_FILE_BYTES)
}

pub fn read_program(path: &Path) -> Result<Program, Failure> {
    let source = read_text(path, "the program").map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => Failure::in_file(path, ProgramFault::TooLong),
        _ => Failure::in_file(path, error),
    })?;
    Program::parse(&source).map_err(|error| match error.fault {
        ProgramFault::Empty => Failure::in_file(path, error.fault),
        _ => Failure::in_file(path, format_args!("{error}\n{}", excerpt(&source, &error))),
    })
}

/// The faulty line, cut around the fault, over a caret.
fn excerpt(source: &str, error: &ProgramError) -> String {
    const CONTEXT: usize = 36;
    let is_inside = |c: &char| !matches!(c, '\n' | '\r');
    let (before, after) = source.split_at(error.span.start);
    let before: Vec<char> = before
        .chars()
        .rev()
        .take_while(is_inside)
        .take(CONTEXT)
        .collect();
    let before: String = before.into_iter().rev().collect();
    let after: String = after.chars().take_while(is_inside).take(CONTEXT).collect();
    let [before, after] = [before, after].map(|part| part.replace('\t', " "));
    let before = text::printable(&before);
    let indent = before.chars().count();
    format!("  {before}{after}\n  {:indent$}^", "")
}
