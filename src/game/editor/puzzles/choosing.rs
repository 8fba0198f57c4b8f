//! The editor's one match on the puzzles.

use super::draft::Draft;
use crate::pack::Content;

pub fn draft_of(content: &Content) -> &dyn Draft {
    match content {
        Content::Railway(level) => level,
        Content::Slide(yard) => yard,
        Content::Robot(level) => level,
    }
}
