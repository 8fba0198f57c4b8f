//! `via-libre slide study`.

use std::io::{self, Write};
use std::time::Duration;

use super::boards::arguments;
use super::terms::{Terms, goal_failure};
use crate::cli::output::{Failure, Status, progress};
use crate::slide::{Board, Heuristic, Puzzle, Shape, Solver, Trial, Unsolved, shuffle};

const HEADINGS: [&str; 7] = [
    "Heuristic",
    "Estimate",
    "Length",
    "Nodes",
    "Stored",
    "Memory",
    "Time",
];

#[derive(clap::Args)]
pub struct Args {
    /// Boards of up to 16 cells, such as "1 3 0/6 2 4/8 7 5", where 0 is the gap; files of them; or `-`
    #[arg(value_name = "BOARD|FILE", required_unless_present = "depth")]
    boards: Vec<String>,
    #[command(flatten)]
    terms: Terms,
    /// Study a sample of shuffles this many moves from --goal instead, and print the means. A named goal is 3×3
    #[arg(long, value_name = "N", conflicts_with = "boards")]
    depth: Option<u8>,
    /// The number of boards in the sample
    #[arg(long, value_name = "K", default_value_t = 100, conflicts_with = "boards",
        value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// The same seed gives the same sample
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "boards")]
    seed: u64,
}

pub fn run(solver: &Solver, args: &Args) -> Result<Status, Failure> {
    let goal = args.terms.goal()?;
    if let Some(depth) = args.depth {
        let goal = goal.board(Shape::square(3)).small().map_err(goal_failure)?;
        return sample(solver, args, goal, depth);
    }
    let mut separator = "";
    goal.for_each_puzzle(arguments(&args.boards)?, |puzzle| {
        let puzzle = puzzle.small()?;
        let (board, goal) = (puzzle.board(), puzzle.goal());
        writeln!(io::stdout(), "{separator}{board} to {goal}")?;
        separator = "\n";
        if !puzzle.is_solvable() {
            writeln!(io::stdout(), "{}", Unsolved::NoSolution)?;
            return Ok(Status::Unsolved);
        }
        Ok(table(solver, &[puzzle], args.terms.seconds)?)
    })
}

fn sample(solver: &Solver, args: &Args, goal: Board, depth: u8) -> Result<Status, Failure> {
    let bar = progress("Shuffling", args.count.into());
    let mut puzzles = Vec::new();
    for number in bar.wrap_iter(0..args.count) {
        // Neighbouring seeds share no shuffles.
        let seed = args.seed.rotate_left(u16::BITS) ^ u64::from(number);
        puzzles.push(shuffle(goal, depth.into(), seed));
    }
    drop(bar);
    let (count, seed) = (args.count, args.seed);
    writeln!(
        io::stdout(),
        "Means of {count} shuffles of {goal} to depth {depth}, seed {seed}"
    )?;
    Ok(table(solver, &puzzles, args.terms.seconds)?)
}

/// A row for each heuristic. One that runs out of memory is a finding, as long as another solves the puzzles.
fn table(solver: &Solver, puzzles: &[Puzzle], limit: Option<Duration>) -> io::Result<Status> {
    write_row(&HEADINGS)?;
    let mut status = Status::Unsolved;
    for heuristic in Heuristic::ALL {
        let study = |puzzle| solver.study(puzzle, heuristic, limit);
        let trials: Result<Vec<Trial>, Unsolved> = puzzles.iter().map(study).collect();
        let mut row = vec![heuristic.to_string()];
        match trials {
            Ok(trials) => {
                if trials.iter().all(|trial| trial.length.is_ok()) {
                    status = Status::Done;
                }
                row.extend(means(&trials));
            }
            Err(unsolved) => row.extend(["-".into(), unsolved.to_string()]),
        }
        write_row(&row)?;
    }
    Ok(status)
}

fn means(trials: &[Trial]) -> [String; 6] {
    let mean = |of: fn(&Trial) -> f64| trials.iter().map(of).sum::<f64>() / trials.len() as f64;
    let decimals = if trials.len() == 1 { 0 } else { 2 };
    let count = |of| format!("{:.decimals$}", mean(of));
    let length = match trials.iter().find_map(|trial| trial.length.err()) {
        Some(unsolved) => unsolved.to_string(),
        None => count(|trial| trial.length.unwrap_or_default().into()),
    };
    [
        count(|trial| trial.estimate.into()),
        length,
        count(|trial| trial.expanded as f64),
        count(|trial| trial.stored as f64),
        format!("{:.1} KiB", mean(|trial| trial.bytes as f64) / 1024.0),
        format!("{:.3} ms", mean(|trial| trial.time.as_secs_f64()) * 1000.0),
    ]
}

fn write_row(cells: &[impl AsRef<str>]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    write!(out, "{:9}", cells[0].as_ref())?;
    for (cell, width) in cells[1..].iter().zip([8, 13, 10, 10, 11, 11]) {
        write!(out, "  {:>width$}", cell.as_ref())?;
    }
    writeln!(out)
}
