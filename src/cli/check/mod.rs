//! `via-libre check`.

mod players;
mod summary;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::output::{self, Failure, Status};
use crate::pack::{self, Checked, Checker, Severity};
use crate::save::Home;
use crate::text::{self, counted};
use summary::summaries;

#[derive(clap::Args)]
pub struct Args {
    /// Packs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a file, with its findings and its levels
    #[arg(long)]
    json: bool,
    /// How long to look for each slide level's minimum
    #[arg(long, value_name = "N", default_value = "10", value_parser = output::seconds, allow_negative_numbers = true)]
    seconds: Duration,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let solver = pack::Solver::new(Some(Home::locate().cache()));
    let mut worst = Status::Done;
    for path in &args.paths {
        let mut checker = Checker::new(solver.clone(), args.seconds);
        let files = files_at(path).unwrap_or_else(|failure| {
            worst = worst.max(failure.report());
            Vec::new()
        });
        for file in files {
            let bar = output::progress("Checking", 1);
            let checked = checker.check(&file, &|levels| {
                bar.set_length(levels as u64);
                bar.inc(1);
            });
            bar.finish_and_clear();
            let shown = if args.json {
                show_json(&file, &checked)
            } else {
                show(&file, &checked)
            };
            worst = worst.max(status(&checked).after(shown));
        }
    }
    Ok(worst)
}

fn files_at(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if path.is_dir() {
        let files = pack::packs_in(path).map_err(|error| Failure::in_file(path, error))?;
        if files.is_empty() {
            return Err(Failure::in_file(
                path,
                "the folder has no packs; their names end in .ron",
            ));
        }
        Ok(files)
    } else if path == output::STANDARD_INPUT {
        Err(Failure::in_file(
            path,
            "a pack is read only from a .ron file",
        ))
    } else if path.exists() && !pack::is_pack_file(path) {
        Err(Failure::in_file(
            path,
            "a pack's name ends in .ron or .zip, and a link is given itself, in quotes; for a text matrix, use `solve` or `import`",
        ))
    } else {
        Ok(vec![path.into()])
    }
}

fn status(checked: &Checked) -> Status {
    match checked.sound {
        Some(_) => Status::Done,
        None if checked.report.is_unreadable() => Status::BadInput,
        None => Status::Unsolved,
    }
}

fn show(file: &Path, checked: &Checked) -> io::Result<()> {
    let findings = checked.report.findings();
    for finding in findings {
        output::say(format_args!("{finding}\n\n"));
    }
    let count = |severity| {
        findings
            .iter()
            .filter(|finding| finding.severity == severity)
            .count()
    };
    let warnings = counted(count(Severity::Warning), "warning");
    let file = output::name_of(file);
    let Some((pack, measures)) = &checked.sound else {
        output::say(format_args!(
            "{file}: {}, {warnings}",
            counted(count(Severity::Error), "error")
        ));
        return Ok(());
    };
    let mut out = io::BufWriter::new(io::stdout().lock());
    let (id, levels) = (
        text::printable(&pack.id),
        counted(pack.levels.len(), "level"),
    );
    let verdict = if findings.is_empty() {
        "clean"
    } else {
        &warnings
    };
    writeln!(out, "{file}: pack {id}, {levels}, {verdict}")?;
    table::write(&mut out, summaries(pack, measures))?;
    players::write(&mut out, pack, measures)?;
    writeln!(out)?;
    out.flush()
}

fn show_json(file: &Path, checked: &Checked) -> io::Result<()> {
    let findings = checked.report.findings().iter().map(|finding| {
        let (line, column) = finding
            .place
            .as_ref()
            .and_then(|place| place.position)
            .unzip();
        json!({
            "severity": finding.severity, "line": line, "column": column,
            "level": finding.level, "cause": finding.cause, "fix": finding.fix,
        })
    });
    let sound = checked.sound.as_ref();
    let object = json!({
        "file": pack::name_of(file),
        "ok": sound.is_some(),
        "pack": sound.map(|(pack, _)| &pack.id),
        "findings": Vec::from_iter(findings),
        "levels": [],
    });
    // The levels go in one at a time. Within a string the quotes of their key would be escaped.
    const LEVELS: &str = r#""levels":["#;
    let line = output::json_line(&object)?;
    let (before, after) = line.split_once(LEVELS).expect("the object has levels");
    let mut out = io::BufWriter::new(io::stdout().lock());
    write!(out, "{before}{LEVELS}")?;
    let levels = sound
        .into_iter()
        .flat_map(|(pack, measures)| summaries(pack, measures));
    for (index, level) in levels.enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(
            out,
            "{comma}{}",
            output::json_line(&json!(level))?.trim_end()
        )?;
    }
    write!(out, "{after}")?;
    out.flush()
}

#[cfg(test)]
mod tests {
    use crate::pack::RESERVED_IDS;
    use crate::save::progress_key;

    #[test]
    fn the_ids_that_are_warned_of_have_their_progress_kept_apart() {
        assert!(RESERVED_IDS.iter().all(|&id| progress_key(id) != id));
    }
}
