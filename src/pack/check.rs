//! The full check of a pack's file: it is read, reviewed and measured.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use super::finding::{Finding, Report};
use super::inspection::reviewed;
use super::level::Content;
use super::level_pack::Pack;
use super::measure::Measure;
use super::message::{Message, quoted};
use super::read::Reading;
use super::review::HeadFinding;
use super::source::Source;
use super::surroundings::Surroundings;
use crate::slide::{self, Unsolved};

/// Checks the packs of one folder, whose ids must differ.
pub struct Checker {
    solver: slide::Solver,
    slide_time: Duration,
    files_by_id: HashMap<String, String>,
    surroundings: Surroundings,
}

pub struct Checked {
    pub report: Report,
    /// A pack without errors, and a measure for each of its levels.
    pub sound: Option<(Pack, Vec<Measure>)>,
}

impl Checker {
    /// `slide_time` bounds the search for each slide level's minimum.
    pub fn new(solver: slide::Solver, slide_time: Duration) -> Self {
        Self {
            solver,
            slide_time,
            files_by_id: HashMap::new(),
            surroundings: Surroundings::default(),
        }
    }

    /// Calls `on_level`, with the number of levels, as it finishes each.
    pub fn check(&mut self, path: &Path, on_level: &(dyn Fn(usize) + Sync)) -> Checked {
        let reading = match Source::open(path) {
            Ok(source) => Reading::of(source),
            Err(report) => {
                return Checked {
                    report,
                    sound: None,
                };
            }
        };
        let (repeated, count) = (
            self.repeated_id(path, &reading.pack.id),
            reading.pack.levels.len(),
        );
        let (mut findings, mut measures) =
            reviewed(&reading, path, &self.surroundings, repeated, |level| {
                let measure = Measure::of(level);
                if !matches!(level.content, Content::Slide(_)) {
                    on_level(count);
                }
                measure
            });

        // One at a time, so that each search has its whole allowance and the memory to itself.
        for (level, measure) in reading.pack.levels.iter().zip(&mut measures) {
            let Content::Slide(puzzle) = &level.content else {
                continue;
            };
            match self.solver.shortest(puzzle, Some(self.slide_time)) {
                Ok(steps) => measure.minimum = Some(steps.len() as u32),
                Err(Unsolved::NoSolution) => {}
                Err(why) => {
                    let message = Message::new("finding-slow-minimum")
                        .with_english_detail(why.to_string().to_lowercase());
                    findings.push(level.about("board", Finding::warning(message)));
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

    fn repeated_id(&mut self, path: &Path, id: &str) -> Option<HeadFinding> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let first = self
            .files_by_id
            .entry(id.into())
            .or_insert_with(|| name.to_string());
        // A pack whose id could not be read has none.
        (*first != name && !id.is_empty()).then(|| {
            let message = Message::new("finding-repeated-pack-id").with("id", quoted(id));
            HeadFinding::new("id", Finding::error(message.with("file", first)))
        })
    }
}
