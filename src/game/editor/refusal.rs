//! Why an edit was not made.

use crate::game::core::Phrase;
use crate::pack::EditError;

pub fn refusal(why: &EditError) -> Phrase {
    Phrase::new(match why {
        EditError::EmptyId => "editor-empty-id",
        EditError::RepeatedId => "editor-repeated-id",
        EditError::TooManyLevels => "editor-too-many-levels",
        EditError::LastLevel => "editor-last-level",
    })
}
