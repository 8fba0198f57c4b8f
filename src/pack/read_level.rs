//! One level of a pack, from its text.

use std::collections::BTreeMap;
use std::num::{NonZeroU32, NonZeroUsize};

use super::board_message::{board_message, track_message};
use super::form::{Form, choice, id, repeated_key, translatable};
use super::level::{Content, Level, RobotLevel};
use super::message::Message;
use super::railway_level::RailwayLevel;
use super::syntax::{Flaw, Node, Record};
use crate::railway::{self, BoardError, Column};
use crate::robot::{Field, Grey};
use crate::slide;

pub struct Outcome<'a> {
    /// The id and its spelling, which even a faulty level may have.
    pub id: Option<(String, &'a str)>,
    pub level: Option<Level>,
    pub flaws: Vec<Flaw<'a>>,
}

/// A kind of level: the fields that are its own, and how to read them.
type Reader = (&'static [&'static str], fn(&mut Form) -> Option<Content>);

const KINDS: [(&str, Reader); 4] = [
    ("Railway", (&["rows", "gauge", "costs"], railway)),
    (
        "Junction",
        (&["rows", "tracks", "gauge", "costs"], junction),
    ),
    ("Slide", (&["board", "goal"], slide)),
    ("Robot", (&["rows", "grey", "bytes", "solution"], robot)),
];

/// Each kind of level as a pack names it, with all the fields that it may have.
pub fn level_kinds() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    KINDS
        .into_iter()
        .map(|(name, (own, _))| (name, all_fields(own)))
}

fn all_fields(own: &[&'static str]) -> Vec<&'static str> {
    [&["id", "name", "note"], own, &["idea", "siding"]].concat()
}

pub fn read(node: Node<'_>, is_first: bool) -> Outcome<'_> {
    read_fields(node, is_first).unwrap_or_else(|flaw| Outcome {
        id: None,
        level: None,
        flaws: vec![flaw],
    })
}

fn read_fields(node: Node<'_>, is_first: bool) -> Result<Outcome<'_>, Flaw<'_>> {
    let (kind, record) = (node.word(), Record::of_level(node)?);
    if kind.is_empty() {
        return Err(Flaw::new(node.0, "finding-no-kind"));
    }
    let (own_fields, read_content) = choice(Node(kind), "finding-unknown-kind", &KINDS)?;
    let mut form = Form::new(kind, &record, &all_fields(own_fields));
    let id = form.required("id", r#"id: "first-line""#, |node| Ok((id(node)?, node.0)));
    let [name, note, idea] =
        ["name", "note", "idea"].map(|field| form.optional(field, translatable));
    let siding = form.optional("siding", |node| {
        match node.value("finding-expected-flag")? {
            true if is_first => Err(Flaw::new(node.0, "finding-first-siding").mended_by("false")),
            siding => Ok(siding),
        }
    });
    let content = read_content(&mut form).filter(|_| form.flaws.is_empty());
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
        flaws: form.flaws,
    })
}

fn railway(form: &mut Form) -> Option<Content> {
    board(form).map(Content::Railway)
}

fn junction(form: &mut Form) -> Option<Content> {
    let expected = "finding-expected-tracks";
    let level = board(form);
    let tracks = form.required("tracks", "tracks: [3, 4]", |node| {
        node.value::<Vec<NonZeroUsize>>(expected)
    });
    let tracks = Vec::from_iter(tracks?.into_iter().map(|track| Column(track.get() - 1)));
    let level = level?.with_tracks(&tracks).map_err(|error| {
        let at = match error {
            railway::TrackError::TooLarge { .. } => form.record.key("rows"),
            _ => form.record.get("tracks").map(|list| {
                let index = tracks
                    .iter()
                    .rposition(|&track| Some(track) == error.track());
                let item = || list.items(expected).ok()?.get(index?).copied();
                item().unwrap_or(list).0
            }),
        };
        form.refuse(at, track_message(error));
    });
    level.ok().map(Content::Railway)
}

fn board(form: &mut Form) -> Option<RailwayLevel> {
    let rows = form.required("rows", r#"rows: ["1.1", ".11"]"#, rows);
    let gauge = form.optional("gauge", |node| node.value("finding-expected-gauge"));
    let costs = form.optional("costs", costs).unwrap_or_default();
    let level = RailwayLevel::parse(rows?, gauge.unwrap_or(1), costs);
    level.map_err(|error| refuse_board(form, &error)).ok()
}

fn refuse_board(form: &mut Form, error: &BoardError) {
    use BoardError::*;
    let at = match *error {
        Gauge(_) | GaugeTooWide { .. } => form.record.get("gauge").map(|node| node.0),
        CostKey(letter) => form.record.cost(letter).map(|(key, _)| key.0),
        StepCost { letter, .. } => form.record.cost(letter).map(|(_, cost)| cost.0),
        _ => form.record.cell(error.row(), error.offset()),
    };
    let flaw = form.refuse(at, board_message(error));
    if matches!(error, LetterO { .. }) {
        flaw.mend = Some((flaw.at, "0".into()));
    }
}

fn rows(node: Node<'_>) -> Result<Vec<String>, Flaw<'_>> {
    let expected = "finding-expected-rows";
    // Taking the list apart costs three times as much, and serves only to place a flaw.
    if let Ok(rows) = node.value::<Vec<String>>(expected)
        && rows.len() <= railway::MAX_SIDE
    {
        return Ok(rows);
    }
    let rows = node.items(expected)?.into_iter();
    rows.map(|row| row.value("finding-expected-row")).collect()
}

fn costs(node: Node<'_>) -> Result<BTreeMap<char, u32>, Flaw<'_>> {
    let mut costs = BTreeMap::new();
    for (key, cost) in node.entries("finding-expected-costs")? {
        let letter: char = key.value("finding-expected-letter")?;
        if costs
            .insert(letter, cost.value("finding-expected-cost")?)
            .is_some()
        {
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
        form.refuse(at, Message::new("finding-goal-shape").in_english(error));
    });
    puzzle.ok().map(Content::Slide)
}

fn tiles(node: Node<'_>) -> Result<slide::Board, Flaw<'_>> {
    let written: String = node.value("finding-expected-tiles")?;
    let board = written.parse::<slide::Board>();
    board.map_err(|error| Flaw::new(node.0, Message::new("finding-bad-tiles").in_english(error)))
}

fn robot(form: &mut Form) -> Option<Content> {
    let rows = form.required("rows", "rows: [/* 25 rows of 25 cells */]", rows);
    let rules = [("Fails", Grey::Fails), ("Resets", Grey::Resets)];
    let grey = form.optional("grey", |node| choice(node, "finding-unknown-grey", &rules));
    let bytes = form.required("bytes", "bytes: 13", |node| {
        node.value("finding-expected-par").map(NonZeroU32::get)
    });
    let solution = form.optional("solution", |node| node.value("finding-expected-program"));
    let field = Field::parse(&rows?).map_err(|error| {
        let at = form.record.cell(error.row(), error.offset());
        form.refuse(at, Message::new("finding-bad-field").in_english(error));
    });
    Some(Content::Robot(RobotLevel {
        field: field.ok()?,
        grey: grey.unwrap_or_default(),
        bytes: bytes?,
        solution,
    }))
}
