//! One level of a pack, from its text.

use std::collections::BTreeMap;

use super::form::{Form, choice, id, repeated_key, translatable};
use super::syntax::{Fault, Node};
use super::{Content, Level, RailwayLevel, RobotLevel};
use crate::robot::{Field, Grey};
use crate::{railway, slide};

pub struct Outcome<'a> {
    /// The id and its spelling, which even a faulty level may have.
    pub id: Option<(String, &'a str)>,
    pub level: Option<Level>,
    pub faults: Vec<Fault<'a>>,
}

/// A kind of level: the fields that are its own, and how to read them.
type Kind = (&'static [&'static str], fn(&mut Form) -> Option<Content>);

const KINDS: [(&str, Kind); 3] = [
    ("Railway", (&["rows", "gauge", "costs"], railway)),
    ("Slide", (&["board", "goal"], slide)),
    ("Robot", (&["rows", "grey", "bytes", "solution"], robot)),
];

pub fn read(node: Node<'_>, is_first: bool) -> Outcome<'_> {
    read_fields(node, is_first).unwrap_or_else(|fault| Outcome {
        id: None,
        level: None,
        faults: vec![fault],
    })
}

fn read_fields(node: Node<'_>, is_first: bool) -> Result<Outcome<'_>, Fault<'_>> {
    let (kind, record) = node.variant();
    let record = record?;
    if kind.is_empty() {
        let fix = "write Railway, Slide or Robot before the bracket";
        return Err(Fault::new(
            node.0,
            "the level does not say what kind it is",
            fix,
        ));
    }
    let (own_fields, read_content) = choice(Node(kind), "kind of level", &KINDS)?;
    let mut form = Form::new(
        kind,
        &record,
        &[&["id", "name", "note"], own_fields, &["idea", "siding"]].concat(),
    );
    let id = form.required("id", r#"id: "first-line""#, |node| Ok((id(node)?, node.0)));
    let name = form.optional("name", translatable);
    let note = form.optional("note", translatable);
    let idea = form.optional("idea", translatable);
    let siding = form.optional("siding", |node| {
        match node.value("true or false, such as true")? {
            true if is_first => Err(Fault::new(
                node.0,
                "the first level cannot be a siding",
                "put a main level before it, or write siding: false",
            )),
            siding => Ok(siding),
        }
    });
    let content = read_content(&mut form).filter(|_| form.faults.is_empty());
    let level = id.as_ref().zip(content).map(|((id, _), content)| Level {
        name,
        note,
        idea,
        siding: siding.unwrap_or_default(),
        ..Level::new(id, content)
    });
    Ok(Outcome {
        id,
        level,
        faults: form.faults,
    })
}

fn railway(form: &mut Form) -> Option<Content> {
    let rows = form.required("rows", r#"rows: ["1.1", ".11"]"#, rows);
    let gauge = form.optional("gauge", |node| node.value("a whole number, such as 2"));
    let costs = form.optional("costs", costs).unwrap_or_default();
    let level = RailwayLevel::parse(rows?, gauge.unwrap_or(1), costs).map_err(|error| {
        use railway::BoardError::{CostKey, Gauge, GaugeTooWide, StepCost};
        let at = match error {
            Gauge(_) | GaugeTooWide { .. } => form.record.get("gauge").map(|node| node.0),
            CostKey(letter) => form.record.cost(letter).map(|(key, _)| key.0),
            StepCost { letter, .. } => form.record.cost(letter).map(|(_, cost)| cost.0),
            _ => form.record.cell(error.row(), error.offset()),
        };
        form.refuse(at, &error, error.help());
    });
    level.ok().map(Content::Railway)
}

fn rows(node: Node<'_>) -> Result<Vec<String>, Fault<'_>> {
    // Taking the list apart costs three times as much, and serves only to place a fault.
    if let Ok(rows) = node.value::<Vec<String>>("rows")
        && rows.len() <= railway::MAX_SIDE
    {
        return Ok(rows);
    }
    let rows = node.items(r#"a list of rows, such as ["1.1", ".11"]"#)?;
    let row = r#"a row in double quotes, such as "1.1""#;
    rows.into_iter().map(|node| node.value(row)).collect()
}

fn costs(node: Node<'_>) -> Result<BTreeMap<char, u32>, Fault<'_>> {
    let mut costs = BTreeMap::new();
    for (key, cost) in node.entries("a cost for each letter, such as {'H': 3}")? {
        let letter: char = key.value("a letter in single quotes, such as 'H'")?;
        let cost = cost.value("a step cost from 1 to 99, such as 3")?;
        if costs.insert(letter, cost).is_some() {
            return Err(repeated_key(key.0, &letter.to_string()));
        }
    }
    Ok(costs)
}

fn slide(form: &mut Form) -> Option<Content> {
    let board = form.required("board", r#"board: "1 2 3/4 0 5/7 8 6""#, tiles);
    let goal = form.optional("goal", tiles);
    let puzzle = slide::Puzzle::new(board?, goal).map_err(|error| {
        let at = form.record.get("goal").map(|node| node.0);
        form.refuse(
            at,
            error,
            "give both the same number of rows and of columns",
        );
    });
    puzzle.ok().map(Content::Slide)
}

fn tiles(node: Node<'_>) -> Result<slide::Board, Fault<'_>> {
    let written: String = node.value(r#"tiles in double quotes, such as "1 2 3/4 0 5/7 8 6""#)?;
    let fix = r#"write each tile once, with 0 for the gap and / between rows: "1 2 3/4 0 5/7 8 6""#;
    written
        .parse()
        .map_err(|error: slide::BoardError| Fault::new(node.0, error, fix))
}

fn robot(form: &mut Form) -> Option<Content> {
    let rows = form.required("rows", "rows: [/* 25 rows of 25 cells */]", rows);
    let grey = form.optional("grey", |node| {
        choice(
            node,
            "rule for grey pads",
            &[("Fails", Grey::Fails), ("Resets", Grey::Resets)],
        )
    });
    let bytes = form.required("bytes", "bytes: 13", |node| {
        node.value("the par in bytes, above 0, such as 13")
            .map(std::num::NonZeroU32::get)
    });
    let solution = form.optional("solution", |node| {
        node.value(r#"a program in double quotes, such as "a:sa\na""#)
    });
    let field = Field::parse(&rows?).map_err(|error| {
        let fix = "a field is 25 rows of 25 cells: `.` free, `o` white, `*` grey, `x` wall, and one `u` for the robot";
        form.refuse(form.record.cell(error.row(), error.offset()), error, fix);
    });
    Some(Content::Robot(RobotLevel {
        field: field.ok()?,
        grey: grey.unwrap_or_default(),
        bytes: bytes?,
        solution,
    }))
}
