//! What is wrong with levels that are well formed. The editor shows the same findings as `check`.

use std::collections::{BTreeSet, HashMap};

use super::finding::{Finding, quoted, suggestion};
use super::syntax::Record;
use super::{Content, Level, Pack, RailwayLevel, RobotLevel, THEMES, Text};
use crate::railway::Kind;
use crate::robot::{self, Program};

/// The languages that the game itself speaks.
const GAME_LANGUAGES: [&str; 2] = ["en", "es"];

/// Knows what a level's findings depend on in the rest of its pack.
pub struct Review<'p> {
    pack: &'p Pack,
    languages: BTreeSet<&'p str>,
    /// For each level, the first that has its board.
    originals: Vec<usize>,
}

impl<'p> Review<'p> {
    pub fn of(pack: &'p Pack) -> Self {
        let texts = pack
            .levels
            .iter()
            .flat_map(|level| level.texts().map(|(_, text)| text));
        let versions = texts
            .chain([pack.name.as_ref()])
            .flatten()
            .flat_map(Text::versions);
        let languages = versions
            .map(|(language, _)| language.as_str())
            .chain(GAME_LANGUAGES);

        let mut first_uses = HashMap::new();
        let original = |(index, level): (usize, &'p Level)| {
            let board = match &level.content {
                Content::Railway(railway) => (Some(railway.board().canonical()), String::new()),
                Content::Slide(puzzle) => {
                    (None, format!("{} to {}", puzzle.board(), puzzle.goal()))
                }
                Content::Robot(robot) => (
                    None,
                    format!("{:?} {}", robot.grey, robot.field.rows().concat()),
                ),
            };
            *first_uses.entry(board).or_insert(index)
        };
        Self {
            pack,
            languages: languages.collect(),
            originals: pack.levels.iter().enumerate().map(original).collect(),
        }
    }

    /// The warnings about the pack itself, each with the field that it is about.
    pub fn pack_findings(&self) -> Vec<(&'static str, Finding)> {
        let theme = self
            .pack
            .theme
            .as_deref()
            .filter(|theme| !THEMES.contains(theme));
        let theme = theme.map(|theme| {
            (
                "theme",
                Finding::warning(
                    format_args!("unknown theme {}", quoted(theme)),
                    suggestion(theme, &THEMES),
                ),
            )
        });
        let name = self
            .untranslated("name", self.pack.name.as_ref())
            .map(|finding| ("name", finding));
        name.into_iter().chain(theme).collect()
    }

    /// Errors come first. A railway level gets solved.
    pub fn level_findings(&self, index: usize) -> Vec<Finding> {
        let level = &self.pack.levels[index];
        let mut findings = obstacles(level);
        let starts_won =
            |field, fix| level.about(field, Finding::warning("the level starts won", fix));
        match &level.content {
            Content::Railway(railway) => {
                if let Some(column) = railway.board().clear_line() {
                    findings.push(starts_won(
                        "rows",
                        format!("put a vehicle on column {column}, which is already clear"),
                    ));
                }
                findings.extend(unused_costs(level, railway));
            }
            Content::Slide(puzzle) if puzzle.is_solved() => findings.push(starts_won(
                "board",
                "move some tiles away from the goal".into(),
            )),
            Content::Slide(_) => {}
            Content::Robot(robot) => findings.extend(tried_solution(level, robot)),
        }
        if self.originals[index] != index {
            let original = quoted(&self.pack.levels[self.originals[index]].id);
            let cause = format!("the board is a repeat or mirror image of level {original}");
            findings.push(level.about(
                "id",
                Finding::warning(cause, "change one of them, or remove it"),
            ));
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
            let cause = format!(
                "missing translation: the {field} has no {}",
                missing.join(", ")
            );
            Finding::warning(cause, "add it, or write one plain string for all languages")
        })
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
pub fn obstacles(level: &Level) -> Vec<Finding> {
    let no_solution = |field, why, fix| {
        vec![level.about(
            field,
            Finding::error(format_args!("No solution: {why}"), fix),
        )]
    };
    match &level.content {
        Content::Railway(railway) => {
            let full_rows = railway.board().full_rows();
            if full_rows.is_empty() && railway.solution().minimum().is_none() {
                let fix = "take away a rock, turn a one-way car, or leave more free cells";
                return no_solution("rows", "no line can be cleared", fix);
            }
            let invalid = |row: usize| {
                let cause = format!("Invalid row {}: it has no free cell", row + 1);
                let finding = Finding {
                    row: Some(row),
                    ..Finding::error(cause, "leave at least one cell of the row free")
                };
                level.placed(finding, |record| record.cell(Some(row), None))
            };
            full_rows.into_iter().map(invalid).collect()
        }
        Content::Slide(puzzle) if !puzzle.is_solvable() => no_solution(
            "board",
            "no moves lead from this board to the goal",
            "swap any two tiles, leaving the gap where it is",
        ),
        Content::Slide(_) | Content::Robot(_) => Vec::new(),
    }
}

fn unused_costs(level: &Level, railway: &RailwayLevel) -> Vec<Finding> {
    let is_used = |letter| {
        railway
            .board()
            .vehicles()
            .any(|(_, vehicle)| vehicle.kind == Kind::Lettered(letter))
    };
    let unused = railway
        .written_costs()
        .keys()
        .filter(|&&letter| !is_used(letter));
    let warning = |&letter: &char| {
        let cause = format!("there is a cost for `{letter}`, which is not on the board");
        let finding = Finding::warning(
            cause,
            "remove the cost, or correct the letter; case matters",
        );
        level.placed(finding, |record| Some(record.cost(letter)?.0.0))
    };
    unused.map(warning).collect()
}

fn tried_solution(level: &Level, robot: &RobotLevel) -> Option<Finding> {
    let written = robot.solution.as_deref()?;
    let program = match Program::parse(written) {
        Ok(program) => program,
        Err(error) => {
            let finding = Finding::error(
                format_args!("the solution is no H program: {}", error.fault),
                r"correct it; \n starts a new line",
            );
            let index = written[..error.span.start].chars().count();
            return Some(level.placed(finding, |record| {
                Some(record.get("solution")?.character(index))
            }));
        }
    };
    let verdict = robot::run(&robot.field, robot.grey, &program);
    if !verdict.is_solved() {
        let finding = Finding::error(
            format_args!("the solution does not solve the level: {verdict}"),
            "correct the program or the field",
        );
        return Some(level.about("solution", finding));
    }
    let (bytes, par) = (program.bytes(), robot.bytes);
    (bytes != par).then(|| {
        let cause = format!("the solution takes {bytes} bytes, but the par is {par}");
        let other_way = if bytes > par {
            ", or show with a shorter solution that three stars can be won"
        } else {
            ""
        };
        level.about(
            "bytes",
            Finding::warning(cause, format_args!("write bytes: {bytes}{other_way}")),
        )
    })
}
