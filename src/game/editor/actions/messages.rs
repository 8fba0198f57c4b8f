//! Edits in words: why one was refused, and what one changed.

use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::ui::clipped;
use crate::pack::{Change, Changed, EditError};
use crate::text::printable;

pub fn refusal(why: &EditError) -> Phrase {
    Phrase::new(match why {
        EditError::EmptyId => "editor-empty-id",
        EditError::RepeatedId => "editor-repeated-id",
        EditError::TooManyLevels => "editor-too-many-levels",
        EditError::LastLevel => "editor-last-level",
        EditError::TooManyItems => "editor-too-many-items",
    })
}

pub fn history_step(is_redone: bool, change: &Change, words: &Words) -> Phrase {
    let what = match change.what {
        Changed::PackField(field) => {
            Phrase::new("change-pack-field").with("field", field.to_owned())
        }
        Changed::LevelField("rows" | "board" | "field") => Phrase::new("change-board"),
        Changed::LevelField(field) => {
            Phrase::new("change-level-field").with("field", field.to_owned())
        }
        Changed::Added(count) => Phrase::new("change-added").with("count", count),
        Changed::Deleted(count) => Phrase::new("change-deleted").with("count", count),
        Changed::Moved => Phrase::new("change-moved"),
        Changed::Several(count) => Phrase::new("change-several").with("count", count),
        Changed::Layout => Phrase::new("change-layout"),
    };
    let level = clipped(&printable(change.level.as_deref().unwrap_or_default()), 40);
    let origin = if change.from_disk { "disk" } else { "here" };
    Phrase::new(["editor-undid", "editor-redid"][usize::from(is_redone)])
        .with("what", words.say(&what.with("level", level)))
        .with("origin", origin.to_owned())
}
