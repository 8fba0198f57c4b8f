//! Where a level was read from.

use std::ops::Range;
use std::sync::Arc;

use super::finding::Place;
use super::source::Source;
use super::syntax::{Node, Record};

/// Places inside the level are worked out only when there is something to report.
#[derive(Clone, Debug)]
pub struct Origin {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Origin {
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    pub fn record(&self) -> Record<'_> {
        Record::of_level(Node(self.text())).unwrap_or_default()
    }

    /// The place of the part that `find` picks, or else of the level.
    pub fn place(&self, find: impl for<'a> FnOnce(&Record<'a>) -> Option<&'a str>) -> Place {
        self.source
            .place(find(&self.record()).unwrap_or(Node(self.text()).word()))
    }
}
