//! All that the player has won, written and left half-done, by pack id and level id.

use std::collections::BTreeSet;
use std::fmt::Display;

use ron::error::SpannedResult;
use serde::{Deserialize, Serialize};

use super::by_level::ByLevel;
use super::document::{self, Document, Format, UniqueKeys, merge_choice};
use super::modes::{DAILY, DAILY_JUNCTION, Deal, ENDLESS, Run};
use super::record::{Programs, Record};
use super::released;
use super::unfinished::{Place, Unfinished};
use crate::score::Stars;

/// No pack is consulted, so an entry outlasts its level being edited, moved or taken away.
///
/// Wherever `pack` is a pack's, it is its [`progress_key`](super::modes::progress_key).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    format: Format<2>,
    #[serde(default)]
    records: ByLevel<Record>,
    #[serde(default)]
    programs: ByLevel<Programs>,
    #[serde(default)]
    unfinished: ByLevel<Unfinished>,
    #[serde(default)]
    last_seen: Option<Place>,
    #[serde(default)]
    endless_run: Run,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    endless_deal: Option<Deal>,
    /// The packs whose closing scene has been shown.
    #[serde(default)]
    scenes_shown: BTreeSet<String>,
    /// By pack, the levels that were open when the save was in format 1.
    #[serde(default)]
    kept_open: UniqueKeys<BTreeSet<String>>,
}

/// Wins and programs.
impl Progress {
    pub fn record(&self, pack: &str, level: &str) -> Option<Record> {
        self.records.get(pack, level).copied()
    }

    /// Keeps the better of this win and the earlier ones, and clears the level for a fresh try.
    ///
    /// Help that was noted since the level was last won counts as `hinted`.
    pub fn win(&mut self, pack: &str, level: &str, stars: Stars, hinted: bool) {
        let left = self.unfinished.remove(pack, level);
        let helped = hinted || left.is_some_and(|left| left.helped);
        (self.last_seen).take_if(|seen| seen.pack == pack && seen.level == level);
        if pack == ENDLESS && self.record(pack, level).is_none() {
            self.endless_run.extend();
            self.endless_deal = None;
        }
        let unaided = stars == Stars::ALL && !helped;
        let record = self.records.entry(pack, level);
        record.improve(Record { stars, unaided });
    }

    /// How many level ids of the pack have been won.
    pub fn won_in(&self, pack: &str) -> usize {
        self.records.0.get(pack).map_or(0, |levels| levels.0.len())
    }

    pub fn programs(&self, pack: &str, level: &str) -> Option<&Programs> {
        self.programs.get(pack, level)
    }

    pub fn write_program(&mut self, pack: &str, level: &str, program: &str) {
        self.programs.entry(pack, level).latest = program.into();
    }

    /// Notes a program that works.
    pub fn solve_with(&mut self, pack: &str, level: &str, bytes: u32, program: &str) {
        self.write_program(pack, level, program);
        let programs = self.programs.entry(pack, level);
        programs.improve(Some((bytes, program.into())));
    }
}

/// Levels in mid-play.
impl Progress {
    /// Where Continue goes: the board last looked at, unless it has been won since.
    pub fn last_seen(&self) -> Option<&Place> {
        self.last_seen.as_ref()
    }

    /// Notes that this board is on screen. What was kept of another board under its id is dropped.
    pub fn look_at(&mut self, place: &Place) {
        self.edit_unfinished(place, |_| ());
        self.last_seen = Some(place.clone());
    }

    /// What was left of this very board.
    pub fn unfinished(&self, place: &Place) -> Option<&Unfinished> {
        let left = self.unfinished.get(&place.pack, &place.level);
        left.filter(|left| left.board == place.board)
    }

    /// Whether a level has moves to come back to.
    pub fn is_half_played(&self, pack: &str, level: &str) -> bool {
        let left = self.unfinished.get(pack, level);
        left.is_some_and(|left| left.done > 0)
    }

    /// Changes the moves or the marks that are kept for a board.
    pub fn edit_unfinished(&mut self, place: &Place, change: impl FnOnce(&mut Unfinished)) {
        let kept = self.unfinished.remove(&place.pack, &place.level);
        let kept = kept.filter(|kept| kept.board == place.board);
        let mut left = kept.unwrap_or_else(|| Unfinished {
            board: place.board.clone(),
            ..Unfinished::default()
        });
        change(&mut left);
        if !left.is_blank() {
            *self.unfinished.entry(&place.pack, &place.level) = left;
        }
    }

