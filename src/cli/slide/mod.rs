//! `via-libre slide`.

mod boards;
mod solve;
mod study;
mod tables;
mod terms;

use super::output::{Failure, Status};
pub use tables::solver;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print each board's shortest solution: its length, then the ways the gap goes (U D L R)
    Solve(solve::Args),
    /// Compare the five heuristics under A*: length, nodes, memory and time
    Study(study::Args),
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let solver = solver();
    match args.command {
        Command::Solve(args) => solve::run(&solver, &args),
        Command::Study(args) => study::run(&solver, &args),
    }
}
