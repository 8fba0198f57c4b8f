//! Progress in its present format, and what play does to it.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::by_board::ByBoard;
use super::endless::{Deal, Endless, Run};
use super::modes::{DAILIES, DEALT, NOTEBOOK};
use super::place::{ANY_BOARD, Place};
use super::record::{Programs, Record};
use super::unfinished::Unfinished;
use crate::save::document::{Format, UniqueKeys};
use crate::score::Stars;

/// No pack is consulted, so an entry outlasts its level being edited, moved or taken away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub(super) format: Format<4>,
    #[serde(default)]
    pub(super) records: ByBoard<Record>,
    #[serde(default)]
    pub(super) programs: ByBoard<Programs>,
    #[serde(default)]
    pub(super) unfinished: ByBoard<Unfinished>,
    #[serde(default)]
    pub(super) last_seen: Option<Place>,
    /// As the last window to play it left it.
    #[serde(default)]
    pub(super) endless: Endless,
    /// This window's, once it has played endless. What another window does cannot change it.
    #[serde(skip)]
    pub(super) own_endless: Option<Endless>,
    /// The names of the ideas that have been found.
    #[serde(default)]
    pub(super) notebook: BTreeSet<String>,
    /// The packs whose closing scene has been shown.
    #[serde(default)]
    pub(super) scenes_shown: BTreeSet<String>,
    /// The lessons, notices and endings that have been shown.
    #[serde(default)]
    pub(super) shown: BTreeSet<String>,
    /// By pack, the campaign's levels that were open under an earlier format.
    #[serde(default)]
    pub(super) kept_open: UniqueKeys<BTreeSet<String>>,
    /// The campaign's packs that were finished under an earlier format.
    #[serde(default)]
    pub(super) kept_postcards: BTreeSet<String>,
}

/// Wins and programs.
impl Progress {
    pub fn record(&self, place: &Place) -> Option<Record> {
        let both = [place, &place.with_board(ANY_BOARD)].map(|it| self.records.get(it).copied());
        both.into_iter().flatten().reduce(|mut best, other| {
            best.improve(other);
            best
        })
    }

    /// Every board that has been won under these ids.
    pub fn boards_won(&self, pack: &str, level: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.records.boards(pack, level)
    }

    /// Whether any board has been played.
    pub fn has_begun(&self) -> bool {
        self.last_seen.is_some() || self.records != ByBoard::default()
    }

    /// How many boards of a pack or a mode have been won.
    pub fn won_in(&self, pack: &str) -> usize {
        self.records.count_in(pack)
    }

    /// Keeps the better of this win and the earlier ones, and clears the board for a fresh try.
    ///
    /// Help that was noted since the board was last won counts as `hinted`.
    pub fn win(&mut self, place: &Place, stars: Stars, hinted: bool) {
        let left = self.unfinished.remove(place);
        let helped = hinted || left.is_some_and(|left| left.helped);
        self.last_seen.take_if(|seen| seen == place);
        if self.endless().waits_for(place) {
            self.play_endless(Endless::win);
        }
        let unaided = stars == Stars::ALL && !helped;
        let record = match DAILIES.contains(&place.pack.as_str()) {
            true => self.records.entry(&place.with_board(ANY_BOARD)),
            false => self.records.entry(place),
        };
        record.improve(Record { stars, unaided });
    }

    pub fn programs(&self, place: &Place) -> Option<&Programs> {
        (self.programs.get(place)).or_else(|| self.programs.get(&place.with_board(ANY_BOARD)))
    }

    pub fn write_program(&mut self, place: &Place, program: &str) {
        self.programs.entry(place).latest = program.into();
    }

    /// Notes a program that works.
    pub fn solve_with(&mut self, place: &Place, bytes: u32, program: &str) {
        self.write_program(place, program);
        (self.programs.entry(place)).improve(Some((bytes, program.into())));
    }
}

/// Boards in mid-play.
impl Progress {
    /// The board last looked at, unless it has been won since.
    pub fn last_seen(&self) -> Option<&Place> {
        self.last_seen.as_ref()
    }

    /// Notes that this board is on screen.
    pub fn look_at(&mut self, place: &Place) {
        if DEALT.contains(&place.pack.as_str()) {
            let boards = self.unfinished.boards(&place.pack, &place.level);
            let passed_over = boards.filter(|board| *board != place.board);
            for other in Vec::from_iter(passed_over.map(|board| place.with_board(board))) {
                self.unfinished.remove(&other);
            }
        }
        if self.endless().waits_for(place) {
            self.play_endless(|_| ());
        }
        self.last_seen = Some(place.clone());
    }