    /// Rules out the medal until the level has been won.
    pub fn note_help(&mut self, place: &Place) {
        self.edit_unfinished(place, |left| left.helped = true);
    }

    pub fn was_helped(&self, place: &Place) -> bool {
        self.unfinished(place).is_some_and(|left| left.helped)
    }
}

/// The journey, the daily puzzles and endless play.
impl Progress {
    /// Whether the level is open whatever has been won, as it was in the save that this one came from.
    pub fn is_kept_open(&self, pack: &str, level: &str) -> bool {
        let levels = self.kept_open.0.get(pack);
        levels.is_some_and(|levels| levels.contains(level))
    }

    pub fn was_scene_shown(&self, pack: &str) -> bool {
        self.scenes_shown.contains(pack)
    }

    pub fn note_scene_shown(&mut self, pack: &str) {
        self.scenes_shown.insert(pack.into());
    }

    /// The days in a row with either daily puzzle won. `days` runs back from today, which need not be won yet.
    pub fn streak(&self, days: impl IntoIterator<Item: Display>) -> usize {
        let mut won = days.into_iter().map(|day| {
            let day = day.to_string();
            (self
                .record(DAILY, &day)
                .or(self.record(DAILY_JUNCTION, &day)))
            .is_some()
        });
        let today = won.next().unwrap_or(false);
        usize::from(today) + won.take_while(|&is_won| is_won).count()
    }

    pub fn endless_run(&self) -> Run {
        self.endless_run
    }

    pub fn endless_deal(&self) -> Option<&Deal> {
        self.endless_deal.as_ref()
    }

    /// Notes the endless board in play. Passing over one that was not won ends the run.
    pub fn deal_endless(&mut self, place: Place, difficulty: u8) {
        let is_known = self.endless_deal().is_some_and(|deal| deal.place == place);
        if is_known || self.record(ENDLESS, &place.level).is_some() {
            return;
        }
        if (self.endless_deal.replace(Deal { place, difficulty })).is_some() {
            self.endless_run.current = 0;
        }
    }
}

impl From<released::Progress> for Progress {
    fn from(old: released::Progress) -> Self {
        let old = old.with_packs_apart_from_modes();
        let mut progress = Self::default();
        for (pack, level) in old.open_levels() {
            let levels = progress.kept_open.0.entry(pack.into()).or_default();
            levels.insert(level.into());
        }
        if let Some(resume) = old.resume.clone() {
            let place = Place::new(resume.pack, resume.level, resume.board);
            progress.look_at(&place);
            progress.edit_unfinished(&place, |left| {
                (left.moves, left.done, left.helped) = (resume.moves, resume.done, resume.hinted);
            });
        }
        Self {
            records: old.records,
            programs: old.programs,
            ..progress
        }
    }
}

impl Document for Progress {
    const NAME: &str = "progress";
    const FORMAT: u64 = 2;

    fn read_older(text: &str) -> SpannedResult<Self> {
        document::deserialize::<released::Progress>(text).map(Self::from)
    }

    fn merge(&mut self, before: &Self, theirs: Self) {
        // The pattern has no `..`, so a new field cannot be forgotten here.
        let Self {
            format: _,
            records,
            programs,
            unfinished,
            last_seen,
            endless_run,
            endless_deal,
            scenes_shown,
            kept_open,
        } = theirs;
        for (pack, level, record) in records.iter() {
            self.records.entry(pack, level).improve(*record);
        }
        for (pack, level, programs) in programs.iter() {
            let ours = self.programs.entry(pack, level);
            let earlier = before.programs(pack, level).cloned().unwrap_or_default();
            merge_choice(&mut ours.latest, &earlier.latest, programs.latest.clone());
            ours.improve(programs.shortest.clone());
        }
        (self.unfinished).merge_choices(&before.unfinished, &unfinished);
        merge_choice(&mut self.last_seen, &before.last_seen, last_seen);
        merge_choice(&mut self.endless_deal, &before.endless_deal, endless_deal);
        let run = &mut self.endless_run;
        merge_choice(
            &mut run.current,
            &before.endless_run.current,
            endless_run.current,
        );
        run.best = run.best.max(endless_run.best);
        self.scenes_shown.extend(scenes_shown);
        for (pack, levels) in kept_open.0 {
            self.kept_open.0.entry(pack).or_default().extend(levels);
        }
    }

    /// A mere move does not.
    fn deserves_backup(&self, before: &Self) -> bool {
        self.records != before.records
            || self.programs != before.programs
            || self.scenes_shown != before.scenes_shown
            || self.unfinished.iter().count() != before.unfinished.iter().count()
    }
}
