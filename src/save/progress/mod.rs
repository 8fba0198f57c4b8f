//! All that the player has won, written and left half-done.

mod by_board;
mod endless;
mod merging;
mod migration;
mod modes;
mod place;
mod player;
mod record;
pub(super) mod released;
mod unfinished;

#[cfg(test)]
pub use endless::Run;
pub use modes::{
    DAILY, DAILY_JUNCTION, DAILY_STATION, ENDLESS, NOTEBOOK, SHARED, SHUFFLED, id_under,
    progress_key,
};
pub use place::Place;
pub use player::Progress;
#[cfg(test)]
pub use record::Programs;
pub use record::Record;
pub use unfinished::Marks;
