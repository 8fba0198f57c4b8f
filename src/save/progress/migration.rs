//! From format 2, where a result belonged to two ids, to results that belong to boards.
//!
//! Reading a file knows no pack, so such a result holds on any board until the level's own claims it.

use super::endless::Endless;
use super::modes::{PACK_PREFIX, progress_key};
use super::place::{ANY_BOARD, Place, is_fingerprint};
use super::player::Progress;
use super::released::{CAMPAIGN_2, Format2, MODES_2, entries, lines, open_on};
use super::unfinished::Unfinished;

/// Format 3 has more modes, whose ids a pack may have had.
fn key(old: &str) -> String {
    match MODES_2.contains(&old.trim_start_matches(PACK_PREFIX)) {
        true => old.into(),
        false => progress_key(old).into(),
    }
}

impl From<Format2> for Progress {
    fn from(old: Format2) -> Self {
        let mut new = Self::default();
        for (pack, level, record) in entries(&old.records) {
            *new.records.entry(&Place::on_any_board(&key(pack), level)) = *record;
        }
        for (pack, level, programs) in entries(&old.programs) {
            *new.programs.entry(&Place::on_any_board(&key(pack), level)) = programs.clone();
        }
        for (pack, level, left) in entries(&old.unfinished) {
            *new.unfinished
                .entry(&Place::new(key(pack), level, &left.board)) = Unfinished {
                moves: left.moves.clone(),
                done: left.done,
                marks: left.marks.clone(),
                helped: left.helped,
            };
        }
        new.scenes_shown = old.scenes_shown.iter().map(|pack| key(pack)).collect();
        new.kept_open = old.kept_open.clone();
        new.keep_campaign(&old);
        // The main line has been laid anew, so a level of it that was only looked at is not where the player is.
        let main_line = lines(CAMPAIGN_2).swap_remove(0);
        let is_passed = |seen: &Place| {
            (main_line.iter()).any(|it| it.pack == seen.pack && it.level == seen.level)
                && !new.is_half_played(seen)
        };
        let seen = old.last_seen.filter(|seen| !is_passed(seen));
        new.last_seen = seen.map(|seen| Place::new(key(&seen.pack), seen.level, seen.board));
        new.endless = Endless {
            run: old.endless_run,
            deal: old.endless_deal,
        };
        new
    }
}

impl Progress {
    /// Notes what the old campaign had open, finished and shown, since today's has other levels in other places.
    fn keep_campaign(&mut self, old: &Format2) {
        for line in lines(CAMPAIGN_2) {
            for stop in open_on(&line, &old.records, &old.kept_open) {
                let levels = self.kept_open.entry(stop.pack.into()).or_default();
                levels.insert(stop.level.into());
            }
            let main = Vec::from_iter(line.iter().filter(|stop| !stop.is_siding));
            for pack in main.chunk_by(|one, other| one.pack == other.pack) {
                if pack.iter().all(|stop| stop.is_in(&old.records)) {
                    self.kept_postcards.insert(pack[0].pack.into());
                }
            }
            // The scene came before the ending, so with the scene still due, neither was shown.
            if let Some(last) = main.last().filter(|last| last.is_in(&old.records))
                && (self.was_scene_shown(last.pack) || !self.has_kept_postcard(last.pack))
            {
                self.note_shown(&Self::ending_after(last.pack, last.level));
            }
        }
    }

    /// Whether anything under these ids of a pack is from an earlier format, and waits for [`Self::claim`].
    pub fn is_unclaimed(&self, pack: &str, level: &str) -> bool {
        let seen = (self.last_seen.iter()).filter(|seen| seen.pack == pack && seen.level == level);
        (self.records.boards(pack, level))
            .chain(self.programs.boards(pack, level))
            .chain(self.unfinished.boards(pack, level))
            .chain(seen.map(|seen| seen.board.as_str()))
            .any(|board| !is_fingerprint(board))
    }

    /// Gives these boards what an earlier format kept under their ids. Each comes with its code, which that format kept
    /// moves under. Boards with the same ids all get the result, as all of them showed it.
    pub fn claim(&mut self, boards: &[(Place, String)]) {
        for (place, code) in boards {
            let any = place.with_board(ANY_BOARD);
            if let Some(&record) = self.records.get(&any) {
                self.records.entry(place).improve(record);
            }
            if let Some(old) = self.programs.get(&any).cloned() {
                let programs = self.programs.entry(place);
                if programs.latest.is_empty() {
                    programs.latest = old.latest;
                }
                programs.improve(old.shortest);
            }
            let coded = place.with_board(code);
            if let Some(left) = self.unfinished.remove(&coded) {
                self.edit_unfinished(place, |new| match new.moves.is_empty() {
                    true => {
                        *new = Unfinished {
                            helped: new.helped || left.helped,
                            ..left
                        }
                    }
                    false => new.helped |= left.helped,
                });
            }
            if self.last_seen == Some(coded) {
                self.last_seen = Some(place.clone());
            }
        }
        for (place, _) in boards {
            self.records.remove(&place.with_board(ANY_BOARD));
            self.programs.remove(&place.with_board(ANY_BOARD));
        }
    }
}
