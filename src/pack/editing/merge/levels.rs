//! Finds which level is which in each version, and merges them with their comments.

use std::collections::HashMap;
use std::sync::Arc;

use super::fields::FieldMerge;
use super::order::merged_order;
use super::versions::{Side, Versions};
use crate::pack::editing::contents::Contents;
use crate::pack::editing::document::Document;
use crate::pack::editing::entry::{Entry, shift_between};
use crate::pack::format::MAX_LEVELS;
use crate::pack::ids::Ids;
use crate::pack::level::Level;
use crate::pack::syntax::{LEVEL_MARGIN, comments_in};

/// Something that was changed in both places, and differently. A field is named as in the pack's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    PackField(&'static str),
    LevelField {
        level: String,
        field: &'static str,
    },
    /// By its id. It was deleted in one place, and edited in the other.
    Level(String),
    /// The order or the number of the levels.
    List,
}

impl Document {
    /// This version joined with `theirs`, a later reading of its file, which becomes the saved version as in
    /// [`Self::succeeding`]. With clashes nothing changes.
    pub fn merged_with(&self, theirs: &Self) -> Result<Self, Vec<Clash>> {
        let (contents, clashes) = self.merge(theirs, Side::Theirs);
        match clashes.is_empty() {
            true => Ok(self.taking_in(theirs, contents, false)),
            false => Err(clashes),
        }
    }

    /// As [`Self::merged_with`], with every clash going to one side. The other side's other changes are kept.
    pub fn settled_with(&self, theirs: &Self, winner: Side) -> Self {
        let (contents, clashes) = self.merge(theirs, winner);
        self.taking_in(
            theirs,
            contents,
            winner == Side::Ours && !clashes.is_empty(),
        )
    }

    fn merge(&self, theirs: &Self, winner: Side) -> (Contents, Vec<Clash>) {
        let base = self.file().version.clone().map(|(_, contents)| contents);
        let mut merge = Merge {
            all: Versions {
                base: base.as_ref(),
                ours: self.contents(),
                theirs: theirs.contents(),
            },
            winner,
            clashes: Vec::new(),
        };
        (merge.contents(), merge.clashes)
    }
}

struct Merge<'a> {
    all: Versions<&'a Contents>,
    winner: Side,
    clashes: Vec<Clash>,
}

/// A level in one version.
type Listed<'a> = (&'a Arc<Level>, &'a Arc<Entry>);

