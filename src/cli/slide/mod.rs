//! `via-libre slide`.

mod boards;
mod study;
mod tables;

use std::io::{self, Write};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::{self, Failure, Status, say};
use crate::slide::{Board, Heuristic, Puzzle, Solver, Step};
use boards::{arguments, for_each_puzzle, input_lines};
pub use tables::solver;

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
    #[arg(long, value_name = "N", value_parser = output::seconds, allow_negative_numbers = true)]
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

pub fn run(args: Args) -> Result<Status, Failure> {
    let solver = solver();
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
                let letters = Step::letters(&steps);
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
