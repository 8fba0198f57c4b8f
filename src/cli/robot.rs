//! `via-libre robot`: trace, run and shorten H programs.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::output::{Failure, Status, progress, say};
use crate::pack::{Content, Pack, is_pack_file};
use crate::robot::{
    self, Coverage, Field, Findings, Grey, Halt, Interpreter, Program, ProgramError, ProgramFault,
    SKIM_PATIENCE,
};
use crate::text;

/// Room for any field, and for the longest program at four bytes a character.
const MAX_FILE_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a program's first commands
    Trace {
        /// An H program, or - for standard input
        program_file: PathBuf,
        /// How many commands to print
        #[arg(long, value_name = "N", default_value_t = 1000)]
        limit: u64,
    },
    /// Run a program on a field, and say whether it presses every white pad
    Run {
        #[command(flatten)]
        level: LevelArgs,
        /// An H program, or - for standard input
        program_file: PathBuf,
    },
    /// Search for a field's shortest program
    Golf {
        #[command(flatten)]
        level: LevelArgs,
        /// How long to search
        #[arg(long, value_name = "N", default_value = "30", value_parser = parse_seconds)]
        seconds: Duration,
    },
}

#[derive(clap::Args)]
struct LevelArgs {
    /// A judge's level file, a pack (.ron), or - for standard input
    level_file: PathBuf,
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

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    (seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .ok_or("give a number of seconds, 0 or more")
}

pub fn run(args: Args) -> Result<Status, Failure> {
    match args.command {
        Command::Trace {
            program_file,
            limit,
        } => trace(read_program(&program_file)?, limit),
        Command::Run {
            level,
            program_file,
        } => {
            if is_standard_input(&level.level_file) && is_standard_input(&program_file) {
                return Err(Failure::new("only one file can come from standard input"));
            }
            judge(&level.read()?, &read_program(&program_file)?)
        }
        Command::Golf { level, seconds } => golf(&level.read()?, seconds),
    }
}

fn trace(program: Program, limit: u64) -> Result<Status, Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut interpreter = Interpreter::new(program);
    let mut halt = Halt::Ended;
    for _ in 0..limit {
        match interpreter.next_command() {
            Ok((command, _)) => write!(out, "{}", command.letter())?,
            Err(cause) => {
                halt = cause;
                break;
            }
        }
    }
    writeln!(out)?;
    out.flush()?;
    match halt {
        Halt::Ended => Ok(Status::Done),
        _ => Err(Failure::with_status(Status::Unsolved, halt)),
    }
}

fn judge(level: &Level, program: &Program) -> Result<Status, Failure> {
    let verdict = robot::run(&level.field, level.grey, program);
    if !verdict.is_solved() {
        writeln!(io::stdout(), "Not solved: {verdict}")?;
        return Ok(Status::Unsolved);
    }
    let bytes = program.bytes();
    writeln!(io::stdout(), "Solved in {}", in_words(bytes))?;
    if let Some(par) = level.par.filter(|&par| bytes > par) {
        say(format_args!(
            "That is {} over the par of {par}.",
            bytes - par
        ));
    }
    Ok(Status::Done)
}

fn golf(level: &Level, time: Duration) -> Result<Status, Failure> {
    let bar = progress("Searching", time.as_secs());
    let announced = AtomicU32::new(u32::MAX);
    let on_progress = |findings: &Findings| {
        bar.set_position(bar.elapsed().as_secs());
        let lengths = findings
            .coverage
            .map(|coverage| coverage.skimmed.to_string());
        bar.set_message(format!("lengths tried: {}", lengths.join("/")));
        if let Some(best) = &findings.best
            && announced.swap(best.bytes, Ordering::Relaxed) != best.bytes
        {
            let (bytes, elapsed) = (in_words(best.bytes), bar.elapsed().as_secs_f32());
            bar.suspend(|| say(format_args!("Found {bytes} after {elapsed:.1} s")));
        }
        ControlFlow::Continue(())
    };
    let findings = robot::golf(&level.field, level.grey, time, &on_progress);
    bar.finish_and_clear();
    let findings = findings.map_err(|cause| Failure::with_status(Status::Unsolved, cause))?;
    let out_of_time = || Failure::with_status(Status::Unsolved, "no program was found in time");
    let best = findings.best.as_ref().ok_or_else(out_of_time)?;
    writeln!(io::stdout(), "{}", best.source)?;
    say(format_args!(
        "The best found has {}. Among programs",
        in_words(best.bytes)
    ));
    for coverage in findings.coverage {
        let family = coverage.family;
        if findings.is_shortest_in(family) {
            say(format_args!("  {family}: none is shorter"));
        } else {
            say(format_args!("  {family}: {}", describe(coverage)));
        }
    }
    Ok(Status::Done)
}

fn describe(coverage: Coverage) -> String {
    let mut text = format!("not exhausted; none up to {}", in_words(coverage.exhausted));
    if coverage.skimmed > coverage.exhausted {
        text += &format!(
            ", nor up to {} that gains a pad every {SKIM_PATIENCE} steps",
            coverage.skimmed
        );
    }
    text
}

fn in_words(bytes: u32) -> String {
    format!("{bytes} byte{}", if bytes == 1 { "" } else { "s" })
}

struct Level {
    field: Field,
    grey: Grey,
    par: Option<u32>,
}

impl LevelArgs {
    fn read(&self) -> Result<Level, Failure> {
        let path = &self.level_file;
        let mut level = if is_pack_file(path) {
            self.read_from_pack()?
        } else if self.level.is_some() {
            return Err(Failure::in_file(path, "--level needs a pack, a .ron file"));
        } else {
            let text = read_text(path).map_err(|error| Failure::in_file(path, error))?;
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
        let pack = Pack::read(&self.level_file)
            .map_err(|report| Failure::Message(Status::BadInput, report.to_string()))?;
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

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn read_text(path: &Path) -> io::Result<String> {
    if is_standard_input(path) {
        text::read(io::stdin(), MAX_FILE_BYTES)
    } else {
        text::read_file(path, MAX_FILE_BYTES)
    }
}

fn read_program(path: &Path) -> Result<Program, Failure> {
    let source = read_text(path).map_err(|error| match error.kind() {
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
    let before = text::printable(&before);
    let indent = before.chars().count();
    format!("  {before}{after}\n  {:indent$}^", "")
}
