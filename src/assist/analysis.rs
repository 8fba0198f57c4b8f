//! What is known of one version of a pack's text, and what carries over to the next.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::summary;
use crate::pack::{Content, Finding, Level, Solver, TypedPack};

/// Past so many levels, boards and solutions are not kept: they would not fit in memory.
const MOST_KEPT: usize = 2000;

pub struct Analysis {
    typed: TypedPack,
    /// By the text of a level.
    studies: HashMap<Arc<str>, Arc<Study>>,
    text: String,
}

/// The work that has been done on a level, which holds for as long as its text does.
struct Study {
    /// With its solution.
    content: Option<Content>,
    summary: OnceLock<String>,
}

impl Analysis {
    /// `text` is, or will be, the file at `path`. Only levels that differ from those of `earlier` are solved.
    pub fn new(path: &Path, text: &str, earlier: Option<&Self>) -> Self {
        // A byte-order mark becomes as many bytes of white space, so that no offset moves.
        let text = match text.strip_prefix('\u{feff}') {
            Some(rest) => format!("   {rest}"),
            None => text.into(),
        };
        let mut studies = HashMap::new();
        let typed = TypedPack::check(path, &text, |levels| {
            let is_kept = levels.len() <= MOST_KEPT;
            let study = |level: &mut Level| {
                let written = &text[span(level)];
                let known = earlier.and_then(|earlier| earlier.studies.get_key_value(written));
                let (written, study) = match known {
                    Some((written, study)) => (written.clone(), study.clone()),
                    None => (written.into(), Arc::new(Study::of(level, is_kept))),
                };
                if let Some(solved) = &study.content {
                    level.content = solved.clone();
                }
                (written, study)
            };
            studies = levels.par_iter_mut().map(study).collect();
        });
        Self {
            typed,
            studies,
            text,
        }
    }

    pub fn findings(&self) -> &[Finding] {
        self.typed.report.findings()
    }

    /// The levels that are sound, even if the text around them is not.
    pub fn levels(&self) -> &[Level] {
        &self.typed.pack.levels
    }

    fn summary(&self, level: &Level, solver: &Solver) -> &str {
        let summary = &self.studies[&self.text[span(level)]].summary;
        // Not `get_or_init`: a thread that waits in it could be handed this very level again.
        if summary.get().is_none() {
            let _ = summary.set(summary::line(&level.unshared(), solver));
        }
        summary.get().map_or("", String::as_str)
    }

    /// A line about each level that starts among these bytes, and the end of the level's first line.
    pub fn summaries(&self, within: Range<usize>, solver: &Solver) -> Vec<(usize, &str)> {
        let placed = self.levels().par_iter().filter_map(|level| {
            let span = span(level);
            let first_line = self.text[span.clone()].find(['\r', '\n']);
            let end = span.start + first_line.unwrap_or(span.len());
            let is_wanted = (within.start..=within.end).contains(&end);
            is_wanted.then(|| (end, self.summary(level, solver)))
        });
        placed.collect()
    }

    /// The level at this offset, and lines of plain text about it, to be set in a font of fixed width.
    pub fn explanation(&self, offset: usize, solver: &Solver) -> Option<(Range<usize>, String)> {
        let mut levels = self.levels().iter();
        let level = levels.find(|level| span(level).contains(&offset))?;
        let page = summary::page(&level.unshared(), self.summary(level, solver));
        Some((span(level), page))
    }
}

impl Study {
    fn of(level: &Level, is_kept: bool) -> Self {
        let railway = level.content.railway().filter(|_| is_kept);
        let solved = railway.inspect(|railway| _ = railway.solution());
        Self {
            content: solved.cloned().map(Content::Railway),
            summary: OnceLock::new(),
        }
    }
}

fn span(level: &Level) -> Range<usize> {
    level.span().expect("the level was read from the text")
}
