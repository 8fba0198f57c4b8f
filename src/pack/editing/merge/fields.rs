//! Merges a pack's own fields, or one level's.

use std::mem::discriminant;

use super::versions::{Side, Versions};
use crate::language::ENGLISH;
use crate::pack::country::Style;
use crate::pack::level::Level;
use crate::pack::level_pack::Pack;
use crate::pack::puzzles::Content;
use crate::pack::syntax::{Fields, Value, map_field};
use crate::pack::translated::Text;

pub struct FieldMerge {
    /// Whose change stands where both have made one.
    winner: Side,
    pub clashes: Vec<&'static str>,
}

type Entries = Vec<(String, String)>;

impl FieldMerge {
    pub fn new(winner: Side) -> Self {
        let clashes = Vec::new();
        Self { winner, clashes }
    }

    pub fn head(&mut self, head: Versions<&Pack>) -> Pack {
        Pack {
            id: self.value("id", head.map(|it| &it.id)),
            name: self.text("name", head.map(|it| &it.name)),
            author: self.value("author", head.map(|it| &it.author)),
            theme: self.value("theme", head.map(|it| &it.theme)),
            landscape: self.value("landscape", head.map(|it| &it.landscape)),
            after: self.value("after", head.map(|it| &it.after)),
            line: self.value("line", head.map(|it| &it.line)),
            in_order: self.value("in_order", head.map(|it| &it.in_order)),
            style: Style::from_parts(|part| {
                let items = head.map(|it| it.style.get(part));
                items.of(self.side(part.name(), &items)).cloned()
            }),
            levels: Vec::new(),
        }
    }

    pub fn level(&mut self, level: Versions<&Level>) -> Level {
        // A level cannot be both, so the two are merged as one.
        let placer = level.of(self.side("siding", &level.map(|it| (it.siding, it.depot))));
        Level {
            id: self.value("id", level.map(|it| &it.id)),
            name: self.text("name", level.map(|it| &it.name)),
            note: self.text("note", level.map(|it| &it.note)),
            idea: self.text("idea", level.map(|it| &it.idea)),
            teaches: self.value("teaches", level.map(|it| &it.teaches)),
            siding: placer.siding,
            depot: placer.depot,
            content: self.content(level.map(|it| &it.content)),
            origin: None,
        }
    }

    fn clash(&mut self, field: &'static str) -> Side {
        if !self.clashes.contains(&field) {
            self.clashes.push(field);
        }
        self.winner
    }

    fn side<T: PartialEq>(&mut self, field: &'static str, versions: &Versions<T>) -> Side {
        versions.changer().unwrap_or_else(|| self.clash(field))
    }

    fn value<T: Clone + PartialEq>(&mut self, field: &'static str, versions: Versions<&T>) -> T {
        T::clone(versions.of(self.side(field, &versions)))
    }

    /// Key by key.
    fn entries(&mut self, field: &'static str, maps: &Versions<Entries>) -> Entries {
        let only_ours =
            (maps.ours.iter()).filter(|ours| maps.theirs.iter().all(|it| it.0 != ours.0));
        let merged = |(key, _): &(String, String)| {
            let entry = maps.map(|map| map.iter().find(|it| it.0 == *key));
            entry.of(self.side(field, &entry)).cloned()
        };
        let all = maps.theirs.iter().chain(only_ours);
        all.filter_map(merged).collect()
    }

    /// Language by language. Plain text counts as English.
    fn text(&mut self, field: &'static str, text: Versions<&Option<Text>>) -> Option<Text> {
        let maps = text.map(|text| match text {
            Some(text) if text.versions().is_empty() => vec![(ENGLISH.into(), text.get("").into())],
            Some(text) => text.versions().into(),
            None => Vec::new(),
        });
        let whole = text.changer().ok_or_else(|| self.entries(field, &maps));
        match whole {
            Ok(side) => Option::clone(text.of(side)),
            Err(merged) if merged == *maps.of(self.winner) => Option::clone(text.of(self.winner)),
            Err(merged) => Text::translated(merged),
        }
    }

    /// Field by field, unless the two sides' changes together make no board.
    fn content(&mut self, content: Versions<&Content>) -> Content {
        if let Some(side) = content.changer() {
            return Content::clone(content.of(side));
        }
        let puzzles = content.map(|it| discriminant(*it));
        let is_one_puzzle = puzzles.ours == puzzles.theirs;
        let fields = is_one_puzzle.then(|| self.own_fields(content));
        let kinds = [content.ours.kind(), content.theirs.kind()];
        let merged = fields.and_then(|fields| kinds.iter().find_map(|it| it.with_fields(&fields)));
        merged.unwrap_or_else(|| {
            let (board_field, _) = content.ours.fields()[0];
            Content::clone(content.of(self.clash(board_field)))
        })
    }

    fn own_fields(&mut self, content: Versions<&Content>) -> Fields {
        let written = content.map(|it| it.fields());
        // Any edit of a board spells its rows afresh, which is no change to them.
        let meant = content.map(|content| match content.railway() {
            Some(level) => Content::Railway(level.board().clone().into()).fields(),
            None => content.fields(),
        });
        let merged = |&(name, _): &(&'static str, _)| {
            let [written, meant] = [&written, &meant]
                .map(|all| all.map(|fields| fields.iter().find(|it| it.0 == name)?.1.clone()));
            let maps = written.map(|value| match value {
                Some(Value::Map(entries)) => entries.clone(),
                _ => Vec::new(),
            });
            match maps.ours.is_empty() && maps.theirs.is_empty() {
                true => (name, written.of(self.side(name, &meant)).clone()),
                false => map_field(name, self.entries(name, &maps)),
            }
        };
        written.theirs.iter().map(merged).collect()
    }
}
