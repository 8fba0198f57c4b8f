//! A pack's text cut into its levels, so that each can be moved or replaced and the rest stay as it is.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::entry::Entry;
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::syntax::{self, LEVEL_MARGIN, Record, Token, marks, span_in, tokens};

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
        let list = Record::of(text).get("levels").expect("the pack was read");
        let Range { start, end } = span_in(text, list.0);
        let (opening, mut lead) = split_gap(&text[start..spans[0].start]);

        let mut margins = Vec::new();
        for (index, span) in spans.iter().enumerate() {
            let gap_end = spans.get(index + 1).map_or(end, |next| next.start);
            let (trail, next_lead) = split_gap(&text[span.end..gap_end]);
            margins.push([lead, trail]);
            lead = next_lead;
        }
        let frame = Self {
            before: text[..start].into(),
            opening: opening.into(),
            closing: lead.into(),
            after: text[end..].into(),
            head,
            is_crlf: (text.split_once('\n')).is_some_and(|(line, _)| line.ends_with('\r')),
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

    /// An entry from elsewhere, with this file's line ends.
    pub fn refitted(&self, entry: &Entry) -> Entry {
        Entry {
            lead: self.with_line_ends(&entry.lead),
            trail: self.with_line_ends(&entry.trail),
            text: self.with_line_ends(&entry.text),
            ..entry.clone()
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
        let text = format!("{}[]{}", self.before, self.after);
        let start = text.len() - Record::of(&text).body.len();
        let end = (marks(&text, ")").last()).map_or(text.len(), |mark| span_in(&text, mark).end);
        let comments = syntax::anchored_comments(&text[start..end]);
        let tidy = self.with_line_ends(&syntax::record(&pack.fields("[]"), &comments, 0));
        let list = (marks(&tidy, "[").last()).map_or(0, |mark| span_in(&tidy, mark).start);
        let after = format!("{}{}", &tidy[list + "[]".len()..], &text[end..]);
        (format!("{}{}", &text[..start], &tidy[..list]), after)
    }

    pub fn with_line_ends(&self, text: &str) -> String {
        let line_end = if self.is_crlf { "\r\n" } else { "\n" };
        text.replace("\r\n", "\n").replace('\n', line_end)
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
    let ends_line = gap[end..].contains('\n');
    gap.split_at(if ends_line { end } else { after_separator })
}

fn starts_a_line(lead: &str) -> bool {
    lead.trim_start_matches([' ', '\t', '\r']).starts_with('\n')
}

fn ends_in_line_comment(gap: &str) -> bool {
    (tokens(gap).last()).is_some_and(|(_, last)| last.starts_with("//"))
}
