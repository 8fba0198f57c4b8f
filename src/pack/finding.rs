//! Errors and warnings about a pack, and how they are shown.

use std::fmt;
use std::ops::Range;
use std::path::{MAIN_SEPARATOR, Path};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::message::{Message, quoted};
use crate::language::ENGLISH;
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Warning,
    Error,
}

/// One thing that is wrong, or looks it. The cause and the fix are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub severity: Severity,
    pub cause: String,
    pub fix: String,
    /// The id of the level that it is about.
    pub level: Option<String>,
    /// Absent for a level that is in no file.
    pub place: Option<Box<Location>>,
    pub quick_fix: Option<Box<QuickFix>>,
    pub(super) message: Box<Message>,
}

/// An edit of the file's text that puts a finding right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuickFix {
    /// The bytes to replace.
    pub span: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub file: String,
    /// Line and column, from 1. Absent when the whole file is meant.
    pub position: Option<(usize, usize)>,
    /// The bytes of the file's text that are meant.
    pub span: Range<usize>,
    pub(super) excerpt: String,
    pub(super) marked: Range<usize>,
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&printable(&self.file))?;
        self.position.map_or(Ok(()), |(line, column)| {
            write!(formatter, ":{line}:{column}")
        })
    }
}

impl Finding {
    pub(super) fn error(message: impl Into<Message>) -> Self {
        let message = message.into();
        Self {
            severity: Severity::Error,
            cause: message.cause(ENGLISH),
            fix: message.fix(ENGLISH),
            level: None,
            place: None,
            quick_fix: None,
            message: Box::new(message),
        }
    }

    pub(super) fn warning(message: impl Into<Message>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    /// With its cause and fix in a language such as `es` or `es-CR`, or else in English.
    pub fn in_language(&self, language: &str) -> Self {
        Self {
            cause: self.message.cause(language),
            fix: self.message.fix(language),
            ..self.clone()
        }
    }

    pub(super) fn at(self, place: Location) -> Self {
        let place = Some(Box::new(place));
        Self { place, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// As a compiler would put it.
impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.is_error() {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let mut group = Group::with_title(level.primary_title(&self.cause));
        let place = self.place.as_deref();
        if let Some(place) = place {
            group = match place.position {
                None => group.element(Origin::path("file")),
                Some((line, _)) => {
                    let label = self
                        .level
                        .as_ref()
                        .map(|id| format!("in level {}", quoted(id)));
                    let mark = AnnotationKind::Primary
                        .span(place.marked.clone())
                        .label(label);
                    let excerpt = Snippet::source(&place.excerpt).line_start(line);
                    group.element(excerpt.path("file").annotation(mark))
                }
            };
        }
        let report = [group.element(Level::HELP.message(&self.fix))];
        let rendered = Renderer::plain().term_width(1000).render(&report);
        // The renderer counts its column in the excerpt, which may be cut, so the true place replaces its own.
        let mut lines: Vec<String> = rendered.lines().map(String::from).collect();
        if let Some((place, (margin, _))) = place.zip(lines[1].split_once("-->")) {
            lines[1] = format!("{margin}--> {place}");
        }
        formatter.write_str(&lines.join("\n"))
    }
}

/// The findings about one file, in the order of their places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    findings: Vec<Finding>,
}

impl Report {
    pub(super) fn new(mut findings: Vec<Finding>) -> Self {
        findings.sort_by_key(|finding| finding.place.as_ref().map(|place| place.position));
        Self { findings }
    }

    /// One error about a file as a whole.
    pub(super) fn about_file(name: &str, message: Message) -> Self {
        let place = Location {
            file: name.into(),
            ..Location::default()
        };
        Self::new(vec![Finding::error(message).at(place)])
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// See [`Finding::in_language`].
    pub fn in_language(&self, language: &str) -> Self {
        let findings = self.findings.iter().map(|it| it.in_language(language));
        Self::new(findings.collect())
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(Finding::is_error)
    }

    /// Whether the file could not be opened at all.
    pub fn is_unreadable(&self) -> bool {
        (self.findings.iter()).any(|finding| finding.message.is_among("finding-unreadable"))
    }

    /// The first error as `file:line:column: cause`, and its fix on a second line.
    pub fn brief(&self) -> String {
        let first_error = self.findings.iter().find(|finding| finding.is_error());
        let told = |it: &Finding| {
            let place = it.place.as_ref().map(|place| format!("{place}: "));
            format!("{}{}\n{}", place.unwrap_or_default(), it.cause, it.fix)
        };
        (first_error.or(self.findings.first())).map_or_else(String::new, told)
    }

    /// As [`Self::brief`], without the folder of the file that it is about.
    pub fn brief_in(&self, file: &Path) -> String {
        match file.parent().filter(|folder| *folder != "") {
            Some(folder) => {
                (self.brief()).replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
            }
            None => self.brief(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let findings = Vec::from_iter(self.findings.iter().map(Finding::to_string));
        formatter.write_str(&findings.join("\n\n"))
    }
}

impl std::error::Error for Report {}
