//! What is wrong with a level that is well formed: alone, and beside the rest of its pack.

use std::borrow::Borrow;
use std::collections::{BTreeSet, HashMap};

use crate::language::{Language, is_language_code};
use crate::pack::finding::{Finding, Report};
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::message::{Message, nearest, quoted};
use crate::pack::syntax::{Remark, Spot, string};
use crate::pack::translated::Text;
use crate::railway::Idea;

impl Pack {
    /// Why this level cannot be won, if it cannot.
    pub fn unplayable(&self, level_index: usize) -> Option<Report> {
        let level = &self.levels[level_index];
        let obstacles = level.content.obstacles().into_iter();
        let errors = Vec::from_iter(obstacles.map(|remark| level.finding(remark)));
        (!errors.is_empty()).then(|| Report::new(errors))
    }
}

/// What a level's findings depend on in the rest of its pack.
pub struct Siblings<'p> {
    languages: BTreeSet<&'p str>,
    /// For each level, the id of an earlier one that has its board.
    originals: Vec<Option<&'p str>>,
}

impl<'p> Siblings<'p> {
    /// The levels of `head` itself are not looked at.
    pub fn of(head: &'p Pack, levels: &'p [impl Borrow<Level>]) -> Self {
        let levels = || levels.iter().map(Borrow::<Level>::borrow);
        let texts = levels().flat_map(|level| level.texts().map(|(_, text)| text));
        let texts = texts.chain([head.name.as_ref()]).flatten();
        let used = texts.flat_map(Text::versions).map(|it| it.0.as_str());

        let mut first_uses = HashMap::new();
        let original = |level: &'p Level| {
            let first = *first_uses.entry(level.content.likeness()).or_insert(level);
            (!std::ptr::eq(first, level)).then_some(first.id.as_str())
        };
        Self {
            languages: (used.filter(|key| is_language_code(key)))
                .chain(Language::all().iter().map(|it| it.code()))
                .collect(),
            originals: levels().map(original).collect(),
        }
    }

    /// About the level at `index`, or a clone of it. Errors come first. A railway level gets solved.
    pub fn findings(&self, index: usize, level: &Level) -> Vec<Finding> {
        let mut remarks = level.content.obstacles();
        remarks.extend(level.content.remarks());
        remarks.extend(untaught(level));
        if let Some(original) = self.originals[index] {
            let message = Message::new("finding-repeated-board").with("id", quoted(original));
            remarks.push(Spot::Key("id").warning(message));
        }
        for (field, text) in level.texts() {
            let message = self.untranslated(field, text);
            remarks.extend(message.map(|message| Spot::Key(field).warning(message)));
        }
        remarks.into_iter().map(|it| level.finding(it)).collect()
    }

    /// Plain text is meant for every language, so only a map can lack one.
    pub(super) fn untranslated(&self, field: &str, text: Option<&Text>) -> Option<Message> {
        let text = text.filter(|text| !text.versions().is_empty())?;
        if let Some((key, _)) = (text.versions().iter()).find(|it| !is_language_code(&it.0)) {
            return Some(Message::new("finding-no-language-code").with("found", quoted(key)));
        }
        let missing = (self.languages.iter()).filter(|language| text.exactly(language).is_none());
        let missing = Vec::from_iter(missing.take(5).map(|language| quoted(language)));
        let message = || Message::new("finding-untranslated").with("field", field);
        (!missing.is_empty()).then(|| message().with("languages", missing.join(", ")))
    }
}

/// An unknown name is only a warning, since a later version may know more ideas.
fn untaught(level: &Level) -> Option<Remark> {
    let name = level.teaches.as_deref()?;
    let Some(idea) = Idea::named(name) else {
        let known = Vec::from_iter(Idea::all().map(Idea::name));
        return Some(unknown("teaches", "finding-unknown-idea", name, &known));
    };
    let mut needed = Vec::new();
    if let Some(railway) = level.content.railway() {
        railway.solution().minimum()?;
        if railway.ideas().contains(&idea) || idea.is_needed_by(railway.board()).is_none() {
            return None;
        }
        needed.extend(railway.ideas().iter().map(|idea| quoted(idea.name())));
    }
    let message = match needed.is_empty() {
        true => Message::new("finding-no-idea"),
        false => Message::new("finding-other-idea").with("names", needed.join(", ")),
    };
    Some(Spot::Value("teaches").warning(message.with("idea", quoted(name))))
}

/// The warning that the field's value is none of `known`.
pub fn unknown(field: &'static str, id: &'static str, found: &str, known: &[&str]) -> Remark {
    let remark = Spot::Value(field).warning(Message::unknown(id, found, known));
    remark.mended_by(nearest(found, known).map(string))
}
