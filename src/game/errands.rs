//! The list of errands, which a page and its workers share.

use super::platform::Errands;
use super::{editor, level, puzzles, speakers};

pub fn all() -> Errands {
    let kinds = editor::errands().into_iter().chain(puzzles::errands());
    Errands(
        kinds
            .chain([speakers::errand(), level::landscape_errand()])
            .collect(),
    )
}
