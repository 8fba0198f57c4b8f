//! What the player has won on the boards that the packs have today.

use super::listing::Listing;
use super::route::Journey;
use super::tally::Tally;
use crate::pack::{Level, Line, Pack};
use crate::save::{Place, Record, progress_key};

/// What a level's result, moves and programs are kept under.
pub fn place_of(pack: &Pack, level: &Level) -> Place {
    Place::in_pack(
        &progress_key(&pack.id),
        &level.id,
        level.content.fingerprint(),
    )
}

/// The fingerprint of each board that a release's campaign has had under these ids.
pub(super) fn released_boards(
    pack: &str,
    level: &str,
) -> impl Iterator<Item = &'static str> + use<> {
    let ids = format!("{pack} {level} ");
    (include_str!("released_boards.txt").lines()).filter_map(move |line| line.strip_prefix(&ids))
}

impl<K: Clone + PartialEq> Journey<'_, K> {
    pub fn record(&self, pack: &Pack, level: &Level) -> Option<Record> {
        // Looking by the ids first spares reading every board of a large pack.
        (self.progress.boards_won(&progress_key(&pack.id), &level.id)).next()?;
        self.progress.record(&place_of(pack, level))
    }

    pub fn is_half_played(&self, pack: &Pack, level: &Level) -> bool {
        (self
            .progress
            .half_played(&progress_key(&pack.id), &level.id))
        .is_some()
            && self.progress.is_half_played(&place_of(pack, level))
    }

    /// Whether the level was won on another board than it has now.
    ///
    /// A win on the board of another pack with the same ids is that pack's. In the campaign so is a win on any board
    /// that no release has had, even if its pack is no longer here.
    pub fn has_changed(&self, listing: &Listing<K>, level: &Level) -> bool {
        let (pack, key) = (listing.pack, progress_key(&listing.pack.id));
        let is_here = |board: &str| {
            let namesakes = self.packs().filter(|other| other.pack.id == pack.id);
            let mut levels = namesakes.flat_map(|other| &other.pack.levels);
            levels.any(|other| other.id == level.id && place_of(pack, other).board == board)
        };
        let was_its_own = |board: &str| match listing.is_shipped() {
            true => released_boards(&pack.id, &level.id).any(|released| released == board),
            false => !is_here(board) && released_boards(&pack.id, &level.id).all(|it| it != board),
        };
        self.record(pack, level).is_none()
            && (self.progress.boards_won(&key, &level.id)).any(was_its_own)
    }

    pub fn tally(&self, pack: &Pack) -> Tally {
        let levels = pack.levels.iter();
        (levels.map(|level| Tally::of(level, self.record(pack, level)))).sum()
    }

    pub fn line_tally(&self, line: Line) -> Tally {
        self.line(line).map(|at| self.tally(at.pack)).sum()
    }

    /// Whether the player has a pack's postcard and carriage.
    pub fn is_earned(&self, listing: &Listing<K>) -> bool {
        self.tally(listing.pack).is_finished()
            || (listing.is_shipped() && self.progress.has_kept_postcard(&listing.pack.id))
    }

    /// For [`Progress::claim`](crate::save::Progress::claim): the boards, with their codes, whose ids have something
    /// from an earlier format.
    pub fn claimants(&self) -> Vec<(Place, String)> {
        let levels = (self.packs()).flat_map(|at| at.pack.levels.iter().map(|it| (at.pack, it)));
        let levels = levels.filter(|(pack, level)| {
            (self.progress).is_unclaimed(&progress_key(&pack.id), &level.id)
        });
        let code = |level: &Level| level.content.code().unwrap_or_default();
        (levels.map(|(pack, level)| (place_of(pack, level), code(level)))).collect()
    }
}
