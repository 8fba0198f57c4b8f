//! `via-libre slide solve`.

use std::io::{self, Write};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::boards::{arguments, input_lines};
use super::terms::{Goal, Refusal, Terms};
use crate::cli::output::{Failure, Status, say};
use crate::slide::{Heuristic, LargePuzzle, Shape, Solver, Step, Unsolved};

/// A well-shuffled board above 16 cells would take years.
const LARGE_BOARD_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Args {
    /// Boards up to 10×10, such as "1 3 0/6 2 4/8 7 5", where 0 is the gap; files of them; or `-` for such a file
    /// on standard input. With none, each line of standard input is a board
    #[arg(value_name = "BOARD|FILE")]
    boards: Vec<String>,
    /// What guides the search; with sequence or combined the answer may not be the shortest
    #[arg(long, value_name = "NAME", default_value_t = Heuristic::Patterns, value_parser = heuristics())]
    heuristic: Heuristic,
    #[command(flatten)]
    terms: Terms,
}

fn heuristics() -> impl TypedValueParser<Value = Heuristic> {
    PossibleValuesParser::new(Heuristic::ALL.map(Heuristic::name)).try_map(|name| {
        let named = Heuristic::ALL.into_iter().find(|h| h.name() == name);
        named.ok_or("no heuristic has that name")
    })
}

pub fn run(solver: &Solver, args: &Args) -> Result<Status, Failure> {
    let (goal, heuristic) = (args.terms.goal()?, args.heuristic);
    let unsuited = format!(
        "the {heuristic} heuristic needs a 3×3 goal with the gap in the centre, \
         such as --goal \"1 2 3/8 0 4/7 6 5\""
    );
    // A file may bring a goal that suits.
    let is_settled = !matches!(goal, Goal::Unsaid) || args.boards.is_empty();
    if is_settled && !heuristic.suits(&goal.board(Shape::square(3))) {
        return Err(Failure::new(unsuited));
    }
    if !heuristic.is_admissible() {
        say(format_args!(
            "note: {heuristic} can overestimate, so a solution may not be the shortest"
        ));
    }
    let answer = |puzzle: &LargePuzzle| {
        let limit = args
            .terms
            .seconds
            .or(puzzle.small().is_err().then_some(LARGE_BOARD_TIME));
        let (line, status) = match solver.solve_large(puzzle, heuristic, limit) {
            Ok(steps) => (
                format!("{} {}", steps.len(), Step::letters(&steps)),
                Status::Done,
            ),
            Err(Unsolved::NotApplicable) => return Err(Refusal::Board(unsuited.clone())),
            Err(unsolved) => (unsolved.to_string(), Status::Unsolved),
        };
        writeln!(io::stdout(), "{}", line.trim_end())?;
        Ok(status)
    };
    if args.boards.is_empty() {
        goal.for_each_puzzle(input_lines(), answer)
    } else {
        goal.for_each_puzzle(arguments(&args.boards)?, answer)
    }
}
