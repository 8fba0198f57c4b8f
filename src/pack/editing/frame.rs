//! A pack's text cut into its levels, so that each can be moved or replaced and the rest stay as it is.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::entry::Entry;
use crate::pack::comments;
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::syntax::Record;
use crate::pack::tokens::{Token, marks, span_in, tokens};
use crate::pack::write::{self, LEVEL_MARGIN};

/// The text around the levels.
#[derive(Clone, Debug)]
pub struct Frame {
    /// Up to the list's `[`.
    before: String,
    /// The `[`, and any comment on its line.
    opening: String,
    /// From the last level's line to the `]`.
    pub closing: String,
    after: String,
    /// The pack as read, less its levels.
    head: Pack,
    is_crlf: bool,
}

impl Frame {
    /// `text` holds `head`, and its levels at `spans`. Each of them gets a lead and a trail.
    pub fn cut<'t>(text: &'t str, head: Pack, spans: &[Range<usize>]) -> (Self, Vec<[&'t str; 2]>) {
        let (first, last) = (spans[0].start, spans[spans.len() - 1].end);
        let list_start = marks(&text[..first], "[")
            .last()
            .map_or(first, |mark| span_in(text, mark).start);
        let list_end = marks(&text[last..], "]")
            .next()
            .map_or(last, |mark| span_in(text, mark).end);

        let (opening, mut lead) = split_gap(&text[list_start..first]);

        let mut margins = Vec::new();
        for (index, span) in spans.iter().enumerate() {
            let gap_end = spans.get(index + 1).map_or(list_end, |next| next.start);
            let (trail, next_lead) = split_gap(&text[span.end..gap_end]);
            margins.push([lead, trail]);
            lead = next_lead;
        }
        let frame = Self {
            before: text[..list_start].into(),
            opening: opening.into(),
            closing: lead.into(),
            after: text[list_end..].into(),
            head,
            is_crlf: text
                .split_once('\n')
                .is_some_and(|(line, _)| line.ends_with('\r')),
        };
        (frame, margins)
    }

    /// The whole file. `entries` go with `levels`, one for one.
    pub fn join(&self, head: &Pack, levels: &[Arc<Level>], entries: &[Arc<Entry>]) -> String {
        let (mut text, after) = match *head == self.head {
            true => (self.before.clone(), self.after.clone()),
            false => self.rewritten(head),
        };
        text.push_str(&self.opening);
        let mut ends_in_comment = ends_in_line_comment(&self.opening);
        let mut start = |text: &mut String, lead: &str, trail: &str| {
            if ends_in_comment && !starts_a_line(lead) {
                text.push_str(&self.with_line_ends(LEVEL_MARGIN));
            }
            text.push_str(lead);
            ends_in_comment = ends_in_line_comment(trail);
        };
        for (index, (level, entry)) in levels.iter().zip(entries).enumerate() {
            start(&mut text, &entry.lead, &entry.trail);
            match entry.text_of(level) {
                Cow::Borrowed(as_read) => text.push_str(as_read),
                Cow::Owned(tidy) => text.push_str(&self.with_line_ends(&tidy)),
            }
            if index + 1 < entries.len() && marks(&entry.trail, ",").next().is_none() {
                text.push(',');
            }
            text.push_str(&entry.trail);
        }
        start(&mut text, &self.closing, "");
        text + &after
    }

    /// The entry for a level that comes from elsewhere, or from nowhere, with the comments inside it.
    pub fn entry_for(&self, level: &Level) -> Entry {
        let origin = level.origin.as_ref();
        Entry {
            lead: self.with_line_ends(LEVEL_MARGIN),
            trail: ",".into(),
            original: origin.map(|_| Arc::new(level.unplaced())),
            text: self.with_line_ends(origin.map_or("", |origin| origin.text())),
            row_shift: 0,
        }
    }

    /// `comments`, a blank line, and then `lead`.
    pub fn above(&self, comments: &str, lead: &str) -> String {
        let white = &lead[..lead.len() - lead.trim_start().len()];
        let gap = match white.matches('\n').count() {
            0 => format!("\n{LEVEL_MARGIN}"),
            1 => "\n".into(),
            _ => String::new(),
        };
        format!("{comments}{}{lead}", self.with_line_ends(&gap))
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

    pub fn with_line_ends(&self, text: &str) -> String {
        let text = text.replace("\r\n", "\n");
        if self.is_crlf {
            text.replace('\n', "\r\n")
        } else {
            text
        }
    }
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

fn starts_a_line(lead: &str) -> bool {
    lead.trim_start_matches([' ', '\t', '\r']).starts_with('\n')
}

fn ends_in_line_comment(gap: &str) -> bool {
    tokens(gap)
        .last()
        .is_some_and(|(_, last)| last.starts_with("//"))
}
