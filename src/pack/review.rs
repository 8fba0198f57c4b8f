//! What is wrong with levels that are well formed. The editor shows the same findings as `check`.

use std::borrow::Borrow;
use std::collections::{BTreeSet, HashMap};

use super::finding::{Finding, QuickFix, Report};
use super::format::THEMES;
use super::level::{Content, Level, RobotLevel};
use super::level_pack::Pack;
use super::message::{Message, nearest, quoted};
use super::railway_level::RailwayLevel;
use super::syntax::Record;
use super::translated::Text;
use crate::language::Language;
use crate::robot::{self, Program};
use crate::slide::Puzzle;

/// Knows what a level's findings depend on in the rest of its pack.
pub struct Review<'p> {
    head: &'p Pack,
    languages: BTreeSet<&'p str>,
    /// For each level, the id of an earlier one that has its board.
    originals: Vec<Option<&'p str>>,
}

/// A finding about a pack's field, and the string that would put it right there.
pub struct HeadFinding {
    pub field: &'static str,
    pub finding: Finding,
    pub better: Option<String>,
}

impl HeadFinding {
    pub fn new(field: &'static str, finding: Finding) -> Self {
        Self {
            field,
            finding,
            better: None,
        }
    }

    /// The warning that the field's value is none of `known`.
    pub fn unknown(field: &'static str, id: &'static str, found: &str, known: &[&str]) -> Self {
        Self {
            better: nearest(found, known).map(String::from),
            ..Self::new(field, Finding::warning(Message::unknown(id, found, known)))
        }
    }
}

/// What two levels share if one repeats the other.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Railway(u64),
    Slide(Puzzle),
    Robot(String),
}

impl<'p> Review<'p> {
    /// The levels of `head` itself are not looked at.
    pub fn of(head: &'p Pack, levels: &'p [impl Borrow<Level>]) -> Self {
        let levels = || levels.iter().map(Borrow::<Level>::borrow);
        let texts = levels().flat_map(|level| level.texts().map(|(_, text)| text));
        let versions = texts
            .chain([head.name.as_ref()])
            .flatten()
            .flat_map(Text::versions);
        let languages = versions
            .map(|(language, _)| language.as_str())
            .chain(Language::all().iter().map(|language| language.code()));

        let mut first_uses = HashMap::new();
        let original = |level: &'p Level| {
            let likeness = match &level.content {
                Content::Railway(railway) => Likeness::Railway(railway.fingerprint()),
                Content::Slide(puzzle) => Likeness::Slide(*puzzle),
                Content::Robot(robot) => {
                    Likeness::Robot(format!("{:?} {}", robot.grey, robot.field.rows().concat()))
                }
            };
            let first = *first_uses.entry(likeness).or_insert(level);
            (!std::ptr::eq(first, level)).then_some(first.id.as_str())
        };
        Self {
            head,
            languages: languages.collect(),
            originals: levels().map(original).collect(),
        }
    }

    /// The warnings about the pack itself.
    pub fn head_findings(&self) -> impl Iterator<Item = HeadFinding> {
        let name = self.untranslated("name", self.head.name.as_ref());
        let theme = self
            .head
            .theme
            .as_deref()
            .filter(|theme| !THEMES.contains(theme));
        let theme = theme
            .map(|theme| HeadFinding::unknown("theme", "finding-unknown-theme", theme, &THEMES));
        name.map(|finding| HeadFinding::new("name", finding))
            .into_iter()
            .chain(theme)
    }

    /// About the level at `index`, or a clone of it. Errors come first. A railway level gets solved.
    pub fn level_findings(&self, index: usize, level: &Level) -> Vec<Finding> {
        let mut findings = obstacles(level);
        match &level.content {
            Content::Railway(railway) => {
                findings.extend(clear_lines(level, railway));
                findings.extend(unused_costs(level, railway));
            }
            Content::Slide(puzzle) if puzzle.is_solved() => {
                findings.push(level.about("board", Finding::warning("finding-at-goal")))
            }
            Content::Slide(_) => {}
            Content::Robot(robot) => findings.extend(tried_solution(level, robot)),
        }
        if let Some(original) = self.originals[index] {
            let message = Message::new("finding-repeated-board").with("id", quoted(original));
            findings.push(level.about("id", Finding::warning(message)));
        }
        for (field, text) in level.texts() {
            findings.extend(
                self.untranslated(field, text)
                    .map(|finding| level.about(field, finding)),
            );
        }
        findings
    }

    /// Plain text is meant for every language, so only a map can lack one.
    fn untranslated(&self, field: &str, text: Option<&Text>) -> Option<Finding> {
        let text = text.filter(|text| !text.versions().is_empty())?;
        let missing = self
            .languages
            .iter()
            .filter(|language| text.exactly(language).is_none());
        let missing: Vec<String> = missing.take(5).map(|language| quoted(language)).collect();
        (!missing.is_empty()).then(|| {
            let message = Message::new("finding-untranslated").with("field", field);
            Finding::warning(message.with("languages", missing.join(", ")))
        })
    }
}

