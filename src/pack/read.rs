//! From a file's text to a pack, gathering every fault on the way.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use super::finding::{Finding, Report, nearest, quoted, suggestion};
use super::source::{Origin, Source, span_in};
use super::syntax::{Fault, Node, Record};
use super::{FORMAT, Level, Line, Pack, Text, read_level};
use crate::text::UNDECODED;

/// So many faults in one level are enough to go on with, and bound the work and the report.
const MAX_FAULTS: usize = 8;

/// As much of a pack as could be read, and why not the rest.
pub struct Reading {
    pub source: Arc<Source>,
    /// With its sound levels only.
    pub pack: Pack,
    pub errors: Vec<Finding>,
}

impl Reading {
    pub fn of(source: Arc<Source>) -> Self {
        let mut reading = Self {
            source: source.clone(),
            pack: Pack::new("", Vec::new()),
            errors: Vec::new(),
        };
        let (record, syntax_error) = Record::of_pack(&source.text);
        // A newer format may spell anything differently, so nothing else is judged.
        if let Some(fault) = newer_format(&record) {
            reading.add(fault, None);
            return reading;
        }
        if let Some(byte) = source.text.matches(UNDECODED).next() {
            reading.add(Fault::undecoded(byte), None);
        }
        match syntax_error {
            Some(fault) => reading.add(fault, None),
            None => {
                reading.read_head(&source.text, &record);
                reading.read_levels(&record.levels);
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

    fn add(&mut self, fault: Fault<'_>, level: Option<&str>) {
        // The first byte that does not decode speaks for whatever the others break.
        let is_undecoded = fault.at.starts_with([UNDECODED, '\0']);
        if is_undecoded
            && self
                .errors
                .first()
                .is_some_and(|first| first.cause == Fault::undecoded("").cause)
        {
            return;
        }
        let finding = Finding::error(fault.cause, fault.fix).at(self.source.place(fault.at));
        self.errors.push(Finding {
            level: level.map(String::from),
            ..finding
        });
    }

    fn read_head<'a>(&mut self, text: &'a str, record: &Record<'a>) {
        let known = ["format", "id", "name", "theme", "line", "levels"];
        let start = record.fields.first().map_or(&text[..0], |&(key, _)| key);
        let mut form = Form::new(start, record, &known);
        form.required("format", "format: 1", |node| {
            match node.value("a format's number, such as 1")? {
                FORMAT => Ok(()),
                other => Err(Fault::new(
                    node.0,
                    format_args!("there is no format {other}"),
                    "write format: 1",
                )),
            }
        });
        self.pack.id = form
            .required("id", r#"id: "my-pack""#, id)
            .unwrap_or_default();
        self.pack.name = form.optional("name", translatable);
        self.pack.theme = form.optional("theme", |node| {
            node.value(r#"a landscape's name, such as "peru""#)
        });
        let lines = [
            ("Main", Line::Main),
            ("Yard", Line::Yard),
            ("Survey", Line::Survey),
        ];
        self.pack.line = form
            .optional("line", |node| choice(node, "line", &lines))
            .unwrap_or_default();
        let example = r#"levels: [Railway(id: "first", rows: ["1.1", ".11"])]"#;
        match record.levels_keys[..] {
            [] => form.missing("levels", example),
            [key] if record.levels.is_empty() => {
                form.faults.push(Fault::new(
                    key,
                    "the pack has no levels",
                    format_args!("add one: {example}"),
                ));
            }
            [_] => {}
            [_, again, ..] => form.faults.push(repeated_key(again, again)),
        }
        form.faults
            .into_iter()
            .for_each(|fault| self.add(fault, None));
    }

    fn read_levels(&mut self, nodes: &[Node<'_>]) {
        let mut first_uses: HashMap<String, &str> = HashMap::new();
        for &node in nodes {
            let read_level::Outcome {
                id,
                level,
                mut faults,
            } = read_level::read(node);
            if let Some((id, at)) = &id {
                let first = *first_uses.entry(id.clone()).or_insert(at);
                if !std::ptr::eq(first, *at) {
                    let (line, _) = self.source.place(first).position.unwrap_or_default();
                    faults.push(Fault::new(
                        at,
                        format_args!(
                            "repeated id {}: the level on line {line} has it too",
                            quoted(id)
                        ),
                        "give each level its own id; progress is kept by it",
                    ));
                }
            }
            for fault in faults.into_iter().take(MAX_FAULTS) {
                self.add(fault, id.as_ref().map(|(id, _)| id.as_str()));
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

fn newer_format<'a>(record: &Record<'a>) -> Option<Fault<'a>> {
    let node = record.get("format")?;
    let format: u64 = node.value("a number").ok()?;
    let cause = format!("format {format} is newer than this program, which reads format {FORMAT}");
    (format > FORMAT.into())
        .then(|| Fault::new(node.0, cause, "update Vía Libre to open this pack"))
}

/// Reads a record's fields one by one, and carries on past a faulty one.
pub struct Form<'r, 'a> {
    /// Where a missing field is reported.
    start: &'a str,
    pub record: &'r Record<'a>,
    /// Fields that are there under a wrong spelling, and so are not missing as well.
    misspelt: Vec<&'static str>,
    pub faults: Vec<Fault<'a>>,
}

impl<'r, 'a> Form<'r, 'a> {
    pub fn new(start: &'a str, record: &'r Record<'a>, known: &[&'static str]) -> Self {
        let mut form = Self {
            start,
            record,
            misspelt: Vec::new(),
            faults: Vec::new(),
        };
        for (index, &(key, _)) in record.fields.iter().enumerate() {
            if form.faults.len() == MAX_FAULTS {
                break;
            } else if !known.contains(&key) {
                form.misspelt.extend(nearest(key, known));
                let cause = format!("unknown field {}", quoted(key));
                form.faults
                    .push(Fault::new(key, cause, suggestion(key, known)));
            } else if record.fields[..index]
                .iter()
                .any(|&(earlier, _)| earlier == key)
            {
                form.faults.push(repeated_key(key, key));
            }
        }
        form
    }

    pub fn optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Fault<'a>>,
    ) -> Option<T> {
        read(self.record.get(name)?)
            .map_err(|fault| self.faults.push(fault))
            .ok()
    }

    pub fn required<T>(
        &mut self,
        name: &str,
        example: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Fault<'a>>,
    ) -> Option<T> {
        if self.record.get(name).is_none() {
            self.missing(name, example);
        }
        self.optional(name, read)
    }

    pub fn refuse(&mut self, at: Option<&'a str>, cause: impl Display, fix: impl Display) {
        self.faults
            .push(Fault::new(at.unwrap_or(self.start), cause, fix));
    }

    fn missing(&mut self, name: &str, example: &str) {
        if !self.misspelt.contains(&name) {
            let cause = format!("missing field `{name}`");
            self.faults.push(Fault::new(
                self.start,
                cause,
                format_args!("add it, like this: {example}"),
            ));
        }
    }
}

pub fn repeated_key<'a>(at: &'a str, key: &str) -> Fault<'a> {
    Fault::new(
        at,
        format_args!("repeated key {}", quoted(key)),
        "keep only one of them",
    )
}

pub fn id(node: Node<'_>) -> Result<String, Fault<'_>> {
    let id: String = node.value(r#"an id in double quotes, such as "first-line""#)?;
    if id.trim().is_empty() {
        return Err(Fault::new(
            node.0,
            "the id is empty",
            "give it a short name; progress is kept by it",
        ));
    }
    Ok(id)
}

pub fn translatable(node: Node<'_>) -> Result<Text, Fault<'_>> {
    let expected = r#"text, such as "First line" or {"en": "First line", "es": "Primera línea"}"#;
    if !node.0.starts_with('{') {
        return node.value::<String>(expected).map(Text::plain);
    }
    let mut versions: Vec<(String, String)> = Vec::new();
    for (key, words) in node.entries(expected)? {
        let language: String = key.value(r#"a language in double quotes, such as "en""#)?;
        if versions.iter().any(|(earlier, _)| *earlier == language) {
            return Err(repeated_key(key.0, &language));
        }
        versions.push((
            language,
            words.value(r#"text in double quotes, such as "First line""#)?,
        ));
    }
    Text::translated(versions).ok_or_else(|| node.unexpected(expected))
}

/// One of a few bare words.
pub fn choice<'a, T: Copy>(
    node: Node<'a>,
    noun: &str,
    options: &[(&str, T)],
) -> Result<T, Fault<'a>> {
    let chosen = options.iter().find(|(name, _)| *name == node.0);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = options.iter().map(|&(name, _)| name).collect();
        let cause = format!("unknown {noun} {}", quoted(node.0));
        Fault::new(node.0, cause, suggestion(node.0.trim_matches('"'), &names))
    })
}
