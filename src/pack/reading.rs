//! From a file's text to a pack, gathering every flaw on the way. Nothing is solved.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::container::link::is_link;
use super::container::name_of;
use super::country::Style;
use super::finding::{Finding, Report};
use super::format::{FORMAT, MAX_LEVELS};
use super::level::Level;
use super::level_pack::{Line, Pack};
use super::message::{Message, quoted};
use super::puzzles::LevelKind;
use super::syntax::{self, Flaw, Form, MAX_FLAWS, Node, Origin, Record, Source, Spot, span_in};
use crate::text::UNDECODED;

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

/// A pack's text, for whoever will keep or edit it. In a link it is all one line.
pub fn open_laid_out(path: &Path) -> Result<Arc<Source>, Report> {
    match is_link(path) {
        true => Source::decode(&name_of(path), Pack::read(path)?.to_ron().as_bytes()),
        false => Source::open(path),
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
            pack: Pack::default(),
            errors: Vec::new(),
            is_cut_short: false,
        };
        let record = Record::of(&source.text);
        // A newer format may spell anything differently, so nothing else is judged.
        if let Some(flaw) = newer_format(&record) {
            reading.add(flaw, None);
            return reading;
        }
        if let Some(byte) = source.text.matches(UNDECODED).next() {
            reading.add(Flaw::new(byte, "finding-undecoded"), None);
        }
        if let Some(flaw) = syntax::syntax_error(&source.text) {
            reading.is_cut_short = true;
            reading.add(flaw, None);
        } else {
            let mut form = Form::new(record, &Pack::field_names());
            reading.pack = read_head(&mut form);
            let levels = level_nodes(&mut form);
            (form.flaws.into_iter()).for_each(|flaw| reading.add(flaw, None));
            reading.read_levels(&levels, true);
        }
        reading
    }

    pub fn into_pack(self) -> Result<Pack, Report> {
        match self.errors.is_empty() {
            true => Ok(self.pack),
            false => Err(Report::new(self.errors)),
        }
    }

    fn add(&mut self, flaw: Flaw<'_>, level: Option<&str>) {
        // The first byte that does not decode speaks for whatever the others break.
        let is_said = |first: &Finding| first.message.is("finding-undecoded");
        if flaw.at.starts_with([UNDECODED, '\0']) && self.errors.first().is_some_and(is_said) {
            return;
        }
        self.errors.push(Finding {
            level: level.map(String::from),
            quick_fix: (flaw.mend).map(|(part, text)| self.source.replacing(part, text)),
            ..Finding::error(*flaw.message).at(self.source.place(flaw.at))
        });
    }

    /// `nodes` are slices of the source. Unless they are `all` of its levels, none is known to be the first.
    pub fn read_levels(&mut self, nodes: &[Node<'_>], all: bool) {
        let mut first_uses: HashMap<String, &str> = HashMap::new();
        for (index, &node) in nodes.iter().enumerate() {
            let (kind, mut form) = match level_form(node) {
                Ok(opened) => opened,
                Err(flaw) => {
                    self.add(flaw, None);
                    continue;
                }
            };
            let named = form.required("id", r#"id: "first-line""#, |it| Ok((it.id()?, it.0)));
            let id = named.as_ref().map(|(id, _)| id.as_str());
            if let Some(mut level) = read_level(kind, id, &mut form, all && index == 0) {
                let (source, span) = (self.source.clone(), span_in(&self.source.text, node.0));
                level.origin = Some(Origin { source, span });
                self.pack.levels.push(level);
            }
            if let Some((id, at)) = &named {
                let first = *first_uses.entry(id.clone()).or_insert(at);
                if !std::ptr::eq(first, *at) {
                    let (line, _) = self.source.place(first).position.unwrap_or_default();
                    let message = Message::new("finding-repeated-level-id").with("id", quoted(id));
                    form.refuse(Spot::Value("id"), message.with("line", line));
                }
            }
            (form.flaws.into_iter().take(MAX_FLAWS)).for_each(|flaw| self.add(flaw, id));
        }
    }
}

fn newer_format<'a>(record: &Record<'a>) -> Option<Flaw<'a>> {
    let node = record.get("format")?;
    let found: u64 = node.value("finding-expected-format").ok()?;
    let message = Message::new("finding-newer-format").with("found", found);
    (found > FORMAT.into()).then(|| Flaw::new(node.0, message.with("format", FORMAT)))
}

