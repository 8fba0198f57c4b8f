//! Where Next and Continue lead.

use super::listing::{LevelRef, Listing, Series};
use super::results::place_of;
use super::route::Journey;
use crate::pack::{Level, Line};
use crate::save::{Progress, progress_key};

/// Where Next leads after a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next<K> {
    Level(LevelRef<K>),
    /// The end of a line of the map, or with `None` of a user's own packs.
    Ending(Option<Line>),
    /// There is no open level to go on to.
    Map,
}

impl<K: Clone + PartialEq> Journey<'_, K> {
    /// The main level that follows this one, in its pack or the next. In a depot, the next level there.
    pub fn next(&self, from: &LevelRef<K>) -> Next<K> {
        let (Some((series, listing)), Some(level)) = (self.get(&from.source), self.level(from))
        else {
            return Next::Map;
        };
        let next = if level.depot {
            let mut later = listing.levels().skip(from.index + 1);
            later.find(|(_, level)| level.depot)
        } else {
            let onward = self.series(*series).skip_while(|at| at.key != from.source);
            let mut levels = onward.flat_map(Listing::main_levels);
            levels.find(|(at, _)| at.source != from.source || at.index > from.index)
        };
        match (next, series) {
            (Some((next, _)), _) if self.is_open(&next) => Next::Level(next),
            (Some(_), _) => Next::Map,
            _ if !level.is_main() => Next::Map,
            // A user's pack is open from the start, so its end is the line's only once the rest is won.
            (None, Series::Line(line))
                if listing.is_shipped() || self.first_unfinished(*line).is_none() =>
            {
                Next::Ending(Some(*line))
            }
            (None, _) => Next::Ending(None),
        }
    }

    /// For a finished pack with a postcard whose closing scene has not been shown, the name to note it under.
    pub fn scene_due(&self, key: &K) -> Option<String> {
        let listing = self.with_postcards().find(|at| at.key == *key)?;
        let mut earlier = self.packs().take_while(|other| other.key != *key);
        let name = match earlier.any(|other| other.pack.id == listing.pack.id) {
            true => format!("another {}", listing.pack.id),
            false => progress_key(&listing.pack.id).into(),
        };
        (self.tally(listing.pack).is_finished() && !self.progress.was_scene_shown(&name))
            .then_some(name)
    }

    /// A won level whose Next leads to a scene or an ending that the player has not seen, having quit on its award.
    pub fn unconcluded(&self) -> Option<LevelRef<K>> {
        self.with_postcards().find_map(|listing| {
            let (last, level) = listing.main_levels().last()?;
            self.record(listing.pack, level)?;
            let ending = Progress::ending_after(&progress_key(&listing.pack.id), &level.id);
            let is_ending_due = matches!(self.next(&last), Next::Ending(Some(_)))
                && !self.progress.was_shown(&ending);
            (is_ending_due || self.scene_due(&listing.key).is_some()).then_some(last)
        })
    }

    /// The first main level of a line's shipped packs that is not won.
    pub fn first_unfinished(&self, line: Line) -> Option<LevelRef<K>> {
        let mut shipped = self.line(line).filter(|listing| listing.is_shipped());
        shipped.find_map(|listing| {
            let is_left = |(_, level): &(_, &Level)| self.record(listing.pack, level).is_none();
            Some(listing.main_levels().find(is_left)?.0)
        })
    }

    /// Where the player is: on the level last looked at, else on a half-played one, else on the first that is left.
    pub fn current(&self) -> Option<LevelRef<K>> {
        let half_played = || {
            self.packs().find_map(|listing| {
                let is_waiting = |(_, level): &(_, &Level)| {
                    self.is_half_played(listing.pack, level)
                        && self.record(listing.pack, level).is_none()
                };
                Some(listing.levels().find(is_waiting)?.0)
            })
        };
        (self.last_seen().or_else(half_played)).or_else(|| self.first_unfinished(Line::Main))
    }

    /// The pack's level that was last looked at, even if it has been redrawn. In a depot, only a half-played one counts.
    pub fn last_seen(&self) -> Option<LevelRef<K>> {
        let seen = self.progress.last_seen()?;
        let namesakes = (self.packs()).filter(|at| progress_key(&at.pack.id) == seen.pack);
        let found = namesakes.filter_map(|listing| {
            let (at, level) = listing.levels().find(|(_, level)| level.id == seen.level)?;
            let is_same = place_of(listing.pack, level) == *seen;
            let counts = !level.depot || self.is_half_played(listing.pack, level);
            (counts && (is_same || !listing.is_shipped())).then_some((is_same, at))
        });
        found.min_by_key(|(is_same, _)| !is_same).map(|(_, at)| at)
    }
}
