//! The list of errands, which a page and its workers share.

use super::platform::Errands;
use super::{art, editor, puzzles, speakers};

pub fn all() -> Errands {
    let kinds = editor::errands().into_iter().chain(puzzles::errands());
    Errands(
        kinds
            .chain([speakers::errand(), art::picture_errand()])
            .chain([art::first_landscape_errand()])
            .collect(),
    )
}
