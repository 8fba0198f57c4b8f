//! `via-libre report`.

mod details;
mod json;
mod row;
mod table;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::output::{self, Failure, Status, name_of, say};
use crate::language::ENGLISH;
use crate::pack::{self, Pack};
use crate::report::{Pile, Reading};
use row::{Row, rows, shown};

#[derive(clap::Args)]
pub struct Args {
    /// Players' reports, saved or copied; `-` is standard input. Add the pack to see which boards have changed
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only this level, with each of its tries
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// Print the board after each move of the try with this number
    #[arg(long, value_name = "N", requires = "level", conflicts_with = "json")]
    replay: Option<NonZeroUsize>,
    /// Print one object a line, one for each board
    #[arg(long)]
    json: bool,
    /// Give up on a board after this many seconds
    #[arg(long, value_name = "N", default_value = "60", value_parser = output::seconds, allow_negative_numbers = true)]
    seconds: Duration,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let (pile, packs, mut status) = read(&args.files);
    if pile.boards().is_empty() && status == Status::Done {
        return Err(Failure::new(
            "there is no play here; give the reports that players have saved or copied",
        ));
    }
    let solver = super::solver();
    let rows = rows(&pile, &packs, args.level.as_deref(), &solver, args.seconds);
    if let Some(id) = args.level.as_ref().filter(|_| rows.is_empty()) {
        let id = shown(id);
        return Err(Failure::new(format_args!("no report has a level `{id}`")));
    }
    for row in &rows {
        status = status.max(row.complain());
    }
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let printed = match args.replay {
        Some(number) => {
            let mut tries = rows.iter().flat_map(Row::tries);
            let missing = || Failure::new(format_args!("this level has no try {number}"));
            details::replay(out, &tries.nth(number.get() - 1).ok_or_else(missing)?)
        }
        None if args.json => rows.iter().try_for_each(|row| json::write(out, row)),
        None => write(out, &rows, args.level.is_some()),
    };
    Ok(status.after(printed.and_then(|()| out.flush())))
}

/// The reports and the packs among the files. One that cannot be read does not stop the rest.
fn read(files: &[PathBuf]) -> (Pile, Vec<Pack>, Status) {
    let (mut pile, mut packs, mut status) = (Pile::default(), Vec::new(), Status::Done);
    for file in files {
        if pack::is_pack_file(file) {
            match Pack::read(file) {
                Ok(pack) => packs.push(pack),
                Err(findings) => status = Failure::from(findings).report(),
            }
            continue;
        }
        let reading = Reading::from_stream(output::open_input(file, "the report"));
        let name = name_of(file);
        for report in reading.reports {
            if pile.add(&name, report) {
                say(format_args!(
                    "note: {name} has play that another report has too; it counts once"
                ));
            }
        }
        if let Some(fault) = reading.fault {
            status = Failure::in_file(file, fault.say(ENGLISH)).report();
        }
    }
    (pile, packs, status)
}

fn write(out: &mut impl Write, rows: &[Row], lists_tries: bool) -> io::Result<()> {
    let mut numbered = 0;
    let packs = rows.chunk_by(|one, other| one.board.pack == other.board.pack);
    for (index, pack) in packs.enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        table::write(out, pack)?;
        for row in pack {
            details::write(out, row)?;
            if lists_tries {
                details::list_tries(out, row, &mut numbered)?;
            }
        }
    }
    Ok(())
}
