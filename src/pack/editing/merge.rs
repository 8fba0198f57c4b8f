//! Joins the edits made here with those made to the file, by comparing each with the version last saved.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::contents::Contents;
use super::document::Document;
use super::entry::Entry;
use crate::pack::format::MAX_LEVELS;
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::syntax::comments_in;

/// Something that was changed in both places, and differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Named as in the pack's text.
    PackField(&'static str),
    /// By its id. It may have been deleted in one place.
    Level(String),
    /// The order or the number of the levels, or the comments below them.
    List,
}

impl Document {
    /// This version joined with `theirs`, a later reading of its file, which becomes the saved version as in
    /// [`Self::succeeding`]. With clashes nothing changes.
    pub fn merged_with(&self, theirs: &Self) -> Result<Self, Vec<Clash>> {
        let base = self.file().version.clone().map(|(_, contents)| contents);
        let merge = Merge {
            base: base.as_ref(),
            ours: self.contents(),
            theirs: theirs.contents(),
            clashes: Vec::new(),
        };
        let mut merged = theirs.clone();
        *merged.edit() = merge.contents()?;
        Ok(merged.succeeding(self))
    }
}

struct Merge<'a> {
    /// Without it, whatever differs clashes, and whatever only one side has is kept.
    base: Option<&'a Contents>,
    ours: &'a Contents,
    theirs: &'a Contents,
    clashes: Vec<Clash>,
}

/// A level in one version.
type Listed<'a> = (&'a Arc<Level>, &'a Arc<Entry>);

impl<'a> Merge<'a> {
    fn contents(mut self) -> Result<Contents, Vec<Clash>> {
        let head = Pack {
            id: self.field("id", |head| &head.id),
            name: self.field("name", |head| &head.name),
            author: self.field("author", |head| &head.author),
            theme: self.field("theme", |head| &head.theme),
            landscape: self.field("landscape", |head| &head.landscape),
            after: self.field("after", |head| &head.after),
            line: self.field("line", |head| &head.line),
            in_order: self.field("in_order", |head| &head.in_order),
            levels: Vec::new(),
        };
        let (levels, entries): (Vec<_>, Vec<_>) = self.levels().into_iter().unzip();
        let last_words = pick(self.base, self.ours, self.theirs, |one, other| {
            same_comments(&one.frame.closing, &other.frame.closing)
        });
        if self.clashes.is_empty()
            && (last_words.is_none() || !(1..=MAX_LEVELS).contains(&levels.len()))
        {
            self.clashes.push(Clash::List);
        }
        let Some(last_words) = last_words.filter(|_| self.clashes.is_empty()) else {
            return Err(self.clashes);
        };
        let mut frame = self.theirs.frame.clone();
        Arc::make_mut(&mut frame).closing = self.adopted(&last_words.frame.closing, &frame.closing);
        let mut contents = Contents {
            frame,
            head,
            levels: Arc::new(levels),
            entries: Arc::new(entries),
        };
        contents.keep_first_on_main_line();
        Ok(contents)
    }

    fn field<T: Clone + PartialEq>(&mut self, name: &'static str, of: fn(&Pack) -> &T) -> T {
        let picked = pick(self.base, self.ours, self.theirs, |one, other| {
            of(&one.head) == of(&other.head)
        });
        self.clashes
            .extend(picked.is_none().then_some(Clash::PackField(name)));
        of(&picked.unwrap_or(self.theirs).head).clone()
    }

    fn levels(&mut self) -> Vec<(Arc<Level>, Arc<Entry>)> {
        let base = self.base.map(by_id).unwrap_or_default();
        let (ours, theirs) = (by_id(self.ours), by_id(self.theirs));
        let mut levels = Vec::new();
        for id in self.order(
            |id| [&ours, &theirs].iter().all(|side| side.contains_key(id)),
            &base,
        ) {
            let [base, ours, theirs] = [&base, &ours, &theirs].map(|side| side.get(id).copied());
            let merged = match (base, ours.zip(theirs), ours.or(theirs)) {
                (_, Some((ours, theirs)), _) => self.level(base, ours, theirs).map(Some),
                (Some(base), _, Some(left)) => is_untouched(base, left).then_some(None),
                (.., added) => Some(added.map(|added| self.assembled([added; 3], theirs))),
            };
            match merged {
                Some(level) => levels.extend(level),
                None => self.clashes.push(Clash::Level(id.into())),
            }
        }
        levels
    }

