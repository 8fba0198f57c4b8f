//! What lies between two versions of a document, so that undo can say what it undid.

use std::sync::Arc;

use super::contents::Contents;
use super::document::Document;
use crate::pack::level::Level;
use crate::pack::syntax::Fields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub what: Changed,
    /// The id of the level, or of the first of several. Absent if no level changed.
    pub level: Option<String>,
    /// The level to show in the earlier version, and in the later.
    pub indices: Option<[usize; 2]>,
    /// It was made in another program, and came in with the file.
    pub from_disk: bool,
}

/// A field is named as in the pack's text: `rows`, `tracks`, `author`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    PackField(&'static str),
    LevelField(&'static str),
    /// So many levels.
    Added(usize),
    Deleted(usize),
    Moved,
    /// So many changes of different sorts, or to different levels.
    Several(usize),
    /// Only comments or spacing, if anything.
    Layout,
}

/// One change, and the indices of its level in the earlier and the later version. It may be in only one.
type Difference = (Changed, [Option<usize>; 2]);

impl Document {
    /// The step from `earlier` to this version.
    pub fn change_since(&self, earlier: &Self) -> Change {
        let (old, new) = (earlier.contents(), self.contents());
        let mut differences = level_differences(old, new);
        let in_head = first_difference(&old.head.fields(""), &new.head.fields(""));
        differences.extend(in_head.map(|field| (Changed::PackField(field), [None; 2])));

        let all = |sort| differences.iter().all(|(what, _)| *what == sort);
        let what = match differences[..] {
            [] => Changed::Layout,
            [(what, _)] => what,
            _ if all(Changed::Added(1)) => Changed::Added(differences.len()),
            _ if all(Changed::Deleted(1)) => Changed::Deleted(differences.len()),
            _ => Changed::Several(differences.len()),
        };
        let [before, after] = differences.first().map_or([None; 2], |it| it.1);
        let level = after
            .map(|index| &new.levels[index])
            .or(before.map(|index| &old.levels[index]));
        let shown = |own: Option<usize>, other, version: &Contents| {
            Some(own.or(other)?.min(version.levels.len() - 1))
        };
        Change {
            what,
            level: level.map(|level| level.id.clone()),
            indices: shown(before, after, old)
                .zip(shown(after, before, new))
                .map(Into::into),
            from_disk: self.readings != earlier.readings,
        }
    }
}

fn level_differences(old: &Contents, new: &Contents) -> Vec<Difference> {
    let (old_indices, new_indices) = (old.indices_by_id(), new.indices_by_id());
    let is_gone = |level: &Arc<Level>| !new_indices.contains_key(level.id.as_str());
    let mut deleted =
        Vec::from_iter((0..old.levels.len()).filter(|&index| is_gone(&old.levels[index])));
    let (mut differences, mut kept) = (Vec::new(), Vec::new());
    for (after, level) in new.levels.iter().enumerate() {
        let renamed = || {
            let place = deleted.binary_search(&after).ok()?;
            (old.levels[after].content == level.content).then(|| deleted.remove(place))
        };
        let Some(before) = old_indices.get(level.id.as_str()).copied().or_else(renamed) else {
            differences.push((Changed::Added(1), [None, Some(after)]));
            continue;
        };
        kept.push([before, after]);
        // A siding that becomes the first level stops being one, which is no change of its own.
        let field = edited_field(&old.levels[before], level)
            .filter(|&field| after > 0 || !["siding", "depot"].contains(&field));
        differences
            .extend(field.map(|field| (Changed::LevelField(field), [Some(before), Some(after)])));
    }
    differences.extend((deleted.iter()).map(|&before| (Changed::Deleted(1), [Some(before), None])));
    differences.extend(moved(&kept).map(|indices| (Changed::Moved, indices.map(Some))));
    differences
}

fn edited_field(old: &Arc<Level>, new: &Arc<Level>) -> Option<&'static str> {
    if Arc::ptr_eq(old, new) || old == new {
        return None;
    }
    first_difference(&old.fields(), &new.fields())
}

fn first_difference(old: &Fields, new: &Fields) -> Option<&'static str> {
    let (_, (field, _)) = old.iter().zip(new).find(|(old, new)| old != new)?;
    Some(field)
}

/// Of the two levels at the first break in the old order, the one that went further.
fn moved(kept: &[[usize; 2]]) -> Option<[usize; 2]> {
    let pair = kept.windows(2).find(|pair| pair[0][0] > pair[1][0])?;
    pair.iter()
        .copied()
        .max_by_key(|[before, after]| before.abs_diff(*after))
}