/// The pack less its levels.
fn read_head(form: &mut Form) -> Pack {
    let format = form.required("format", "format: 1", |it| {
        it.value("finding-expected-format")
    });
    if let Some(other) = format.filter(|&found: &u32| found != FORMAT) {
        let message = Message::new("finding-no-such-format").with("found", other);
        let flaw = form.refuse(Spot::Value("format"), message);
        flaw.mend = Some((flaw.at, FORMAT.to_string()));
    }
    let lines = Line::ALL.map(|line| (line.name(), line));
    let line = form.optional("line", |node| node.choice("finding-unknown-line", &lines));
    Pack {
        id: (form.required("id", r#"id: "my-pack""#, Node::id)).unwrap_or_default(),
        name: form.optional("name", Node::text),
        author: form.value("author", "finding-expected-author"),
        theme: form.value("theme", "finding-expected-theme"),
        landscape: form.value("landscape", "finding-expected-path"),
        after: form.optional("after", Node::id),
        line: line.unwrap_or_default(),
        in_order: form.value("in_order", "finding-expected-flag") == Some(true),
        style: Style::read(form),
        levels: Vec::new(),
    }
}

fn level_nodes<'a>(form: &mut Form<'a>) -> Vec<Node<'a>> {
    let example = r#"levels: [Railway(id: "first", rows: ["1.1", ".11"])]"#;
    let (shape, limit) = (
        ('[', "finding-no-list"),
        (MAX_LEVELS, "finding-too-many-levels"),
    );
    let levels = form.required("levels", example, |list| list.parts_in(shape, limit));
    if levels.as_ref().is_some_and(Vec::is_empty) {
        let message = Message::new("finding-no-levels").with("example", example);
        form.refuse(Spot::Key("levels"), message);
    }
    levels.into_iter().flatten().map(|(_, it)| it).collect()
}

fn level_form(node: Node<'_>) -> Result<(LevelKind, Form<'_>), Flaw<'_>> {
    let record = Record::within(node, "finding-expected-level")?;
    if node.word().is_empty() {
        return Err(Flaw::new(node.0, "finding-no-kind"));
    }
    let kinds = LevelKind::ALL.map(|kind| (kind.name(), kind));
    let kind = Node(node.word()).choice("finding-unknown-kind", &kinds)?;
    Ok((kind, Form::new(record, &kind.fields())))
}

fn read_level(kind: LevelKind, id: Option<&str>, form: &mut Form, is_first: bool) -> Option<Level> {
    let [name, note, idea] = ["name", "note", "idea"].map(|it| form.optional(it, Node::text));
    let teaches = form.value("teaches", "finding-expected-idea");
    let [siding, depot] =
        ["siding", "depot"].map(|it| form.value(it, "finding-expected-flag") == Some(true));
    let misplaced = match (siding, depot) {
        (true, _) if is_first => Some(("siding", "finding-first-siding")),
        (_, true) if is_first => Some(("depot", "finding-first-depot")),
        (true, true) => Some(("depot", "finding-siding-in-depot")),
        _ => None,
    };
    if let Some((field, message)) = misplaced {
        let flaw = form.refuse(Spot::Value(field), message);
        flaw.mend = Some((flaw.at, "false".into()));
    }
    let content = kind.read(form).filter(|_| form.flaws.is_empty())?;
    Some(Level {
        name,
        note,
        idea,
        teaches,
        siding,
        depot,
        ..Level::new(id?, content)
    })
}
