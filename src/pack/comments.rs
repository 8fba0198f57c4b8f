//! Finds the comments that the RON parser skips, and keeps them with what they describe.

use super::syntax::Record;
use super::tokens::{comments_in, span_in};

/// What a comment is about: a field, or one of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor<'a> {
    pub field: &'a str,
    pub row: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Comment<'a> {
    pub text: &'a str,
    /// Absent for a comment below the last field.
    pub anchor: Option<Anchor<'a>>,
    /// It ends its anchor's line, rather than standing above it.
    pub is_beside: bool,
}

/// The comments in `text`, whose fields are `record`.
pub fn anchored<'a>(text: &'a str, record: &Record<'a>) -> Vec<Comment<'a>> {
    let mut starts = Vec::new();
    let keys = record.fields.iter().map(|&(key, _)| key);
    for field in keys.chain(record.levels_keys.iter().copied()) {
        starts.push((span_in(text, field).start, Anchor { field, row: None }));
    }
    let rows = record.rows();
    for (index, row) in rows.iter().flatten().enumerate() {
        starts.push((
            span_in(text, row.0).start,
            Anchor {
                field: "rows",
                row: Some(index),
            },
        ));
    }
    starts.sort_by_key(|&(start, _)| start);

    let anchor = |comment: &'a str| {
        let at = span_in(text, comment).start;
        let (earlier, later) = starts.split_at(starts.partition_point(|&(start, _)| start < at));
        let beside = earlier
            .last()
            .filter(|&&(start, _)| text[start..at].rfind('\n').is_none());
        Comment {
            text: comment,
            anchor: beside.or(later.first()).map(|&(_, anchor)| anchor),
            is_beside: beside.is_some(),
        }
    };
    comments_in(text).map(anchor).collect()
}
