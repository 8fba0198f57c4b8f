//! A level's share of its pack's text.

use std::borrow::Cow;
use std::sync::Arc;

use crate::pack::level::Level;
use crate::pack::puzzles::Content;
use crate::pack::syntax::{LEVEL_MARGIN, anchored_comments, comments_in, marks, span_in};

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// The white space and comments above the level.
    pub lead: String,
    /// Its comma, and the comments on the rest of its line.
    pub trail: String,
    /// The level as read, and its text. One that is new has neither.
    pub original: Option<Arc<Level>>,
    pub text: String,
    /// How many rows have been added at the top since it was read, less those taken away.
    pub row_shift: isize,
}

impl Entry {
    /// The same on a line of its own, below the comments in `lead`.
    pub fn copied_below(&self, lead: &str) -> Self {
        let lines = comments_in(lead).chain([""]);
        let is_closed = marks(&self.trail, ",").next().is_some();
        Self {
            lead: lines.flat_map(|line| [LEVEL_MARGIN, line]).collect(),
            trail: format!("{}{}", if is_closed { "" } else { "," }, self.trail),
            ..self.clone()
        }
    }
    /// The text of `level`, which this entry's has become: borrowed if it is as it was read.
    pub fn text_of(&self, level: &Level) -> Cow<'_, str> {
        if (self.original.as_ref()).is_some_and(|original| original.is_written_like(level)) {
            return self.text.as_str().into();
        }
        let mut comments = anchored_comments(&self.text);
        let anchors = comments.iter_mut().filter_map(|it| it.anchor.as_mut());
        for row in anchors
            .filter(|it| it.field == "rows")
            .flat_map(|it| &mut it.row)
        {
            // A comment whose row is gone ends up below the last.
            *row = row.checked_add_signed(self.row_shift).unwrap_or(usize::MAX);
        }
        level.to_ron(&comments).into()
    }

    /// The lead as far as its last comment that is not about this level alone.
    pub fn unrelated_lead(&self) -> &str {
        let mut below = self.lead.len();
        for comment in Vec::from_iter(comments_in(&self.lead)).into_iter().rev() {
            let span = span_in(&self.lead, comment);
            let stands_apart = self.lead[span.end..below].matches('\n').count() > 1;
            let is_heading = (["--", "==", "##", "***"].iter()).any(|rule| comment.contains(rule));
            let is_level = comment.contains("id:") || comment.ends_with("),");
            if stands_apart || is_heading || is_level {
                return &self.lead[..span.end];
            }
            below = span.start;
        }
        ""
    }
}

/// How far the rows of a board have moved down, if its height has changed at the top.
pub fn shift_between(old: &Content, new: &Content) -> isize {
    let (Content::Railway(old), Content::Railway(new)) = (old, new) else {
        return 0;
    };
    let [old, new] = [old, new].map(|level| level.passing_board().rows());
    let alike = |(old, new): (&String, &String)| {
        let pairs = old.bytes().zip(new.bytes());
        pairs.filter(|(old, new)| old == new).count()
    };
    let from_top: usize = old.iter().zip(&new).map(alike).sum();
    let from_bottom: usize = old.iter().rev().zip(new.iter().rev()).map(alike).sum();
    isize::from(from_bottom > from_top) * (new.len() as isize - old.len() as isize)
}
