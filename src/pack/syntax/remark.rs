//! Findings about what has been read. They are placed in the file only when there is one to report.

use std::ops::Range;
use std::sync::Arc;

use super::record::{Record, Spot};
use super::source::Source;
use crate::pack::finding::Finding;
use crate::pack::message::Message;

/// A finding about a part of a pack's or a level's fields.
pub struct Remark {
    pub finding: Finding,
    spot: Spot,
    /// The value, in RON, that would put the spot's field right.
    better: Option<String>,
}

impl Spot {
    pub fn error(self, message: impl Into<Message>) -> Remark {
        self.remark(Finding::error(message))
    }

    pub fn warning(self, message: impl Into<Message>) -> Remark {
        self.remark(Finding::warning(message))
    }

    pub fn remark(self, finding: Finding) -> Remark {
        Remark {
            finding,
            spot: self,
            better: None,
        }
    }
}

impl Remark {
    pub fn mended_by(self, better: Option<String>) -> Self {
        Self { better, ..self }
    }
}

/// Where a pack or a level was read from.
#[derive(Clone, Debug)]
pub struct Origin {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Origin {
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    pub fn place(&self, remark: Remark) -> Finding {
        let record = Record::of(self.text());
        let value = match remark.spot {
            Spot::Key(field) | Spot::Value(field) => record.get(field).map(|node| node.0),
            Spot::Within(..) => Some(record.find(remark.spot)),
            _ => None,
        };
        let mend = value.zip(remark.better);
        Finding {
            quick_fix: mend.map(|(old, new)| self.source.replacing(old, new)),
            ..(remark.finding).at(self.source.place(record.find(remark.spot)))
        }
    }
}