impl Merge<'_> {
    fn contents(&mut self) -> Contents {
        let (all, mut fields) = (self.all, FieldMerge::new(self.winner));
        let head = fields.head(all.map(|it| &it.head));
        self.clashes
            .extend(fields.clashes.into_iter().map(Clash::PackField));
        let mut levels = self.levels();
        if !(1..=MAX_LEVELS).contains(&levels.len()) {
            self.clashes.push(Clash::List);
            levels = Vec::from_iter(listed(all.of(self.winner)).map(|it| self.adopted(it)));
        }
        let (levels, entries): (Vec<_>, Vec<_>) = levels.into_iter().unzip();
        let mut contents = Contents {
            frame: all.theirs.frame.clone(),
            head,
            levels: Arc::new(levels),
            entries: Arc::new(entries),
        };
        Arc::make_mut(&mut contents.frame).closing = self.lead(all.map(|it| &*it.frame.closing));
        contents.keep_first_on_main_line();
        contents
    }

    fn levels(&mut self) -> Vec<(Arc<Level>, Arc<Entry>)> {
        let all = self.all;
        let mut keyed = all.map(|version| keyed(version, all.base));
        // Each side may have added a level of its own under the same id, such as `level-4`.
        let theirs: HashMap<_, _> = keyed.theirs.iter().cloned().collect();
        let old = all.base.map(Contents::indices_by_id);
        for (key, (level, _)) in &mut keyed.ours {
            let is_new = old.as_ref().is_some_and(|old| !old.contains_key(&**key));
            if is_new
                && theirs
                    .get(key)
                    .is_some_and(|it| it.0.content != level.content)
            {
                key.insert(0, '\0');
            }
        }
        let keys = keyed.map(|levels| Vec::from_iter(levels.iter().map(|it| it.0.as_str())));
        let (order, is_contested) = merged_order(&keys, self.winner);
        self.clashes.extend(is_contested.then_some(Clash::List));

        let by_key =
            keyed.map(|it| HashMap::<_, _>::from_iter(it.iter().map(|(key, it)| (&**key, *it))));
        let merged = |key| Some((key, self.level(by_key.map(|it| it.get(key).copied()))?));
        let mut levels = Vec::from_iter(order.into_iter().filter_map(merged));
        // A level on disk keeps its id, since it may have been played.
        let is_on_disk = |key, level: &Level| theirs.get(key).is_some_and(|it| it.0.id == level.id);
        let kept = levels.iter().filter(|(key, it)| is_on_disk(*key, &it.0));
        let mut ids = Ids::from_iter(kept.map(|(_, it)| it.0.id.clone()));
        for (key, (level, _)) in &mut levels {
            if !is_on_disk(*key, level) {
                Arc::make_mut(level).id = ids.claim(&level.id);
            }
        }
        levels.into_iter().map(|(_, level)| level).collect()
    }

    /// None if it is deleted.
    fn level(&mut self, found: Versions<Option<Listed>>) -> Option<(Arc<Level>, Arc<Entry>)> {
        let base = found.base.flatten();
        let (Some(ours), Some(theirs)) = (found.ours, found.theirs) else {
            let only = found.ours.or(found.theirs)?;
            let kept = match base {
                None => only,
                Some(base) if is_untouched(base, only) => return None,
                Some(_) => {
                    self.clashes.push(Clash::Level(only.0.id.clone()));
                    (*found.of(self.winner))?
                }
            };
            return Some(found.theirs.map_or_else(|| self.adopted(kept), shared));
        };
        if base.is_some_and(|base| is_untouched(base, ours)) {
            return Some(shared(theirs));
        }
        let (all, mut fields) = (
            Versions { base, ours, theirs },
            FieldMerge::new(self.winner),
        );
        let level = fields.level(all.map(|it| &**it.0));
        for field in fields.clashes {
            let level = ours.0.id.clone();
            self.clashes.push(Clash::LevelField { level, field });
        }
        // The editor cannot write in these comments, so they never clash.
        let commented = |part: fn(&Entry) -> &str| {
            let side = all.map(|it| comments(part(it.1))).changer();
            self.adopted(*all.of(side.unwrap_or(Side::Theirs)))
        };
        let (written, body) = commented(|entry| &entry.text);
        let entry = Entry {
            lead: self.lead(all.map(|it| &*it.1.lead)),
            trail: commented(|entry| &entry.trail).1.trail.clone(),
            row_shift: body.row_shift + shift_between(&written.content, &level.content),
            ..Entry::clone(&body)
        };
        Some((Arc::new(level), Arc::new(entry)))
    }

    /// Deleting a level leaves its headings above the next, so both sides may have comments to add there.
    fn lead(&self, leads: Versions<&str>) -> String {
        let (frame, found) = (&self.all.theirs.frame, leads.map(|lead| comments(lead)));
        let is_known = |comment| {
            found
                .base
                .iter()
                .chain([&found.theirs])
                .any(|it| it.contains(&comment))
        };
        let is_new = |comment| !str::lines(comment).all(is_known);
        let added = comments_in(leads.ours).filter(|comment| is_new(*comment));
        let added = String::from_iter(added.map(|comment| format!("{LEVEL_MARGIN}{comment}")));
        match found.changer() {
            Some(Side::Ours) => frame.with_line_ends(leads.ours),
            None if !added.is_empty() => frame.above(&frame.with_line_ends(&added), leads.theirs),
            _ => leads.theirs.into(),
        }
    }

    /// With the file's line ends.
    fn adopted(&self, (level, entry): Listed) -> (Arc<Level>, Arc<Entry>) {
        (
            level.clone(),
            Arc::new(self.all.theirs.frame.refitted(entry)),
        )
    }
}

fn shared((level, entry): Listed) -> (Arc<Level>, Arc<Entry>) {
    (level.clone(), entry.clone())
}

fn listed(version: &Contents) -> impl Iterator<Item = Listed<'_>> {
    version.levels.iter().zip(version.entries.iter())
}

/// Each level under its id or, if it has been given another, under the one that it has in `base`.
fn keyed<'a>(version: &'a Contents, base: Option<&Contents>) -> Vec<(String, Listed<'a>)> {
    let (ids, old_ids) = (version.indices_by_id(), base.map(Contents::indices_by_id));
    let old = base.into_iter().flat_map(listed);
    let mut gone: HashMap<u64, Vec<&str>> = HashMap::new();
    for (level, _) in old.filter(|(level, _)| !ids.contains_key(&*level.id)) {
        gone.entry(level.content.fingerprint())
            .or_default()
            .push(&level.id);
    }
    let key = |(level, entry): Listed<'a>| {
        let is_new = old_ids
            .as_ref()
            .is_some_and(|it| !it.contains_key(&*level.id));
        // One that has been redrawn as well is known by the board that it was read with.
        let mut boards = [Some(level), entry.original.as_ref()].into_iter().flatten();
        let renamed = || boards.find_map(|it| gone.get_mut(&it.content.fingerprint())?.pop());
        let id = is_new.then(renamed).flatten().unwrap_or(&level.id);
        (id.to_owned(), (level, entry))
    };
    listed(version).map(key).collect()
}

fn is_untouched((old_level, old): Listed, (level, new): Listed) -> bool {
    let parts = [
        (&old.lead, &new.lead),
        (&old.text, &new.text),
        (&old.trail, &new.trail),
    ];
    let is_alike = |(old, new): (&String, &String)| old == new || comments(old) == comments(new);
    old_level.is_written_like(level) && parts.into_iter().all(is_alike)
}

/// Their lines, sorted, since tidying a level puts its fields in an order of its own.
fn comments(text: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(comments_in(text).flat_map(str::lines));
    lines.sort_unstable();
    lines
}
