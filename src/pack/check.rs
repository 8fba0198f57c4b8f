//! The full check of a pack's file: it is read, reviewed and measured.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use rayon::prelude::*;

use super::finding::{Finding, Report, quoted};
use super::form;
use super::read::Reading;
use super::review::Review;
use super::source::Source;
use super::syntax::Record;
use super::{Content, Level, Pack, SHIPPED};
use crate::railway::{self, Quality};
use crate::slide::{self, Unsolved};
use crate::text;

static SHIPPED_IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let id = |file: &include_dir::File| {
        form::id(Record::of_pack(file.contents_utf8()?).0.get("id")?).ok()
    };
    SHIPPED.files().filter_map(id).collect()
});

/// Checks the packs of one folder, whose ids must differ.
pub struct Checker {
    solver: slide::Solver,
    slide_time: Duration,
    files_by_id: HashMap<String, String>,
}

pub struct Checked {
    pub report: Report,
    /// A pack without errors, and a measure for each of its levels.
    pub sound: Option<(Pack, Vec<Measure>)>,
}

/// What the check learns about a level, beyond what the level itself holds.
#[derive(Clone, Debug, Default)]
pub struct Measure {
    /// The least energy; none for a robot level, or for a slide level that took too long.
    pub minimum: Option<u32>,
    pub quality: Option<Quality>,
}

impl Checker {
    /// `slide_time` bounds the search for each slide level's minimum.
    pub fn new(solver: slide::Solver, slide_time: Duration) -> Self {
        Self {
            solver,
            slide_time,
            files_by_id: HashMap::new(),
        }
    }

    /// Calls `on_level`, with the number of levels, as it finishes each.
    pub fn check(&mut self, path: &Path, on_level: &(dyn Fn(usize) + Sync)) -> Checked {
        let Reading {
            source,
            pack,
            errors: mut findings,
        } = match Source::open(path) {
            Ok(source) => Reading::of(source),
            Err(report) => {
                return Checked {
                    report,
                    sound: None,
                };
            }
        };
        let review = Review::of(&pack);
        let about_id = self
            .id_findings(path, &pack.id)
            .into_iter()
            .map(|finding| ("id", finding));
        findings.extend(placed_in_head(
            &source,
            about_id.chain(review.pack_findings()).collect(),
        ));

        let reviewed = pack.levels.par_iter().enumerate().map(|(index, level)| {
            let outcome = (review.level_findings(index), railway_measure(level));
            if !matches!(level.content, Content::Slide(_)) {
                on_level(pack.levels.len());
            }
            outcome
        });
        let (level_findings, mut measures): (Vec<_>, Vec<_>) = reviewed.unzip();
        findings.extend(level_findings.into_iter().flatten());

        // One at a time, so that each search has its whole allowance and the memory to itself.
        for (level, measure) in pack.levels.iter().zip(&mut measures) {
            let Content::Slide(puzzle) = &level.content else {
                continue;
            };
            match self.solver.shortest(puzzle, Some(self.slide_time)) {
                Ok(steps) => measure.minimum = Some(steps.len() as u32),
                Err(Unsolved::NoSolution) => {}
                Err(why) => {
                    let cause = format!(
                        "the minimum was not found: {}",
                        why.to_string().to_lowercase()
                    );
                    let fix = "players will wait for it too; start nearer the goal, or allow more --seconds";
                    findings.push(level.about("board", Finding::warning(cause, fix)));
                }
            }
            on_level(pack.levels.len());
        }
        let report = Report::new(findings);
        Checked {
            sound: (!report.has_errors()).then_some((pack, measures)),
            report,
        }
    }

    fn id_findings(&mut self, path: &Path, id: &str) -> Vec<Finding> {
        let mut findings = Vec::from_iter(shared_progress(path, id));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let first = self
            .files_by_id
            .entry(id.into())
            .or_insert_with(|| name.to_string());
        // A pack whose id could not be read has none.
        if *first != name && !id.is_empty() {
            let cause = format!("repeated id {}: the pack in {first} has it too", quoted(id));
            findings.push(Finding::error(
                cause,
                "give each pack its own id; progress is kept by it",
            ));
        }
        findings
    }
}

fn railway_measure(level: &Level) -> Measure {
    let Content::Railway(railway) = &level.content else {
        return Measure::default();
    };
    let minimum = railway.solution().minimum();
    Measure {
        minimum: minimum.map(|energy| energy.0),
        quality: minimum.map(|_| railway::assess(railway.board(), railway.solution())),
    }
}

fn placed_in_head(source: &Arc<Source>, findings: Vec<(&str, Finding)>) -> Vec<Finding> {
    if findings.is_empty() {
        return Vec::new();
    }
    let (record, _) = Record::of_pack(&source.text);
    let placed = |(field, finding): (&str, Finding)| {
        finding.at(source.place(record.get(field).map_or(&source.text[..0], |node| node.0)))
    };
    findings.into_iter().map(placed).collect()
}

/// The warning for a pack that has a shipped pack's id without being it.
pub fn shared_progress(path: &Path, id: &str) -> Option<Finding> {
    (SHIPPED_IDS.iter().any(|shipped| shipped == id) && !is_in_project(path)).then(|| {
        let cause = format!(
            "the id {} belongs to a pack of the campaign, so the two share their progress",
            quoted(id)
        );
        Finding::warning(cause, "choose another id, unless that is what you want")
    })
}

/// Whether the file lies in the `levels` folder of a copy of this project's source.
fn is_in_project(path: &Path) -> bool {
    let manifest = || {
        let file = fs::canonicalize(path).ok()?;
        let folder = file.parent().filter(|folder| folder.ends_with("levels"))?;
        text::read_file(&folder.with_file_name("Cargo.toml"), 1 << 20).ok()
    };
    manifest().is_some_and(|manifest| {
        manifest.contains(concat!("name = \"", env!("CARGO_PKG_NAME"), "\""))
    })
}
