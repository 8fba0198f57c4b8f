//! All that can be said of a pack's text without a search, even while it is being typed.

use std::path::Path;

use rayon::prelude::*;

use super::finding::{Finding, Report};
use super::format::MAX_LEVELS;
use super::level::Level;
use super::level_pack::Pack;
use super::read::Reading;
use super::read_level::level_kinds;
use super::review::{HeadFinding, Review};
use super::source::Source;
use super::surroundings::{Surroundings, taken_id};
use super::syntax::{Node, Record};
use super::tokens::{span_in, tokens};
use super::write;

pub struct Inspection {
    /// With its sound levels only. Each knows its [`Level::span`].
    pub pack: Pack,
    /// What `check` finds, short of solving slide levels, in the order of the text.
    pub report: Report,
}

impl Inspection {
    /// `text` is, or will be, the file at `path`. Levels that stand whole outlive a syntax error.
    /// Before they are reviewed, `prepare` may give levels contents that are equal and already solved.
    pub fn prepared(path: &Path, text: &str, prepare: impl FnOnce(&mut [Level])) -> Self {
        let source = Source::new(&path.to_string_lossy(), text.into());
        let mut reading = Reading::of(source.clone());
        if reading.is_cut_short {
            reading.read_levels(&whole_levels(&source.text), false);
        }
        prepare(&mut reading.pack.levels);
        let (findings, _) = reviewed(&reading, path, &Surroundings::default(), None, |_| ());
        Self {
            pack: reading.pack,
            report: Report::new(findings),
        }
    }
}

/// Every finding about what was read, `another` included, and what `study` makes of each level.
pub fn reviewed<T: Send>(
    reading: &Reading,
    path: &Path,
    surroundings: &Surroundings,
    another: Option<HeadFinding>,
    study: impl Fn(&Level) -> T + Sync,
) -> (Vec<Finding>, Vec<T>) {
    let Reading {
        source,
        pack,
        errors,
        ..
    } = reading;
    let review = Review::of(pack, &pack.levels);
    let about_head = taken_id(path, &pack.id)
        .into_iter()
        .chain(another)
        .chain(review.head_findings())
        .chain(surroundings.findings(path, pack));
    let mut findings = [errors.clone(), placed_in_head(source, about_head.collect())].concat();
    let levels = pack.levels.par_iter().map(Level::unshared).enumerate();
    let (about_levels, studies): (Vec<_>, _) = levels
        .map(|(index, level)| (review.level_findings(index, &level), study(&level)))
        .unzip();
    findings.extend(about_levels.into_iter().flatten());
    (findings, studies)
}

fn placed_in_head(source: &Source, findings: Vec<HeadFinding>) -> Vec<Finding> {
    if findings.is_empty() {
        return Vec::new();
    }
    let (record, _) = Record::of_pack(&source.text);
    let placed = |HeadFinding {
                      field,
                      finding,
                      better,
                  }| {
        let value = record.get(field).map_or(&source.text[..0], |node| node.0);
        Finding {
            quick_fix: better.map(|better| source.replacing(value, write::string(&better))),
            ..finding.at(source.place(value))
        }
    };
    findings.into_iter().map(placed).collect()
}

/// Each is looked for from its own start, since a lost quote turns the text after it inside out.
fn whole_levels(text: &str) -> Vec<Node<'_>> {
    let openings = Vec::from_iter(level_kinds().map(|(kind, _)| format!("{kind}(")));
    let mut starts = Vec::new();
    for line in text.lines() {
        let code = line.split("//").next().unwrap_or(line);
        let found = openings
            .iter()
            .flat_map(|opening| code.matches(opening.as_str()));
        starts.extend(found.map(|opening| span_in(text, opening).start));
    }
    starts.sort_unstable();
    starts.push(text.len());
    let whole = |bounds: &[usize]| {
        let (rest, mut depth) = (&text[bounds[0]..bounds[1]], 0);
        let (_, closing) = tokens(rest).find(|&(_, mark)| {
            depth += i32::from(mark == "(") - i32::from(mark == ")");
            mark == ")" && depth == 0
        })?;
        let node = Node(&rest[..span_in(rest, closing).end]);
        Record::of_level(node).is_ok().then_some(node)
    };
    starts
        .windows(2)
        .filter_map(whole)
        .take(MAX_LEVELS)
        .collect()
}
