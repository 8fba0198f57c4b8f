//! Finds the comments that the RON parser skips, and keeps them with what they describe.

use super::record::Record;
use super::tokens::{comments_in, span_in};

/// What a comment is about: a field, or an item of a list that is written an item a line.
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

/// The comments among the fields of `text`, which ends with their closing bracket.
pub fn anchored_comments(text: &str) -> Vec<Comment<'_>> {
    let mut starts = Vec::new();
    for (field, value) in Record::of(text).fields {
        let mut mark =
            |at, field, row| starts.push((span_in(text, at).start, Anchor { field, row }));
        mark(field, field, None);
        for ((key, item), index) in value.parts().into_iter().zip(0..) {
            match field {
                "rows" | "trains" => mark(item.0, field, Some(index)),
                "look" | "music" => mark(key, key, None),
                _ => {}
            }
        }
    }

    let anchor = |comment| {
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
