//! `via-libre check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::output::{self, Failure, Status};
use crate::pack::{self, Checked, Checker, Content, Level, Measure, Pack, Severity};
use crate::railway::{Board, Kind};
use crate::save::Home;
use crate::{slide, text};

#[derive(clap::Args)]
pub struct Args {
    /// Packs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a file, with its findings and its levels
    #[arg(long)]
    json: bool,
    /// How long to look for each slide level's minimum
    #[arg(long, value_name = "N", default_value_t = 10)]
    seconds: u32,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let solver = slide::Solver::new(Some(Home::locate().cache()));
    let mut worst = Status::Done;
    for path in &args.paths {
        let mut checker = Checker::new(solver.clone(), Duration::from_secs(args.seconds.into()));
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
            worst = worst.max(status(&checked));
            let shown = if args.json {
                show_json(&file, &checked)
            } else {
                show(&file, &checked)
            };
            // Whether the packs are sound matters even when nobody reads the tables.
            worst = worst
                .max(shown.map_or_else(|error| Failure::from(error).report(), |()| Status::Done));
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
    } else if path.exists() && !pack::is_pack_file(path) {
        Err(Failure::in_file(
            path,
            "a pack's name ends in .ron; for a text matrix, use `solve` or `import`",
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
    let file = file.to_string_lossy();
    let file = text::printable(&file);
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
    write_table(&mut out, &summaries(pack, measures))?;
    writeln!(out)?;
    out.flush()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
        "file": file.to_string_lossy(),
        "ok": sound.is_some(),
        "pack": sound.map(|(pack, _)| &pack.id),
        "findings": Vec::from_iter(findings),
        "levels": sound.map_or_else(Vec::new, |(pack, measures)| summaries(pack, measures)),
    });
    writeln!(io::stdout(), "{}", json_safe(&object.to_string()))
}

/// JSON escapes only the first 32 control characters by itself.
fn json_safe(json: &str) -> String {
    let escaped = |c: char| {
        if text::printable(c.encode_utf8(&mut [0; 4])).starts_with(c) {
            c.into()
        } else {
            format!("\\u{:04x}", u32::from(c))
        }
    };
    json.chars().map(escaped).collect()
}

/// A level's line in the table. What its kind does not have is absent.
#[derive(Default, Serialize)]
struct Summary<'p> {
    id: &'p str,
    kind: &'static str,
    height: usize,
    width: usize,
    minimum: Option<u32>,
    bytes: Option<u32>,
    columns: Vec<usize>,
    runner_up: Option<u32>,
    difficulty: Option<u8>,
    unique: bool,
    deceptive: bool,
    deep: bool,
    lettered: Vec<Lettered>,
}

#[derive(Serialize)]
struct Lettered {
    letter: char,
    height: usize,
    width: usize,
    cost: u32,
}

fn summaries<'p>(pack: &'p Pack, measures: &[Measure]) -> Vec<Summary<'p>> {
    pack.levels
        .iter()
        .zip(measures)
        .map(|(level, measure)| summary(level, measure))
        .collect()
}

fn summary<'p>(level: &'p Level, measure: &Measure) -> Summary<'p> {
    let mut summary = Summary {
        id: &level.id,
        minimum: measure.minimum,
        ..Summary::default()
    };
    (summary.kind, summary.height, summary.width) = match &level.content {
        Content::Railway(railway) => {
            let best = railway.solution().best_columns();
            summary.columns = best.iter().map(|column| column.0 + 1).collect();
            summary.lettered = lettered(railway.board());
            ("railway", railway.board().height(), railway.board().width())
        }
        Content::Slide(puzzle) => ("slide", puzzle.board().height(), puzzle.board().width()),
        Content::Robot(robot) => {
            summary.bytes = Some(robot.bytes);
            ("robot", crate::robot::SIDE, crate::robot::SIDE)
        }
    };
    if let Some(quality) = &measure.quality {
        summary.runner_up = quality.runner_up.map(|energy| energy.0);
        summary.difficulty = Some(quality.difficulty);
        (summary.unique, summary.deceptive, summary.deep) =
            (quality.unique, quality.deceptive, quality.deep);
    }
    summary
}

fn lettered(board: &Board) -> Vec<Lettered> {
    let vehicles = board
        .vehicles()
        .filter_map(|(_, vehicle)| match vehicle.kind {
            Kind::Lettered(letter) => Some(Lettered {
                letter,
                height: vehicle.height,
                width: vehicle.width,
                cost: vehicle.step_cost.0,
            }),
            _ => None,
        });
    vehicles.collect()
}

const HEADINGS: [&str; 9] = [
    "Level",
    "Kind",
    "Size",
    "Minimum",
    "Best",
    "Runner-up",
    "Difficulty",
    "Quality",
    "Lettered vehicles",
];

impl Summary<'_> {
    fn cells(&self) -> [String; HEADINGS.len()] {
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let grades = [
            (self.deep, "deep"),
            (self.deceptive, "deceptive"),
            (self.unique, "unique"),
        ];
        let lettered = self.lettered.iter().map(
            |Lettered {
                 letter,
                 height,
                 width,
                 cost,
             }| format!("{letter} {height}x{width} costs {cost}"),
        );
        let cells = [
            Some(text::printable(self.id).into()),
            Some(self.kind.into()),
            Some(format!("{}x{}", self.height, self.width)),
            number(self.minimum).or(self.bytes.map(|bytes| format!("par {bytes}"))),
            Some(Vec::from_iter(self.columns.iter().map(usize::to_string)).join(" ")),
            number(self.runner_up),
            number(self.difficulty.map(u32::from)),
            grades
                .iter()
                .find(|(holds, _)| *holds)
                .map(|&(_, grade)| grade.into()),
            Some(Vec::from_iter(lettered).join(", ")),
        ];
        cells.map(|cell| {
            cell.filter(|cell| !cell.is_empty())
                .unwrap_or_else(|| "-".into())
        })
    }
}

fn write_table(out: &mut impl Write, summaries: &[Summary]) -> io::Result<()> {
    /// One long cell does not widen every line.
    const WIDEST: usize = 32;
    let mut lines = vec![HEADINGS.map(String::from)];
    lines.extend(summaries.iter().map(Summary::cells));
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(|column| {
        lines
            .iter()
            .map(|cells| cells[column].chars().count().min(WIDEST))
            .max()
            .unwrap_or(0)
    });
    for cells in &lines {
        let padded = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("  {cell:width$}"));
        writeln!(out, "{}", String::from_iter(padded).trim_end())?;
    }
    Ok(())
}
