//! Where a line or a track lies.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A line, named by its leftmost column. It counts from 0, and is shown counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Column(pub usize);

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.saturating_add(1).fmt(formatter)
    }
}
