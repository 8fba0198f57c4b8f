//! Level packs: the RON format, its checks and its diagnostics.
//!
//! Reading refuses what is malformed and solves nothing. Checking solves, and finds the rest.

#[cfg(test)]
mod campaign_tests;
mod checking;
mod container;
mod country;
mod editing;
mod finding;
mod folder;
mod format;
mod ids;

mod level;
mod level_pack;
mod message;
mod pictures;
mod puzzles;
mod reading;
mod sharing;
mod syntax;
#[cfg(test)]
mod tests;
mod translated;

pub use checking::{Checked, Checker, Measure, TypedPack};
pub use container::archive::is_zip;
pub use container::link::is_link;
pub use container::{is_shared, name_of};
pub use country::{Air, Country, Drawing, Item, Part, SECTIONS, TEMPOS, Weather, choices_for};
pub use editing::{
    AdoptError, Change, Changed, Clash, Document, EditError, FileState, PasteError, RecoveryCopy,
    SaveError, Side,
};
pub use finding::{Finding, Report, Severity};
pub use folder::{SHIPPED, is_listed, is_pack_file, packs_in};
pub use format::{MAX_BYTES, MAX_LEVELS, THEMES};
pub use ids::{Ids, file_stem, stable_hash};
pub use level::Level;
pub use level_pack::{Line, Pack, RESERVED_IDS};
#[cfg(target_family = "wasm")]
pub use pictures::PATIENCE;
#[cfg(not(target_family = "wasm"))]
pub use pictures::serve_as_painter;
pub use pictures::{Frame, OwnPicture, Painting, Pictures, Unfit, is_picture_file, shades};
pub use puzzles::*;
pub use sharing::{Bundle, LINK_LENGTH, MAX_LINK_LENGTH};
pub use syntax::{Token, span_in, tokens};
pub use translated::Text;
