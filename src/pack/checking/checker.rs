//! The full check of a pack's file: every finding, and a measure of each level.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use rayon::prelude::*;

use super::level_findings::Siblings;
use super::measure::Measure;
use super::pack_findings::{Neighbours, head_remarks};
use crate::pack::container::is_shared;
use crate::pack::finding::{Finding, Report};
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::message::{Message, quoted};
use crate::pack::puzzles::Solver;
use crate::pack::reading::Reading;
use crate::pack::syntax::{Origin, Remark, Source, Spot};

/// Checks the packs of one folder, whose ids must differ.
pub struct Checker {
    solver: Solver,
    slide_time: Duration,
    files_by_id: HashMap<String, String>,
    neighbours: Neighbours,
}

pub struct Checked {
    pub report: Report,
    /// A pack without errors, and a measure for each of its levels.
    pub sound: Option<(Pack, Vec<Measure>)>,
}

impl Checker {
    /// `slide_time` bounds the search for each slide level's minimum.
    pub fn new(solver: Solver, slide_time: Duration) -> Self {
        Self {
            solver,
            slide_time,
            files_by_id: HashMap::new(),
            neighbours: Neighbours::default(),
        }
    }

    /// Calls `on_level`, with the number of levels, as it finishes each.
    pub fn check(&mut self, path: &Path, on_level: &(dyn Fn(usize) + Sync)) -> Checked {
        let sound = None;
        let reading = match Source::open(path) {
            Ok(source) => Reading::of(source),
            Err(report) => return Checked { report, sound },
        };
        let (pack, count) = (&reading.pack, reading.pack.levels.len());
        let mut beyond = Vec::from_iter(self.repeated_id(path, &pack.id));
        beyond.extend(self.neighbours.remarks(path, pack));
        let (mut findings, mut measures) = all_findings(&reading, path, beyond, |level| {
            let measure = Measure::of(level);
            level.content.railway().inspect(|_| on_level(count));
            measure
        });

        // One at a time, so that each search has its whole allowance and the memory to itself.
        let levels = pack.levels.iter().zip(&mut measures);
        for (level, measure) in levels.filter(|(level, _)| level.content.railway().is_none()) {
            match level.content.minimum(&self.solver, self.slide_time) {
                Ok(minimum) => measure.minimum = minimum,
                Err(why) => {
                    let message = Message::new("finding-slow-minimum").with_english_detail(why);
                    findings.push(level.finding(Spot::Key("board").warning(message)));
                }
            }
            on_level(count);
        }
        let report = Report::new(findings);
        Checked {
            sound: (!report.has_errors()).then_some((reading.pack, measures)),
            report,
        }
    }

    fn repeated_id(&mut self, path: &Path, id: &str) -> Option<Remark> {
        // It may well be a copy of its neighbour.
        if is_shared(path) {
            return None;
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let first = (self.files_by_id.entry(id.into())).or_insert_with(|| name.to_string());
        // A pack whose id could not be read has none.
        (*first != name && !id.is_empty()).then(|| {
            let message = Message::new("finding-repeated-pack-id").with("id", quoted(id));
            Spot::Value("id").error(message.with("file", first))
        })
    }
}

/// With those for which files `beyond` this one were read, and what `study` makes of each level while it is solved.
pub fn all_findings<T: Send>(
    reading: &Reading,
    path: &Path,
    beyond: Vec<Remark>,
    study: impl Fn(&Level) -> T + Sync,
) -> (Vec<Finding>, Vec<T>) {
    let (pack, source) = (&reading.pack, reading.source.clone());
    let (siblings, span) = (Siblings::of(pack, &pack.levels), 0..source.text.len());
    let (origin, mut findings) = (Origin { source, span }, reading.errors.clone());
    let about_head = head_remarks(path, pack, &siblings)
        .into_iter()
        .chain(beyond);
    findings.extend(about_head.map(|remark| origin.place(remark)));
    let levels = pack.levels.par_iter().map(Level::unshared).enumerate();
    let (about_levels, studies): (Vec<_>, _) = levels
        .map(|(index, level)| (siblings.findings(index, &level), study(&level)))
        .unzip();
    findings.extend(about_levels.into_iter().flatten());
    (findings, studies)
}
