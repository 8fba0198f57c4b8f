//! What every command shares on its way out: the exit status, messages, progress and `-o`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text;

/// The exit status, ordered so that the worst of several inputs is their `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// Understood, but unsolvable, unsolved or out of time.
    Unsolved = 1,
    /// Unreadable or malformed input, or a wrong call.
    BadInput = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command, or one of its inputs, stopped.
#[derive(Debug)]
pub enum Failure {
    Message(Status, String),
    /// Whoever read the results has had enough, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::with_status(Status::BadInput, cause)
    }

    pub fn with_status(status: Status, cause: impl Display) -> Self {
        Self::Message(status, format!("error: {cause}"))
    }

    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        let name = path.to_string_lossy();
        Self::new(format_args!("{}: {cause}", text::printable(&name)))
    }

    /// Tells the user, and gives the status to end with.
    pub fn report(self) -> Status {
        match self {
            Self::Message(status, message) => {
                say(message);
                status
            }
            Self::ClosedPipe => Status::Done,
        }
    }
}

/// For `writeln!(out, …)?`. A failed read goes through [`Failure::in_file`] instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the results: {error}")),
        }
    }
}

/// Writes to standard error. Unlike `eprintln!` it survives a closed pipe and passes no control character.
pub fn say(message: impl Display) {
    let mut errors = io::stderr().lock();
    for line in message.to_string().lines() {
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(errors, "{}", text::printable(line));
    }
}

/// A bar on standard error, drawn only on a terminal.
pub fn progress(task: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len} {elapsed} {msg}")
        .expect("the template is valid");
    ProgressBar::new(steps)
        .with_style(style)
        .with_prefix(task)
        .with_finish(ProgressFinish::AndClear)
}

/// Where a new pack goes.
#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Refuses to replace a file without `--force`. Call it before long work too.
    pub fn check(&self) -> Result<(), Failure> {
        match self.file() {
            Some(path) if !self.force && path.symlink_metadata().is_ok() => Err(Failure::in_file(
                path,
                "the file exists; add --force to replace it",
            )),
            _ => Ok(()),
        }
    }

    pub fn write(&self, contents: &str) -> Result<(), Failure> {
        self.check()?;
        match self.file() {
            Some(path) => {
                text::write_file(path, contents).map_err(|error| Failure::in_file(path, error))
            }
            None => Ok(io::stdout().write_all(contents.as_bytes())?),
        }
    }
}
