//! From a file's text to a pack, gathering every flaw on the way.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::finding::{Finding, Report};
use super::form::{Form, MAX_FLAWS, choice, id, repeated_key, translatable};
use super::format::FORMAT;
use super::level::Level;
use super::level_pack::{Line, Pack};
use super::message::{Message, quoted};
use super::origin::Origin;
use super::read_level;
use super::source::Source;
use super::syntax::{Flaw, Node, Record};
use super::tokens::span_in;
use crate::text::UNDECODED;

pub const PACK_FIELDS: [&str; 9] = [
    "format",
    "id",
    "name",
    "theme",
    "line",
    "levels",
    "author",
    "landscape",
    "after",
];

impl Pack {
    /// Fails on anything malformed. Nothing is solved, so a level may still be [`Self::unplayable`].
    pub fn read(path: &Path) -> Result<Self, Report> {
        Reading::of(Source::open(path)?).into_pack()
    }

    /// As [`Self::read`], for a file that is already in memory.
    pub fn parse(file_name: &str, bytes: &[u8]) -> Result<Self, Report> {
        Reading::of(Source::decode(file_name, bytes)?).into_pack()
    }
}

/// As much of a pack as could be read, and why not the rest.
pub struct Reading {
    pub source: Arc<Source>,
    /// With its sound levels only.
    pub pack: Pack,
    pub errors: Vec<Finding>,
    /// Whether a syntax error kept the levels from being read.
    pub is_cut_short: bool,
}

impl Reading {
    pub fn of(source: Arc<Source>) -> Self {
        let mut reading = Self {
            source: source.clone(),
            pack: Pack::new("", Vec::new()),
            errors: Vec::new(),
            is_cut_short: false,
        };
        let (record, syntax_error) = Record::of_pack(&source.text);
        // A newer format may spell anything differently, so nothing else is judged.
        if let Some(flaw) = newer_format(&record) {
            reading.add(flaw, None);
            return reading;
        }
        if let Some(byte) = source.text.matches(UNDECODED).next() {
            reading.add(Flaw::undecoded(byte), None);
        }
        reading.is_cut_short = syntax_error.is_some();
        match syntax_error {
            Some(flaw) => reading.add(flaw, None),
            None => {
                reading.read_head(&source.text, &record);
                reading.read_levels(&record.levels, true);
            }
        }
        reading
    }

    pub fn into_pack(self) -> Result<Pack, Report> {
        if self.errors.is_empty() {
            Ok(self.pack)
        } else {
            Err(Report::new(self.errors))
        }
    }

    fn add(&mut self, flaw: Flaw<'_>, level: Option<&str>) {
        // The first byte that does not decode speaks for whatever the others break.
        let is_said = |first: &Finding| Flaw::says_undecoded(&first.message);
        if flaw.at.starts_with([UNDECODED, '\0']) && self.errors.first().is_some_and(is_said) {
            return;
        }
        self.errors.push(Finding {
            level: level.map(String::from),
            quick_fix: flaw
                .mend
                .map(|(part, text)| self.source.replacing(part, text)),
            ..Finding::error(*flaw.message).at(self.source.place(flaw.at))
        });
    }

    fn read_head<'a>(&mut self, text: &'a str, record: &Record<'a>) {
        let start = record.fields.first().map_or(&text[..0], |&(key, _)| key);
        let mut form = Form::new(start, record, &PACK_FIELDS);
        form.required("format", "format: 1", |node| {
            match node.value("finding-expected-format")? {
                FORMAT => Ok(()),
                other => {
                    let message = Message::new("finding-no-such-format").with("found", other);
                    Err(Flaw::new(node.0, message).mended_by(FORMAT.to_string()))
                }
            }
        });
        let pack = &mut self.pack;
        pack.id = form
            .required("id", r#"id: "my-pack""#, id)
            .unwrap_or_default();
        pack.name = form.optional("name", translatable);
        pack.author = form.optional("author", |node| node.value("finding-expected-author"));
        pack.theme = form.optional("theme", |node| node.value("finding-expected-theme"));
        pack.landscape = form.optional("landscape", |node| node.value("finding-expected-path"));
        pack.after = form.optional("after", id);
        let lines = [
            ("Main", Line::Main),
            ("Yard", Line::Yard),
            ("Survey", Line::Survey),
        ];
        pack.line = form
            .optional("line", |node| choice(node, "finding-unknown-line", &lines))
            .unwrap_or_default();
        let example = r#"levels: [Railway(id: "first", rows: ["1.1", ".11"])]"#;
        match record.levels_keys[..] {
            [] => form.missing("levels", example),
            [key] if record.levels.is_empty() => {
                form.refuse(
                    Some(key),
                    Message::new("finding-no-levels").with("example", example),
                );
            }
            [_] => {}
            [_, again, ..] => form.flaws.push(repeated_key(again, again)),
        }
        form.flaws.into_iter().for_each(|flaw| self.add(flaw, None));
    }

    /// `nodes` are slices of the source. Unless they are `all` of its levels, none is known to be the first.
    pub fn read_levels(&mut self, nodes: &[Node<'_>], all: bool) {
        let mut first_uses: HashMap<String, &str> = HashMap::new();
        for (index, &node) in nodes.iter().enumerate() {
            let read_level::Outcome {
                id,
                level,
                mut flaws,
            } = read_level::read(node, all && index == 0);
            if let Some((id, at)) = &id {
                let first = *first_uses.entry(id.clone()).or_insert(at);
                if !std::ptr::eq(first, *at) {
                    let (line, _) = self.source.place(first).position.unwrap_or_default();
                    let message = Message::new("finding-repeated-level-id").with("id", quoted(id));
                    flaws.push(Flaw::new(at, message.with("line", line)));
                }
            }
            for flaw in flaws.into_iter().take(MAX_FLAWS) {
                self.add(flaw, id.as_ref().map(|(id, _)| id.as_str()));
            }
            let origin = Some(Origin {
                source: self.source.clone(),
                span: span_in(&self.source.text, node.0),
            });
            self.pack
                .levels
                .extend(level.map(|level| Level { origin, ..level }));
        }
    }
}

fn newer_format<'a>(record: &Record<'a>) -> Option<Flaw<'a>> {
    let node = record.get("format")?;
    let found: u64 = node.value("finding-expected-format").ok()?;
    let message = Message::new("finding-newer-format").with("found", found);
    (found > FORMAT.into()).then(|| Flaw::new(node.0, message.with("format", FORMAT)))
}
