//! Level packs: the RON format, its checks and its diagnostics.
//!
//! Reading refuses what is malformed and solves nothing. Reviewing solves, and finds the rest.

mod board_message;
#[cfg(test)]
mod campaign_tests;
mod check;
mod comments;
mod editing;
mod finding;
mod folder;
mod form;
mod format;
mod ids;
mod inspection;
mod landscape;
mod level;
mod level_pack;
mod measure;
mod message;
mod origin;
mod railway_level;
mod read;
mod read_level;
mod review;
mod shipped;
mod source;
mod surroundings;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod translated;
mod write;

pub use check::{Checked, Checker};
pub use editing::{
    Blank, Change, Changed, Clash, Document, EditError, FileState, PasteError, SaveError,
    pasted_levels,
};
pub use finding::{Finding, Report, Severity};
pub use folder::{is_listed, is_pack_file, packs_in};
pub use format::{MAX_BYTES, MAX_LEVELS, THEMES};
pub use ids::Ids;
pub use inspection::Inspection;
pub use landscape::Landscape;
pub use level::{Content, Level, RobotLevel};
pub use level_pack::{Line, Pack, RESERVED_IDS};
pub use measure::Measure;
pub use railway_level::RailwayLevel;
pub use read::PACK_FIELDS;
pub use read_level::level_kinds;
pub use shipped::SHIPPED;
pub use tokens::{Token, span_in, tokens};
pub use translated::Text;
