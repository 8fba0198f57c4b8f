//! The command line: a file a command.

mod check;
#[cfg(windows)]
mod console;
mod draw;
mod edit;
mod generate;
mod ideas;
mod import;
mod level_file;
mod lsp;
mod output;
mod places;
mod play;
mod report;
mod robot;
mod share;
mod slide;
mod solve;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::opening::Opening;
use output::{Failure, Status};
use slide::solver;

/// Slide the parked vehicles aside and lay a railway across the Americas.
///
/// With no command, opens the game.
#[derive(Parser)]
#[command(name = "via-libre", version)]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a pack in the game, with every level unlocked
    Play(play::Args),
    /// Print the least energy and the best columns of text matrices and packs
    Solve(solve::Args),
    /// Report the faults in packs, or in folders of them
    Check(check::Args),
    /// Open the level editor
    Edit(edit::Args),
    /// Turn text matrices and robot level files into one pack
    Import(import::Args),
    /// Make a new pack of railway levels
    Generate(generate::Args),
    /// List the ideas that the solver can find in a level, and make levels for
    Ideas,
    /// Make one file, or one link, of a pack and its pictures
    Share(share::Args),
    /// Sum up what players' reports say of each level
    Report(report::Args),
    /// Draw a level, or a sheet of a whole pack, as SVG or PNG; or a level's solution as a GIF
    Draw(draw::Args),
    /// Run the language server for packs, on standard input and output
    Lsp(lsp::Args),
    /// Solve and study sliding puzzles
    Slide(slide::Args),
    /// Trace, run and shorten programs for the survey robot
    Robot(robot::Args),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the `via-libre` program with the arguments of this process.
pub fn run() -> ExitCode {
    if let Some(status) = crate::pack::serve_as_painter() {
        return status;
    }
    #[cfg(windows)]
    let _console = console::join_terminal();
    let result = match Call::try_parse() {
        Ok(call) => obey(call),
        // A wrong call is quoted back, and must not drive the terminal.
        Err(error) if error.use_stderr() => Err(Failure::Message(
            Status::BadInput,
            error.render().to_string(),
        )),
        Err(help) => help.exit(),
    };
    #[cfg(windows)]
    if let Err(Failure::Message(_, error)) = &result {
        console::show_if_unseen(error);
    }
    result.unwrap_or_else(Failure::report).into()
}

fn obey(call: Call) -> Result<Status, Failure> {
    match call.command {
        None => play::open(Opening::Title),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Ideas) => ideas::run(),
        Some(Command::Share(args)) => share::run(args),
        Some(Command::Report(args)) => report::run(args),
        Some(Command::Draw(args)) => draw::run(args),
        Some(Command::Lsp(args)) => lsp::run(args),
        Some(Command::Slide(args)) => slide::run(args),
        Some(Command::Robot(args)) => robot::run(args),
        Some(Command::Completions { shell }) => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Status, Failure> {
    // Straight to a closed pipe, clap_complete would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Call::command(), "via-libre", &mut script);
    io::Write::write_all(&mut io::stdout(), &script)?;
    Ok(Status::Done)
}
