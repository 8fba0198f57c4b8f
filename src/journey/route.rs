//! Where the player may go.

use super::listing::{self, LevelRef, Listing, Series};
use super::tally::Tally;
use crate::pack::{Level, Line, Pack};
use crate::save::{Progress, Record, progress_key};

/// How many main levels are open beyond the furthest one won, so that a hard level stops nobody.
const OPEN_AHEAD: usize = 3;

/// The packs and the player's progress, seen together. It is cheap enough to build for each question.
pub struct Journey<'a, K> {
    packs: Vec<(Series<'a>, Listing<'a, K>)>,
    progress: &'a Progress,
}

/// Where Next leads after a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next<K> {
    Level(LevelRef<K>),
    /// The end of a line of the map, or with `None` of a user's own packs.
    Ending(Option<Line>),
    /// There is no open level to go on to.
    Map,
}

impl<'a, K: Clone + PartialEq> Journey<'a, K> {
    /// `packs` are the shipped ones and then the user's, each by file name.
    pub fn new(packs: impl IntoIterator<Item = Listing<'a, K>>, progress: &'a Progress) -> Self {
        let packs = listing::arranged(packs.into_iter().collect());
        Self { packs, progress }
    }

    /// Every pack, in the order of play.
    pub fn packs(&self) -> impl Iterator<Item = &Listing<'a, K>> {
        self.packs.iter().map(|(_, listing)| listing)
    }

    /// The packs along a line of the map: the shipped ones, and those of the user's that have joined it.
    pub fn line(&self, line: Line) -> impl Iterator<Item = &Listing<'a, K>> {
        self.series(Series::Line(line))
    }

    /// The packs of every line of the map, line by line.
    pub fn on_the_lines(&self) -> impl Iterator<Item = &Listing<'a, K>> {
        Line::ALL.into_iter().flat_map(|line| self.line(line))
    }

    /// The user's packs that have joined no line.
    pub fn off_the_lines(&self) -> impl Iterator<Item = &Listing<'a, K>> {
        let packs = self.packs.iter();
        let own = packs.filter(|(series, _)| matches!(series, Series::Folder(..)));
        own.map(|(_, listing)| listing)
    }

    fn series(&self, wanted: Series<'a>) -> impl Iterator<Item = &Listing<'a, K>> {
        let packs = self.packs.iter();
        packs.filter_map(move |(series, listing)| (*series == wanted).then_some(listing))
    }

    fn get(&self, key: &K) -> Option<&(Series<'a>, Listing<'a, K>)> {
        self.packs.iter().find(|(_, listing)| listing.key == *key)
    }

    pub fn record(&self, pack: &Pack, level: &Level) -> Option<Record> {
        self.progress.record(&progress_key(&pack.id), &level.id)
    }

    pub fn tally(&self, pack: &Pack) -> Tally {
        Tally::of(pack, self.progress)
    }

    /// The sum over every pack.
    pub fn total(&self) -> Tally {
        self.packs().map(|listing| self.tally(listing.pack)).sum()
    }

    /// Whether a pack on a line of the map has been finished, and its closing scene not yet shown.
    pub fn is_scene_due(&self, key: &K) -> bool {
        let Some((Series::Line(_), Listing { pack, .. })) = self.get(key) else {
            return false;
        };
        self.tally(pack).is_finished() && !self.progress.was_scene_shown(&progress_key(&pack.id))
    }

    /// For each level of a pack, whether it may be played. A user's own are all open, and open nothing else.
    pub fn open_levels(&self, key: &K) -> Vec<bool> {
        let Some((series, listing)) = self.get(key) else {
            return Vec::new();
        };
        let pack = listing.pack;
        if !listing.is_shipped() {
            return vec![true; pack.levels.len()];
        }
        let shipped = || self.series(*series).filter(|other| other.is_shipped());
        let before = shipped().take_while(|other| other.key != *key);
        let mut main_number = before.flat_map(main_levels).count();
        let reach = self.reach(shipped().map(|listing| listing.pack));
        let mut is_main_won = false;
        let is_open = |level: &Level| {
            let is_won = self.record(pack, level).is_some();
            if level.siding {
                return is_main_won || is_won || self.is_kept_open(pack, level);
            }
            is_main_won = is_won;
            main_number += 1;
            main_number <= reach
        };
        pack.levels.iter().map(is_open).collect()
    }

    pub fn is_open(&self, level: &LevelRef<K>) -> bool {
        self.open_levels(&level.source).get(level.index) == Some(&true)
    }

    /// How many main levels of these packs are open, from the first. The line runs to every level that is kept open.
    fn reach(&self, packs: impl Iterator<Item = &'a Pack>) -> usize {
        let (mut main_number, mut reach) = (0, OPEN_AHEAD);
        for pack in packs {
            for level in &pack.levels {
                main_number += usize::from(!level.siding);
                if !level.siding && self.record(pack, level).is_some() {
                    reach = main_number + OPEN_AHEAD;
                } else if self.is_kept_open(pack, level) {
                    reach = reach.max(main_number);
                }
            }
        }
        reach
    }

    fn is_kept_open(&self, pack: &Pack, level: &Level) -> bool {
        self.progress.is_kept_open(&pack.id, &level.id)
    }

    /// The main level that follows this one, in its pack or the next.
    pub fn next(&self, from: &LevelRef<K>) -> Next<K> {
        let Some((series, listing)) = self.get(&from.source) else {
            return Next::Map;
        };
        let onward = self.series(*series).skip_while(|at| at.key != from.source);
        let mut levels = onward.flat_map(main_levels).map(|(at, _)| at);
        let next = levels.find(|at| at.source != from.source || at.index > from.index);
        let is_main = (listing.pack.levels.get(from.index)).is_some_and(|level| !level.siding);
        match (next, series) {
            (Some(next), _) if self.is_open(&next) => Next::Level(next),
            // A user's pack is open from the start, so its end is the line's only once the rest is won.
            (None, Series::Line(line))
                if is_main && (listing.is_shipped() || self.first_unfinished(*line).is_none()) =>
            {
                Next::Ending(Some(*line))
            }
            (None, _) if is_main => Next::Ending(None),
            _ => Next::Map,
        }
    }

    /// The first main level of a line's shipped packs that is not won.
    pub fn first_unfinished(&self, line: Line) -> Option<LevelRef<K>> {
        let mut shipped = self.line(line).filter(|listing| listing.is_shipped());
        shipped.find_map(|listing| {
            let is_left = |(_, level): &(_, &Level)| self.record(listing.pack, level).is_none();
            Some(main_levels(listing).find(is_left)?.0)
        })
    }

    /// Where the player is: on the level last looked at, if it is a pack's, or else the first that is left.
    pub fn current(&self) -> Option<LevelRef<K>> {
        let seen = self.progress.last_seen();
        let seen = seen.and_then(|seen| self.find(&seen.pack, &seen.level));
        seen.or_else(|| self.first_unfinished(Line::Main))
    }

    /// The level whose progress is kept under these ids.
    pub fn find(&self, pack: &str, level: &str) -> Option<LevelRef<K>> {
        let mut namesakes = self.packs().filter(|at| progress_key(&at.pack.id) == pack);
        namesakes.find_map(|listing| {
            let index = listing.pack.levels.iter().position(|at| at.id == level)?;
            let source = listing.key.clone();
            Some(LevelRef { source, index })
        })
    }
}

fn main_levels<'a, K: Clone>(
    listing: &'a Listing<K>,
) -> impl Iterator<Item = (LevelRef<K>, &'a Level)> {
    let levels = listing.pack.levels.iter().enumerate();
    let main = levels.filter(|(_, level)| !level.siding);
    main.map(|(index, level)| {
        let source = listing.key.clone();
        (LevelRef { source, index }, level)
    })
}