    pub fn unfinished(&self, place: &Place) -> Option<&Unfinished> {
        self.unfinished.get(place)
    }

    /// Whether a board has moves to come back to.
    pub fn is_half_played(&self, place: &Place) -> bool {
        self.unfinished(place).is_some_and(|left| left.done > 0)
    }

    /// A board that is half-played under these ids, whichever it is.
    pub fn half_played(&self, pack: &str, level: &str) -> Option<Place> {
        let boards = self.unfinished.boards(pack, level);
        let mut places = boards.map(|board| Place::new(pack, level, board));
        places.find(|place| self.is_half_played(place))
    }

    /// Changes the moves or the marks that are kept for a board.
    pub fn edit_unfinished(&mut self, place: &Place, change: impl FnOnce(&mut Unfinished)) {
        let mut left = self.unfinished.remove(place).unwrap_or_default();
        change(&mut left);
        if !left.is_blank() {
            *self.unfinished.entry(place) = left;
        }
    }

    /// Rules out the medal until the board has been won.
    pub fn note_help(&mut self, place: &Place) {
        self.edit_unfinished(place, |left| left.helped = true);
    }

    pub fn was_helped(&self, place: &Place) -> bool {
        self.unfinished(place).is_some_and(|left| left.helped)
    }
}

/// The journey, and what has been said on it.
impl Progress {
    /// Whether a level of the campaign is open whatever has been won, as it was in the save that this one came from.
    pub fn is_kept_open(&self, pack: &str, level: &str) -> bool {
        (self.kept_open.get(pack)).is_some_and(|levels| levels.contains(level))
    }

    /// Whether a pack of the campaign was finished in the save that this one came from.
    pub fn has_kept_postcard(&self, pack: &str) -> bool {
        self.kept_postcards.contains(pack)
    }

    pub fn was_scene_shown(&self, pack: &str) -> bool {
        self.scenes_shown.contains(pack)
    }

    pub fn note_scene_shown(&mut self, pack: &str) {
        self.scenes_shown.insert(pack.into());
    }

    /// For a lesson or a notice that is shown once, by a name of the caller's choosing.
    pub fn was_shown(&self, name: &str) -> bool {
        self.shown.contains(name)
    }

    pub fn note_shown(&mut self, name: &str) {
        self.shown.insert(name.into());
    }

    /// The name under which the ending that follows this level is noted as shown.
    pub fn ending_after(pack: &str, level: &str) -> String {
        format!("ending {pack} {level}")
    }
}

/// The notebook.
impl Progress {
    pub fn find_idea(&mut self, name: &str) {
        self.notebook.insert(name.into());
    }

    pub fn has_found(&self, name: &str) -> bool {
        self.notebook.contains(name)
    }

    #[cfg(test)]
    pub fn ideas_found(&self) -> impl Iterator<Item = &str> {
        self.notebook.iter().map(String::as_str)
    }

    pub fn fresh_boards_won(&self, idea: &str) -> usize {
        self.boards_won(NOTEBOOK, idea).count()
    }
}

/// The daily puzzles and endless play.
impl Progress {
    /// The days in a row with any daily board won. `days` runs back from today, which need not be won yet.
    pub fn streak(&self, days: impl IntoIterator<Item: Display>) -> usize {
        let mut won = days.into_iter().map(|day| {
            let day = day.to_string();
            (DAILIES.iter()).any(|mode| self.boards_won(mode, &day).next().is_some())
        });
        let today = won.next().unwrap_or(false);
        usize::from(today) + won.take_while(|&is_won| is_won).count()
    }

    fn endless(&self) -> &Endless {
        self.own_endless.as_ref().unwrap_or(&self.endless)
    }

    fn play_endless(&mut self, change: impl FnOnce(&mut Endless)) {
        let (run, deal) = (self.endless_run(), self.endless_deal().cloned());
        self.endless = Endless { run, deal };
        change(&mut self.endless);
        self.own_endless = Some(self.endless.clone());
    }

    pub fn endless_run(&self) -> Run {
        let (current, best) = (self.endless().run.current, self.endless.run.best);
        Run { current, best }
    }

    pub fn endless_deal(&self) -> Option<&Deal> {
        self.endless().deal.as_ref()
    }

    /// Notes a new endless board.
    pub fn deal_endless(&mut self, place: Place, difficulty: u8) {
        self.play_endless(|endless| endless.deal(Deal { place, difficulty }));
    }
}
