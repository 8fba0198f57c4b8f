//! From a file's text to a pack, gathering every fault on the way.

use std::collections::HashMap;
use std::sync::Arc;

use super::finding::{Finding, Report, quoted};
use super::form::{Form, MAX_FAULTS, choice, id, repeated_key, translatable};
use super::source::{Origin, Source, span_in};
use super::syntax::{Fault, Node, Record};
use super::{FORMAT, Level, Line, Pack, read_level};
use crate::text::UNDECODED;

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
        let known = [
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
        self.pack.author = form.optional("author", |node| {
            node.value(r#"a name in double quotes, such as "Ana Mora""#)
        });
        self.pack.landscape = form.optional("landscape", |node| {
            node.value(r#"a picture's path in double quotes, such as "hills.svg""#)
        });
        self.pack.after = form.optional("after", id);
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
        for (index, &node) in nodes.iter().enumerate() {
            let read_level::Outcome {
                id,
                level,
                mut faults,
            } = read_level::read(node, index == 0);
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
