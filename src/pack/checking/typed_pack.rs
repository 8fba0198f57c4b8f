//! A pack's text while it is being typed, with all its findings but those of a sliding search.

use std::path::Path;

use serde::de::IgnoredAny;

use super::checker::all_findings;
use super::pack_findings::Neighbours;
use crate::pack::finding::Report;
use crate::pack::format::MAX_LEVELS;
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::puzzles::LevelKind;
use crate::pack::reading::Reading;
use crate::pack::syntax::{Node, Source, code_in, span_in};

pub struct TypedPack {
    /// With its sound levels only. Each knows its [`Level::span`].
    pub pack: Pack,
    /// What `check` finds, short of solving slide levels, in the order of the text.
    pub report: Report,
}

impl TypedPack {
    /// `text` is, or will be, the file at `path`. Levels that stand whole outlive a syntax error.
    /// Before they are checked, `prepare` may give levels contents that are equal and already solved.
    pub fn check(path: &Path, text: &str, prepare: impl FnOnce(&mut [Level])) -> Self {
        let source = Source::new(&path.to_string_lossy(), text.into());
        let mut reading = Reading::of(source.clone());
        if reading.is_cut_short {
            reading.read_levels(&whole_levels(&source.text), false);
        }
        prepare(&mut reading.pack.levels);
        let beyond = Neighbours::default().remarks(path, &reading.pack).collect();
        let (findings, _) = all_findings(&reading, path, beyond, |_| ());
        Self {
            pack: reading.pack,
            report: Report::new(findings),
        }
    }
}

/// Each is looked for from its own start, since a lost quote turns the text after it inside out.
fn whole_levels(text: &str) -> Vec<Node<'_>> {
    let openings = LevelKind::ALL.map(|kind| format!("{}(", kind.name()));
    let mut starts = Vec::new();
    for line in text.lines() {
        let code = line.split("//").next().unwrap_or(line);
        let found = openings.iter().flat_map(|it| code.matches(it.as_str()));
        starts.extend(found.map(|opening| span_in(text, opening).start));
    }
    starts.sort_unstable();
    starts.push(text.len());
    let whole = |bounds: &[usize]| {
        let (rest, mut depth) = (&text[bounds[0]..bounds[1]], 0);
        let closing = code_in(rest).find(|&mark| {
            depth += i32::from(mark == "(") - i32::from(mark == ")");
            mark == ")" && depth == 0
        })?;
        let node = Node(&rest[..span_in(rest, closing).end]);
        ron::from_str::<IgnoredAny>(node.0).ok().map(|_| node)
    };
    let levels = starts.windows(2).filter_map(whole);
    levels.take(MAX_LEVELS).collect()
}
