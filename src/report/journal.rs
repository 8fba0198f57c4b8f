//! The play that this machine has recorded, as one of the player's files.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::file::PlayReport;
use super::kinds::board_text;
use super::play::Played;
use crate::pack::{Level, Pack};
use crate::save::{Document, Format};

/// Past this, the boards that were played longest ago are forgotten. A browser has little room.
pub const MAX_WEIGHT: usize = 500_000;

/// A browser writes so many boards' play by itself, before it writes the whole journal again.
const MOST_RECENT: usize = 4;

/// A file of its own, so that saving a move never carries it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    format: Format<1>,
    /// The last played comes last. They are shared, so a copy of the journal copies no moves.
    #[serde(serialize_with = "write_boards", deserialize_with = "read_boards")]
    boards: Vec<Arc<Played>>,
}

fn write_boards<S: Serializer>(boards: &[Arc<Played>], list: S) -> Result<S::Ok, S::Error> {
    list.collect_seq(boards.iter().map(|played| &**played))
}

fn read_boards<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<Arc<Played>>, D::Error> {
    Vec::<Played>::deserialize(list).map(|boards| boards.into_iter().map(Arc::new).collect())
}

impl Journal {
    /// The play on a level's board as it is now. It may have no tries.
    pub fn of(&self, pack_id: &str, level: &Level) -> Played {
        let blank = Played {
            pack: pack_id.into(),
            level: level.id.clone(),
            board: board_text(&level.content),
            ..Played::default()
        };
        let earlier = self.boards.iter().find(|it| it.is_same_board(&blank));
        earlier.map_or(blank, |it| Played::clone(it))
    }

    pub fn keep(&mut self, played: Played) {
        if played.tries.is_empty() {
            return;
        }
        self.boards.retain(|other| !other.is_same_board(&played));
        self.boards.push(Arc::new(played));
        let mut weight = 0;
        let fitting = self.boards.iter().rev().take_while(|played| {
            weight += played.weight();
            weight <= MAX_WEIGHT
        });
        let forgotten = self.boards.len() - fitting.count();
        self.boards.drain(..forgotten);
    }

    fn keep_if_longer(&mut self, played: &Played) {
        let other = self.boards.iter().find(|it| it.is_same_board(played));
        if other.is_none_or(|other| other.extent() < played.extent()) {
            self.keep(played.clone());
        }
    }

    /// Of these packs' boards as they are now, so nothing of another pack that has the same id.
    pub fn report<'a>(&self, packs: impl IntoIterator<Item = &'a Pack>) -> PlayReport {
        let mut levels = Vec::new();
        for pack in packs {
            let ours = Vec::from_iter(self.boards.iter().filter(|it| it.pack == pack.id));
            let was_played = |level: &&Level| ours.iter().any(|it| it.level == level.id);
            let played = pack.levels.iter().filter(was_played);
            levels.extend(played.map(|level| self.of(&pack.id, level)));
        }
        levels.retain(|played| !played.tries.is_empty());
        PlayReport::new(levels)
    }
}

impl Document for Journal {
    const NAME: &str = "plays";
    const FORMAT: u64 = 1;

    /// Of two windows' play on one board, the longer stays.
    fn merge(&mut self, before: &Self, theirs: Self) {
        let ours = std::mem::replace(self, theirs).boards;
        for played in ours.iter().filter(|it| !before.boards.contains(it)) {
            self.keep_if_longer(played);
        }
    }

    fn added_to_recent(&self, before: &Self, mut recent: Self) -> Option<Self> {
        let known: HashSet<_> = before.boards.iter().map(Arc::as_ptr).collect();
        let is_new = |it: &&Arc<Played>| !known.contains(&Arc::as_ptr(it));
        for played in self.boards.iter().filter(is_new) {
            recent.keep_if_longer(played);
        }
        (recent.boards.len() <= MOST_RECENT).then_some(recent)
    }

    fn apply_recent(&mut self, recent: &Self) {
        (recent.boards.iter()).for_each(|played| self.keep_if_longer(played));
    }

    fn deserves_backup(&self, before: &Self) -> bool {
        self.boards.len() != before.boards.len()
    }
}
