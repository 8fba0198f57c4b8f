//! A pack's text cut into its levels, so that each can be moved or replaced and the rest stay as it is.

use std::sync::Arc;

use crate::pack::comments;
use crate::pack::origin::Origin;
use crate::pack::syntax::{Node, Record};
use crate::pack::tokens::{Token, span_in, tokens};
use crate::pack::write::{self, LEVEL_MARGIN};
use crate::pack::{Level, Pack};

/// The text around the levels.
#[derive(Debug)]
pub struct Frame {
    /// Up to the list's `[`.
    before: String,
    /// The `[`, and any comment on its line.
    opening: String,
    /// From the last level's line to the `]`.
    closing: String,
    after: String,
    /// The pack as read, less its levels.
    head: Pack,
    is_crlf: bool,
}

/// A level's share of the text.
#[derive(Debug, Default)]
pub struct Entry {
    /// The white space and comments above the level.
    lead: String,
    /// Its comma, and the comments on the rest of its line.
    trail: String,
    /// The level as read; absent for one that is new.
    original: Option<Level>,
}

/// `pack` was read from `text`, and has not changed since.
pub fn cut(text: &str, pack: &Pack) -> (Frame, Vec<Arc<Entry>>) {
    let spans: Vec<_> = pack
        .levels
        .iter()
        .filter_map(|level| level.origin.as_ref())
        .map(|origin| origin.span.clone())
        .collect();
    let (first, last) = (spans[0].start, spans[spans.len() - 1].end);
    let list_start = marks(&text[..first], "[")
        .last()
        .map_or(first, |mark| span_in(text, mark).start);
    let list_end = marks(&text[last..], "]")
        .next()
        .map_or(last, |mark| span_in(text, mark).end);

    let (opening, mut lead) = split_gap(&text[list_start..first]);
    let mut entries = Vec::new();
    for (index, level) in pack.levels.iter().enumerate() {
        let gap_end = spans.get(index + 1).map_or(list_end, |next| next.start);
        let (trail, next_lead) = split_gap(&text[spans[index].end..gap_end]);
        entries.push(Arc::new(Entry {
            lead: lead.into(),
            trail: trail.into(),
            original: Some(level.clone()),
        }));
        lead = next_lead;
    }
    let frame = Frame {
        before: text[..list_start].into(),
        opening: opening.into(),
        closing: lead.into(),
        after: text[list_end..].into(),
        head: pack.head(),
        is_crlf: text
            .split_once('\n')
            .is_some_and(|(line, _)| line.ends_with('\r')),
    };
    (frame, entries)
}

fn marks<'a>(text: &'a str, mark: &str) -> impl Iterator<Item = &'a str> {
    tokens(text)
        .map(|(_, spelling)| spelling)
        .filter(move |spelling| *spelling == mark)
}

/// Splits what lies between two items: the first keeps its comma, and the comments that end its line.
fn split_gap(gap: &str) -> (&str, &str) {
    let separator = marks(gap, ",").chain(marks(gap, "[")).next();
    let after_separator = separator.map_or(0, |mark| span_in(gap, mark).end);
    let mut end = after_separator;
    for (token, spelling) in tokens(&gap[after_separator..]) {
        let span = span_in(gap, spelling);
        if token != Token::Comment || gap[end..span.start].contains('\n') {
            break;
        }
        end = span.end;
    }
    // If the next item is on the same line, the comments are about it.
    gap.split_at(if gap[end..].contains('\n') {
        end
    } else {
        after_separator
    })
}

impl Pack {
    fn head(&self) -> Self {
        Self {
            id: self.id.clone(),
            name: self.name.clone(),
            author: self.author.clone(),
            theme: self.theme.clone(),
            landscape: self.landscape.clone(),
            after: self.after.clone(),
            line: self.line,
            levels: Vec::new(),
        }
    }
}

impl Entry {
    pub fn original(&self) -> Option<&Level> {
        self.original.as_ref()
    }
}

impl Frame {
    /// The whole file. `entries` go with the pack's levels, one for one.
    pub fn join(&self, pack: &Pack, entries: &[Arc<Entry>]) -> String {
        let mut list = self.opening.clone();
        let mut ends_in_comment = ends_in_line_comment(&self.opening);
        let mut start = |list: &mut String, lead: &str, trail: &str| {
            let starts_a_line = lead.trim_start_matches([' ', '\t', '\r']).starts_with('\n');
            if ends_in_comment && !starts_a_line {
                list.push_str(&self.with_line_ends(LEVEL_MARGIN));
            }
            list.push_str(lead);
            ends_in_comment = ends_in_line_comment(trail);
        };
        for (index, (level, entry)) in pack.levels.iter().zip(entries).enumerate() {
            let is_new = entry.original.is_none();
            let lead = if is_new {
                self.with_line_ends(LEVEL_MARGIN)
            } else {
                entry.lead.clone()
            };
            start(&mut list, &lead, &entry.trail);
            list.push_str(&self.level_text(level, entry));
            let needs_comma = is_new || index + 1 < entries.len();
            if needs_comma && marks(&entry.trail, ",").next().is_none() {
                list.push(',');
            }
            list.push_str(&entry.trail);
        }
        start(&mut list, &self.closing, "");

        let (before, after) = if pack.head() == self.head {
            (self.before.clone(), self.after.clone())
        } else {
            self.rewritten(pack)
        };
        before + &list + &after
    }

    fn level_text(&self, level: &Level, entry: &Entry) -> String {
        let original = entry.original.as_ref();
        let text = original
            .and_then(|original| original.origin.as_ref())
            .map_or("", Origin::text);
        if original.is_some_and(|original| original.is_written_like(level)) {
            return text.into();
        }
        let record = Record::of_level(Node(text)).unwrap_or_default();
        self.with_line_ends(&write::level_ron(level, &comments::anchored(text, &record)))
    }

    /// Tidy text for either side of the list. What is outside the pack's brackets stays as it is.
    fn rewritten(&self, pack: &Pack) -> (String, String) {
        const NO_LEVELS: &str = "[]";
        let text = format!("{}{NO_LEVELS}{}", self.before, self.after);
        let (record, _) = Record::of_pack(&text);
        let keys = record
            .fields
            .iter()
            .map(|(key, _)| key)
            .chain(&record.levels_keys);
        let first_key = keys.map(|key| span_in(&text, key).start).min().unwrap_or(0);
        let start = marks(&text[..first_key], "(")
            .last()
            .map_or(0, |mark| span_in(&text, mark).start);
        let end = marks(&text, ")")
            .last()
            .map_or(text.len(), |mark| span_in(&text, mark).end);

        let comments = comments::anchored(&text[start..end], &record);
        let tidy = self.with_line_ends(&write::record(
            &write::pack_fields(pack, NO_LEVELS.into()),
            &comments,
            0,
        ));
        let list = marks(&tidy, "[")
            .next()
            .map_or(0, |mark| span_in(&tidy, mark).start);
        (
            format!("{}{}", &text[..start], &tidy[..list]),
            format!("{}{}", &tidy[list + NO_LEVELS.len()..], &text[end..]),
        )
    }

    fn with_line_ends(&self, text: &str) -> String {
        if self.is_crlf {
            text.replace("\r\n", "\n").replace('\n', "\r\n")
        } else {
            text.into()
        }
    }
}

fn ends_in_line_comment(gap: &str) -> bool {
    tokens(gap)
        .last()
        .is_some_and(|(_, last)| last.starts_with("//"))
}