    /// Every id of either side: in the order of the side that changed it, with the other's own put in.
    fn order(
        &mut self,
        is_shared: impl Fn(&str) -> bool,
        base: &HashMap<&str, Listed>,
    ) -> Vec<&'a str> {
        let is_old = |id: &&str| is_shared(id) && (self.base.is_none() || base.contains_key(id));
        let picked = pick(self.base, self.ours, self.theirs, |one, other| {
            ids(one).filter(is_old).eq(ids(other).filter(is_old))
        });
        self.clashes.extend(picked.is_none().then_some(Clash::List));
        let leader = picked.unwrap_or(self.theirs);
        let other = if std::ptr::eq(leader, self.ours) {
            self.theirs
        } else {
            self.ours
        };

        let (led, mut previous) = (HashSet::<&str>::from_iter(ids(leader)), None);
        let mut followers: HashMap<Option<&str>, Vec<&str>> = HashMap::new();
        for id in ids(other) {
            match led.contains(id) {
                true => previous = Some(id),
                false => followers.entry(previous).or_default().push(id),
            }
        }
        let anchors = [None].into_iter().chain(ids(leader).map(Some));
        anchors
            .flat_map(|anchor| {
                anchor
                    .into_iter()
                    .chain(followers.remove(&anchor).unwrap_or_default())
            })
            .collect()
    }

    /// The comments above and beside a level are merged apart from it.
    fn level(
        &self,
        base: Option<Listed<'a>>,
        ours: Listed<'a>,
        theirs: Listed<'a>,
    ) -> Option<(Arc<Level>, Arc<Entry>)> {
        let [lead, body, trail] = PARTS.map(|is_same| pick(base, ours, theirs, is_same));
        Some(self.assembled([lead?, body?, trail?], Some(theirs)))
    }

    fn assembled(
        &self,
        [lead, (level, body), trail]: [Listed; 3],
        theirs: Option<Listed>,
    ) -> (Arc<Level>, Arc<Entry>) {
        let fresh = Entry::default();
        let theirs = theirs.map_or(&fresh, |(_, entry)| entry);
        let entry = Entry {
            lead: self.adopted(&lead.1.lead, &theirs.lead),
            trail: self.adopted(&trail.1.trail, &theirs.trail),
            text: self.adopted(&body.text, &theirs.text),
            original: body.original.clone(),
            row_shift: body.row_shift,
        };
        (level.clone(), Arc::new(entry))
    }

    /// With the file's line ends, unless it is the file's own text.
    fn adopted(&self, text: &str, theirs: &str) -> String {
        if text == theirs {
            text.into()
        } else {
            self.theirs.frame.with_line_ends(text)
        }
    }
}

/// Whether two versions of a level are alike above it, in it, and beside it.
const PARTS: [fn(Listed, Listed) -> bool; 3] = [
    |(_, one), (_, other)| same_comments(&one.lead, &other.lead),
    |one, other| one.0.is_written_like(other.0) && same_comments(&one.1.text, &other.1.text),
    |(_, one), (_, other)| same_comments(&one.trail, &other.trail),
];

fn is_untouched(base: Listed, later: Listed) -> bool {
    PARTS.iter().all(|is_same| is_same(base, later))
}

/// The side that changed, or theirs if the two are alike. None if both changed, and differently.
fn pick<T: Copy>(base: Option<T>, ours: T, theirs: T, is_same: impl Fn(T, T) -> bool) -> Option<T> {
    let is_unchanged = |side| base.is_some_and(|base| is_same(base, side));
    if is_same(ours, theirs) || is_unchanged(ours) {
        Some(theirs)
    } else {
        is_unchanged(theirs).then_some(ours)
    }
}

/// In any order, since tidying a level puts its fields in theirs.
fn same_comments(one: &str, other: &str) -> bool {
    let lines = |text| {
        let mut lines = Vec::from_iter(comments_in(text).flat_map(str::lines));
        lines.sort_unstable();
        lines
    };
    one == other || lines(one) == lines(other)
}

fn ids(version: &Contents) -> impl Iterator<Item = &str> {
    version.levels.iter().map(|level| level.id.as_str())
}

fn by_id(version: &Contents) -> HashMap<&str, Listed<'_>> {
    ids(version)
        .zip(version.levels.iter().zip(version.entries.iter()))
        .collect()
}
