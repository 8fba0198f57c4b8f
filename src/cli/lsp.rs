//! `via-libre lsp`.

use std::io::{self, IsTerminal};

use lsp_server::Connection;

use super::output::{Failure, Status, say};
use crate::pack::Solver;
use crate::save::Home;

#[derive(clap::Args)]
pub struct Args {
    /// Changes nothing; some editors always pass it
    #[arg(long)]
    stdio: bool,
}

pub fn run(_: Args) -> Result<Status, Failure> {
    if io::stdin().is_terminal() {
        say("This is a language server, for a text editor to start. Press Ctrl+C to leave.");
    }
    let (connection, threads) = Connection::stdio();
    let solver = Solver::new(Some(Home::locate().cache()));
    // After a fault the reading thread may wait for ever, so it is joined only once the input has ended.
    let was_shut_down = crate::lsp::serve(connection, solver).map_err(Failure::new)?;
    threads.join().map_err(Failure::new)?;
    Ok(if was_shut_down {
        Status::Done
    } else {
        Status::Unsolved
    })
}
