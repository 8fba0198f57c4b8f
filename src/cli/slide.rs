//! `via-libre slide`.

mod study;

use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::{Failure, Status, progress, say};
use crate::save::Home;
use crate::slide::{Board, BoardError, Heuristic, Puzzle, Solver, TableEvent};
use crate::text;

/// Bytes in a line of standard input. The largest board takes 37.
const LONGEST_LINE: usize = 4096;
/// Fewer placings than this are built before a message about it could be read.
const LONG_BUILD: u64 = 500_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print each board's shortest solution: its length, then the ways the gap goes (U D L R)
    Solve(SolveArgs),
    /// Compare the five heuristics under A*: length, nodes, memory and time
    Study(study::Args),
}

#[derive(clap::Args)]
struct SolveArgs {
    /// Boards such as "1 3 0/6 2 4/8 7 5", where 0 is the gap; with none, each line of standard input
    #[arg(value_name = "BOARD")]
    boards: Vec<String>,
    /// What guides the search; with sequence or combined the answer may not be the shortest
    #[arg(long, value_name = "NAME", default_value_t = Heuristic::Patterns, value_parser = heuristics())]
    heuristic: Heuristic,
    #[command(flatten)]
    terms: Terms,
}

/// What both commands ask of every board.
#[derive(clap::Args)]
struct Terms {
    /// The board to reach [default: the tiles in order, with the gap last]
    #[arg(long, value_name = "BOARD")]
    goal: Option<String>,
    /// Give up each search after this long, counting the building of tables
    #[arg(long, value_name = "N", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
}

impl Terms {
    fn goal(&self) -> Result<Option<Board>, Failure> {
        let goal = self.goal.as_deref().map(str::parse).transpose();
        goal.map_err(|error| Failure::new(format_args!("--goal: {error}")))
    }
}

fn heuristics() -> impl TypedValueParser<Value = Heuristic> {
    PossibleValuesParser::new(Heuristic::ALL.map(Heuristic::name)).try_map(|name| {
        let named = Heuristic::ALL.into_iter().find(|h| h.name() == name);
        named.ok_or("no heuristic has that name")
    })
}

fn seconds(written: &str) -> Result<Duration, &'static str> {
    let seconds = written.parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or("give a number of seconds, such as 10 or 0.5")
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let solver = Solver::new(Some(Home::locate().cache())).watched(table_messages());
    match args.command {
        Command::Solve(args) => solve(&solver, &args),
        Command::Study(args) => study::run(&solver, &args),
    }
}

fn solve(solver: &Solver, args: &SolveArgs) -> Result<Status, Failure> {
    let (goal, heuristic) = (args.terms.goal()?, args.heuristic);
    if !goal.is_some_and(|goal| heuristic.suits(&goal)) && !heuristic.is_admissible() {
        return Err(Failure::new(format_args!(
            "the {heuristic} heuristic needs a 3×3 goal with the gap in the centre, \
             such as --goal \"1 2 3/8 0 4/7 6 5\""
        )));
    }
    if !heuristic.is_admissible() {
        say(format_args!(
            "note: {heuristic} can overestimate, so a solution may not be the shortest"
        ));
    }
    let answer = |puzzle: &Puzzle| {
        let (line, status) = match solver.solve(puzzle, heuristic, args.terms.seconds) {
            Ok(steps) => {
                let letters: String = steps.iter().map(|step| step.letter()).collect();
                (format!("{} {letters}", steps.len()), Status::Done)
            }
            Err(unsolved) => (unsolved.to_string(), Status::Unsolved),
        };
        writeln!(io::stdout(), "{}", line.trim_end())?;
        Ok(status)
    };
    if args.boards.is_empty() {
        for_each_puzzle(input_lines(), goal, answer)
    } else {
        for_each_puzzle(arguments(&args.boards), goal, answer)
    }
}

/// A board as the user wrote it, and where.
struct Written {
    place: String,
    board: String,
}

fn arguments(boards: &[String]) -> impl Iterator<Item = Result<Written, Failure>> {
    (1..).zip(boards).map(|(number, board)| {
        let (place, board) = (format!("board {number}"), board.clone());
        Ok(Written { place, board })
    })
}

/// Read as they come, so that a person or a program gets each answer before giving the next board.
fn input_lines() -> impl Iterator<Item = Result<Written, Failure>> {
    if io::stdin().is_terminal() {
        say("Type a board a line, such as 1 2 3/4 0 6/7 5 8");
    }
    let mut input = BufReader::new(text::decode(io::stdin())).bytes();
    let (mut number, mut after_return) = (0, false);
    let lines = std::iter::from_fn(move || {
        number += 1;
        let place = format!("line {number}");
        let refuse = |cause| Some(Err(Failure::new(format_args!("{place}: {cause}"))));
        let mut line = Vec::new();
        loop {
            let byte = match input.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return refuse(error.to_string()),
                None if line.is_empty() => return None,
                None => break,
            };
            match (std::mem::replace(&mut after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => break,
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {
                    return refuse(format!(
                        "it is longer than the limit of {LONGEST_LINE} bytes"
                    ));
                }
            }
        }
        let board = String::from_utf8_lossy(&line).into_owned();
        Some(Ok(Written { place, board }))
    });
    let is_blank = |line: &Written| line.board.parse::<Board>() == Err(BoardError::Empty);
    lines.filter(move |line| !line.as_ref().is_ok_and(is_blank))
}

/// A faulty board is reported and the rest go on; a fault in reading or writing ends the command.
fn for_each_puzzle(
    boards: impl Iterator<Item = Result<Written, Failure>>,
    goal: Option<Board>,
    mut answer: impl FnMut(&Puzzle) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let mut worst = None;
    for written in boards {
        let Written { place, board } = written?;
        let status = match board.parse().and_then(|board| Puzzle::new(board, goal)) {
            Ok(puzzle) => answer(&puzzle)?,
            Err(error) => Failure::new(format_args!("{place}: {error}")).report(),
        };
        worst = worst.max(Some(status));
    }
    worst.ok_or_else(|| {
        Failure::new("no board was given; write one in quotes, like \"1 2 3/4 0 6/7 5 8\"")
    })
}

fn table_messages() -> impl Fn(TableEvent) + Send + Sync {
    let (bar, warned) = (Mutex::new(None), AtomicBool::new(false));
    move |event| {
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            TableEvent::Building { done, total } if total >= LONG_BUILD => {
                let start = || {
                    say("Building pattern tables for this goal; later runs reuse them");
                    progress("Building", total)
                };
                bar.get_or_insert_with(start).set_position(done);
            }
            TableEvent::Building { .. } => {}
            TableEvent::Stopped { finished } => {
                *bar = None;
                if !finished {
                    say("note: time ran out while building tables; run once without --seconds");
                }
            }
            TableEvent::Damaged(file) => {
                say(format_args!(
                    "note: {} is damaged; rebuilding it",
                    file.display()
                ));
            }
            TableEvent::NotCached(folder, error) => {
                if !warned.swap(true, Ordering::Relaxed) {
                    // The bar goes, or the warning would land in the middle of it.
                    let warn = || {
                        say(format_args!(
                            "warning: cannot keep pattern tables in {}: {error}",
                            folder.display()
                        ))
                    };
                    bar.as_ref().map_or_else(warn, |bar| bar.suspend(warn));
                }
            }
        }
    }
}
