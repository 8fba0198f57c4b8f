//! What the commands share: the exit status, messages, progress, `-`, `--seconds` and `-o`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::pack::{self, Pack, Report};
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

impl Status {
    /// The status once a result has been printed. It stands even if nobody was reading.
    pub fn after(self, printed: io::Result<()>) -> Self {
        let failure = printed.err().map(Failure::from);
        self.max(failure.map_or(Self::Done, Failure::report))
    }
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
        Self::new(format_args!("{}: {cause}", name_of(path)))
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

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Message(Status::BadInput, report.to_string())
    }
}

/// A file as messages name it.
pub fn name_of(path: &Path) -> String {
    if path == STANDARD_INPUT {
        return "standard input".into();
    }
    text::printable(&pack::name_of(path)).into()
}

/// One line of JSON. Serde leaves some control characters raw, and a terminal would obey them.
pub fn json_line(value: &impl Serialize) -> io::Result<String> {
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        if text::is_hidden(c) {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    Ok(line + "\n")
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

pub const STANDARD_INPUT: &str = "-";

/// `what` names the contents, for a person who is about to type them.
pub fn open_input(path: &Path, what: &str) -> io::Result<Box<dyn Read>> {
    if path != STANDARD_INPUT {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) {
            "Ctrl+Z and Enter"
        } else {
            "Ctrl+D"
        };
        say(format_args!("Type {what}, then press {end}."));
    }
    Ok(Box::new(io::stdin()))
}

pub fn seconds(written: &str) -> Result<Duration, &'static str> {
    let seconds = written.parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or("give a number of seconds, such as 10 or 0.5")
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
    pub fn new(file: &Path, force: bool) -> Self {
        let output = Some(file.into());
        Self { output, force }
    }

    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// Refuses to replace a file without `--force`, or to write where no folder is. Call it before long work too.
    pub fn check(&self) -> Result<(), Failure> {
        let Some(path) = self.file() else {
            return Ok(());
        };
        let cause = if path.is_dir() {
            "this is a folder; name a file in it, such as mine.ron"
        } else if !self.force && path.symlink_metadata().is_ok() {
            "the file exists; add --force to replace it"
        } else if path
            .parent()
            .is_some_and(|folder| folder != "" && !folder.is_dir())
        {
            "its folder does not exist"
        } else {
            return Ok(());
        };
        Err(Failure::in_file(path, cause))
    }

    pub fn write(&self, pack: &Pack) -> Result<(), Failure> {
        let ron = pack.to_ron();
        if ron.len() > pack::MAX_BYTES {
            return Err(Failure::new(format_args!(
                "the pack would be larger than the limit of {} MiB; put fewer levels in it",
                pack::MAX_BYTES >> 20
            )));
        }
        self.check()?;
        let Some(path) = self.file() else {
            return Ok(io::stdout().write_all(ron.as_bytes())?);
        };
        crate::files::write(path, ron).map_err(|error| Failure::in_file(path, error))?;
        if !pack::is_pack_file(path) || pack::is_zip(path) {
            let name = name_of(path);
            say(format_args!(
                "note: {name} is read as a pack only once its name ends in .ron"
            ));
        }
        Ok(())
    }
}
