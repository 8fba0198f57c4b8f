//! From earlier formats. Each was played on another main line, and in format 2 a result belonged to two ids.
//!
//! Reading a file knows no pack, so such a result holds on any board until the level's own claims it.

use super::endless::Endless;
use super::modes::{PACK_PREFIX, progress_key};
use super::place::{ANY_BOARD, Place, is_fingerprint};
use super::player::Progress;
use super::released::{CAMPAIGN_2, CAMPAIGN_3, Format2, MODES_2, Stop, entries, lines, open_on};
use super::unfinished::Unfinished;
use crate::save::document::Format;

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
        new.kept_open = old.kept_open;
        let seen = old.last_seen;
        new.last_seen = seen.map(|seen| Place::new(key(&seen.pack), seen.level, seen.board));
        new.keep_campaign(CAMPAIGN_2);
        new.note_endings_of_format_2();
        new.endless = Endless {
            run: old.endless_run,
            deal: old.endless_deal,
        };
        new
    }
}

impl Progress {
    /// That format has today's layout.
    pub(super) fn from_format_3(mut old: Self) -> Self {
        old.format = Format::default();
        old.keep_campaign(CAMPAIGN_3);
        old
    }

    fn has_won(&self, stop: Stop) -> bool {
        self.record(&stop.place()).is_some()
    }

    /// Notes what an old campaign had open and finished, since today's has other levels in other places.
    fn keep_campaign(&mut self, campaign: &'static str) {
        let lines = lines(campaign);
        for line in &lines {
            for stop in open_on(line, |stop| self.has_won(stop), &self.kept_open) {
                let levels = self.kept_open.entry(stop.pack.into()).or_default();
                levels.insert(stop.level.into());
            }
            let main = Vec::from_iter(line.iter().filter(|stop| !stop.is_siding));
            for pack in main.chunk_by(|one, other| one.pack == other.pack) {
                if pack.iter().all(|&&stop| self.has_won(stop)) {
                    self.kept_postcards.insert(pack[0].pack.into());
                }
            }
        }
        // The main line has been laid anew, so a level of it that was only looked at is not where the player is.
        let is_passed = |seen: &Place| {
            (lines.iter().take(1).flatten())
                .any(|it| it.pack == seen.pack && it.level == seen.level)
                && !self.is_half_played(seen)
        };
        self.last_seen = self.last_seen.clone().filter(|seen| !is_passed(seen));
    }

    fn note_endings_of_format_2(&mut self) {
        for line in lines(CAMPAIGN_2) {
            let last = line.into_iter().rfind(|stop| !stop.is_siding);
            // The scene came before the ending, so with the scene still due, neither was shown.
            if let Some(last) = last.filter(|&last| self.has_won(last))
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
