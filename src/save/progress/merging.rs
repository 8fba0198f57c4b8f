//! Progress as a file that other windows, and other machines, write too.

use ron::error::SpannedResult;

use super::player::Progress;
use super::released::{Format1, Format2};
use crate::save::document::{Document, deserialize, merge_choice};

impl Document for Progress {
    const NAME: &str = "progress";
    const FORMAT: u64 = 4;

    fn read_older(text: &str, format: u64) -> SpannedResult<Self> {
        Ok(match format {
            3 => Self::from_format_3(deserialize(text)?),
            2 => deserialize::<Format2>(text)?.into(),
            _ => Format2::from(deserialize::<Format1>(text)?).into(),
        })
    }

    fn merge(&mut self, before: &Self, theirs: Self) {
        // The pattern has no `..`, so a new field cannot be forgotten here.
        let Self {
            format: _,
            records,
            programs,
            unfinished,
            last_seen,
            endless,
            own_endless: _,
            notebook,
            scenes_shown,
            shown,
            kept_open,
            kept_postcards,
        } = theirs;
        for (place, record) in records.changes(&before.records) {
            self.records.entry(&place).improve(*record);
        }
        for (place, programs) in programs.changes(&before.programs) {
            let ours = self.programs.entry(&place);
            let earlier = before.programs.get(&place).cloned().unwrap_or_default();
            merge_choice(&mut ours.latest, &earlier.latest, programs.latest.clone());
            ours.improve(programs.shortest.clone());
        }
        (self.unfinished).merge_choices(&before.unfinished, &unfinished);
        merge_choice(&mut self.last_seen, &before.last_seen, last_seen);
        let best = self.endless.run.best.max(endless.run.best);
        merge_choice(&mut self.endless, &before.endless, endless);
        self.endless.run.best = best;
        self.notebook.extend(notebook);
        self.scenes_shown.extend(scenes_shown);
        self.shown.extend(shown);
        self.kept_postcards.extend(kept_postcards);
        for (pack, levels) in kept_open.iter() {
            (self.kept_open.entry(pack.clone()).or_default()).extend(levels.clone());
        }
    }

    /// Moves, marks, hints and looking at a board are. A blank entry stands for one that is gone.
    fn added_to_recent(&self, before: &Self, mut recent: Self) -> Option<Self> {
        let rest = Self {
            unfinished: before.unfinished.clone(),
            last_seen: self.last_seen.as_ref().and(before.last_seen.clone()),
            ..self.clone()
        };
        if rest != *before {
            return None;
        }
        for place in self.unfinished.differences(&before.unfinished) {
            *recent.unfinished.entry(&place) = self.unfinished(&place).cloned().unwrap_or_default();
        }
        if self.last_seen != before.last_seen {
            recent.last_seen = self.last_seen.clone();
        }
        Some(recent)
    }

    fn apply_recent(&mut self, recent: &Self) {
        for (place, left) in recent.unfinished.iter() {
            self.edit_unfinished(&place, |old| old.clone_from(left));
        }
        self.last_seen = recent.last_seen.clone().or(self.last_seen.take());
    }

    /// A mere move does not.
    fn deserves_backup(&self, before: &Self) -> bool {
        self.records != before.records
            || self.programs != before.programs
            || self.notebook != before.notebook
            || self.scenes_shown != before.scenes_shown
            || self.unfinished.iter().count() != before.unfinished.iter().count()
    }
}
