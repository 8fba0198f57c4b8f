//! Tidy RON: a field a line, a row a line, and nothing that is the default.

use super::comments::{Anchor, Comment};
use super::format::FORMAT;
use super::level::{Content, Level};
use super::level_pack::{Line, Pack};
use super::translated::Text;
use crate::robot::Grey;
use crate::text::{self, UNDECODED};

const INDENT: &str = "    ";
/// What stands before each level of a pack.
pub const LEVEL_MARGIN: &str = "\n        ";
/// What stands between the last level and the bracket that closes the list.
pub const LIST_MARGIN: &str = "\n    ";

/// A field's value as RON.
#[derive(PartialEq)]
pub enum Value {
    Inline(String),
    Rows(Vec<String>),
}

/// Every field that could be written, in order, with a value if it is.
pub type Fields = Vec<(&'static str, Option<Value>)>;

impl Pack {
    pub fn to_ron(&self) -> String {
        let levels = self
            .levels
            .iter()
            .map(|level| format!("{LEVEL_MARGIN}{},", level_ron(level, &[])));
        let list = format!("[{}{LIST_MARGIN}]", String::from_iter(levels));
        record(&pack_fields(self, list), &[], 0) + "\n"
    }
}

pub fn pack_fields(pack: &Pack, list_of_levels: String) -> Fields {
    let fields = [
        ("format", Some(FORMAT.to_string())),
        ("id", Some(string(&pack.id))),
        ("name", pack.name.as_ref().map(translatable)),
        ("author", pack.author.as_deref().map(string)),
        ("theme", pack.theme.as_deref().map(string)),
        ("landscape", pack.landscape.as_deref().map(string)),
        ("after", pack.after.as_deref().map(string)),
        (
            "line",
            (pack.line != Line::Main).then(|| format!("{:?}", pack.line)),
        ),
        ("levels", Some(list_of_levels)),
    ];
    fields.map(|(name, ron)| inline(name, ron)).into()
}

pub fn level_ron(level: &Level, comments: &[Comment]) -> String {
    format!(
        "{}{}",
        level.content.kind(),
        record(&level_fields(level), comments, 2)
    )
}

pub fn level_fields(level: &Level) -> Fields {
    let rows = |rows: &[String]| {
        (
            "rows",
            Some(Value::Rows(rows.iter().map(|row| string(row)).collect())),
        )
    };
    let mut fields = vec![inline("id", Some(string(&level.id)))];
    fields.extend(
        level
            .texts()
            .map(|(field, text)| inline(field, text.map(translatable))),
    );
    fields.push(inline("siding", level.siding.then(|| "true".into())));
    match &level.content {
        Content::Railway(railway) => {
            let (gauge, costs) = (railway.gauge(), railway.written_costs());
            let entries = costs
                .iter()
                .map(|(letter, cost)| format!("{letter:?}: {cost}"));
            let tracks = Vec::from_iter(railway.tracks().iter().map(ToString::to_string));
            fields.extend([
                rows(railway.spaced_rows()),
                inline(
                    "tracks",
                    (!tracks.is_empty()).then(|| format!("[{}]", tracks.join(", "))),
                ),
                inline("gauge", (gauge != 1).then(|| gauge.to_string())),
                inline("costs", (!costs.is_empty()).then(|| map(entries))),
            ]);
        }
        Content::Slide(puzzle) => {
            let (board, goal) = (puzzle.board(), puzzle.goal());
            fields.extend([
                inline("board", Some(string(&board.to_string()))),
                inline(
                    "goal",
                    (goal != board.in_order()).then(|| string(&goal.to_string())),
                ),
            ]);
        }
        Content::Robot(robot) => {
            fields.extend([
                rows(&robot.field.rows()),
                inline(
                    "grey",
                    (robot.grey != Grey::default()).then(|| format!("{:?}", robot.grey)),
                ),
                inline("bytes", Some(robot.bytes.to_string())),
                inline("solution", robot.solution.as_deref().map(string)),
            ]);
        }
    }
    fields
}

fn inline(name: &'static str, ron: Option<String>) -> (&'static str, Option<Value>) {
    (name, ron.map(Value::Inline))
}

/// The fields in round brackets, `depth` indents in. A comment outlives the field or row that it was about.
pub fn record(fields: &Fields, comments: &[Comment], depth: usize) -> String {
    let mut page = Page {
        text: "(".into(),
        unplaced: comments.to_vec(),
    };
    for (field, value) in fields {
        let anchor = Anchor { field, row: None };
        match value {
            Some(Value::Inline(ron)) => {
                page.commented(depth + 1, &format!("{field}: {ron},"), anchor)
            }
            Some(Value::Rows(rows)) => {
                page.commented(depth + 1, &format!("{field}: ["), anchor);
                for (index, row) in rows.iter().enumerate() {
                    page.commented(
                        depth + 2,
                        &format!("{row},"),
                        Anchor {
                            row: Some(index),
                            ..anchor
                        },
                    );
                }
                page.comments(depth + 2, |comment| {
                    comment.anchor.is_some_and(|about| about.field == *field)
                });
                page.line(depth + 1, "],");
            }
            None => page.comments(depth + 1, |comment| comment.anchor == Some(anchor)),
        }
    }
    page.comments(depth + 1, |_| true);
    page.line(depth, ")");
    page.text
}

struct Page<'a> {
    text: String,
    unplaced: Vec<Comment<'a>>,
}

impl Page<'_> {
    fn line(&mut self, depth: usize, line: &str) {
        self.text.extend(["\n", &INDENT.repeat(depth), line]);
    }

    fn comments(&mut self, depth: usize, mut belongs: impl FnMut(&Comment) -> bool) {
        let chosen: Vec<_> = self
            .unplaced
            .extract_if(.., |comment| belongs(comment))
            .collect();
        for comment in chosen {
            self.line(depth, comment.text);
        }
    }

    fn commented(&mut self, depth: usize, line: &str, anchor: Anchor) {
        self.comments(depth, |comment| {
            comment.anchor == Some(anchor) && !comment.is_beside
        });
        self.line(depth, line);
        for comment in self
            .unplaced
            .extract_if(.., |comment| comment.anchor == Some(anchor))
        {
            self.text.extend([" ", comment.text]);
        }
    }
}

fn translatable(text: &Text) -> String {
    match text.versions() {
        [] => string(text.get("")),
        versions => map(versions
            .iter()
            .map(|(language, words)| format!("{}: {}", string(language), string(words)))),
    }
}

fn map(entries: impl Iterator<Item = String>) -> String {
    format!("{{{}}}", Vec::from_iter(entries).join(", "))
}

/// RON's own writer would also escape apostrophes, and the vowel signs of many scripts.
pub fn string(words: &str) -> String {
    let escaped = words.replace('\\', r"\\").replace('"', "\\\"");
    format!(
        "\"{}\"",
        text::printable(&escaped).replace(UNDECODED, r"\u{fffd}")
    )
}
