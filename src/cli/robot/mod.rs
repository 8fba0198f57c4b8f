//! `via-libre robot`: trace, run and shorten H programs.

mod files;

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::output::{self, Failure, STANDARD_INPUT, Status, progress, say};
use crate::robot::{self, Coverage, Findings, Halt, Interpreter, Program, SKIM_PATIENCE};
use crate::text::counted;
use files::{Level, LevelArgs, read_program};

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
        #[arg(long, value_name = "N", default_value = "30", value_parser = output::seconds, allow_negative_numbers = true)]
        seconds: Duration,
    },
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
            if level.level_file == *STANDARD_INPUT && program_file == *STANDARD_INPUT {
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
        return Ok(Status::Unsolved.after(writeln!(io::stdout(), "Not solved: {verdict}")));
    }
    let bytes = program.bytes();
    writeln!(io::stdout(), "Solved in {}", counted(bytes, "byte"))?;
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
            let (bytes, elapsed) = (counted(best.bytes, "byte"), bar.elapsed().as_secs_f32());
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
        counted(best.bytes, "byte")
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
    let mut text = format!(
        "not exhausted; none up to {}",
        counted(coverage.exhausted, "byte")
    );
    if coverage.skimmed > coverage.exhausted {
        text += &format!(
            ", nor up to {} that gains a pad every {SKIM_PATIENCE} steps",
            coverage.skimmed
        );
    }
    text
}
