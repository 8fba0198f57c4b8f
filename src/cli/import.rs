//! `via-libre import`.

use super::output::{Failure, Status};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status, Failure> {
    Err(Failure::new("this command is not built yet"))
}