impl Pack {
    /// Why this level cannot be won, if it cannot.
    pub fn unplayable(&self, level_index: usize) -> Option<Report> {
        let errors = obstacles(&self.levels[level_index]);
        (!errors.is_empty()).then(|| Report::new(errors))
    }
}

impl Level {
    /// Makes the finding this level's, placed at the part of its text that `find` picks.
    fn placed(
        &self,
        finding: Finding,
        find: impl for<'a> FnOnce(&Record<'a>) -> Option<&'a str>,
    ) -> Finding {
        let place = self
            .origin
            .as_ref()
            .map(|origin| Box::new(origin.place(find)));
        Finding {
            level: Some(self.id.clone()),
            place,
            ..finding
        }
    }

    pub(super) fn about(&self, field: &str, finding: Finding) -> Finding {
        self.placed(finding, |record| record.key(field))
    }
}

/// Why the level cannot be won; nothing if it can.
fn obstacles(level: &Level) -> Vec<Finding> {
    let no_solution = |field, id: &'static str| vec![level.about(field, Finding::error(id))];
    match &level.content {
        Content::Railway(railway) => {
            let full_rows = railway.board().full_rows();
            if full_rows.is_empty() && railway.solution().minimum().is_none() {
                let id = if railway.tracks().is_empty() {
                    "finding-no-line"
                } else {
                    "finding-no-order"
                };
                return no_solution("rows", id);
            }
            let invalid = |row: usize| {
                let finding = Finding {
                    row: Some(row),
                    ..Finding::error(Message::new("finding-full-row").with("row", row + 1))
                };
                level.placed(finding, |record| record.cell(Some(row), None))
            };
            full_rows.into_iter().map(invalid).collect()
        }
        Content::Slide(puzzle) if !puzzle.is_solvable() => {
            no_solution("board", "finding-unreachable-goal")
        }
        Content::Slide(_) | Content::Robot(_) => Vec::new(),
    }
}

fn clear_lines(level: &Level, railway: &RailwayLevel) -> Vec<Finding> {
    let warning = |field, id, column| {
        level.about(
            field,
            Finding::warning(Message::new(id).with("column", column)),
        )
    };
    let board = railway.board();
    let line = board
        .clear_line()
        .map(|line| warning("rows", "finding-clear-line", line));
    let tracks = board
        .departed()
        .iter()
        .map(|&track| warning("tracks", "finding-empty-track", track));
    line.into_iter().chain(tracks).collect()
}

fn unused_costs(level: &Level, railway: &RailwayLevel) -> Vec<Finding> {
    let is_used = |letter| {
        railway
            .board()
            .vehicles()
            .any(|(_, vehicle)| vehicle.letter == Some(letter))
    };
    let unused = railway
        .written_costs()
        .keys()
        .filter(|&&letter| !is_used(letter));
    let warning = |&letter: &char| {
        let finding = Finding::warning(Message::new("finding-unused-cost").with("letter", letter));
        level.placed(finding, |record| Some(record.cost(letter)?.0.0))
    };
    unused.map(warning).collect()
}

fn tried_solution(level: &Level, robot: &RobotLevel) -> Option<Finding> {
    let written = robot.solution.as_deref()?;
    let program = match Program::parse(written) {
        Ok(program) => program,
        Err(error) => {
            let message = Message::new("finding-bad-program").with_english_detail(error.fault);
            let index = written[..error.span.start].chars().count();
            return Some(level.placed(Finding::error(message), |record| {
                Some(record.get("solution")?.character(index))
            }));
        }
    };
    let verdict = robot::run(&robot.field, robot.grey, &program);
    if !verdict.is_solved() {
        let message = Message::new("finding-failing-program").with_english_detail(verdict);
        return Some(level.about("solution", Finding::error(message)));
    }
    let (bytes, par) = (program.bytes(), robot.bytes);
    (bytes != par).then(|| {
        let id = if bytes > par {
            "finding-over-par"
        } else {
            "finding-under-par"
        };
        let finding = Finding::warning(Message::new(id).with("bytes", bytes).with("par", par));
        let text = bytes.to_string();
        Finding {
            quick_fix: level
                .span_of("bytes")
                .map(|span| Box::new(QuickFix { span, text })),
            ..level.about("bytes", finding)
        }
    })
}
