//! Reading and writing a board's fields.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use super::level::RailwayLevel;
use super::messages::{board_message, track_message};
use crate::pack::syntax::{
    Fields, Flaw, Form, Node, Spot, Value, field, list, map_field, rows_field,
};
use crate::railway::{BoardError, Column, TrackError, Train};

pub fn read_railway(form: &mut Form) -> Option<RailwayLevel> {
    let rows = form.required("rows", r#"rows: ["1.1", ".11"]"#, Node::rows);
    let gauge = form.value("gauge", "finding-expected-gauge");
    let costs = form.optional("costs", costs).unwrap_or_default();
    let error = match RailwayLevel::parse(rows?, gauge.unwrap_or(1), costs) {
        Ok(level) => return Some(level),
        Err(error) => error,
    };
    let spot = match error {
        BoardError::Gauge(_) | BoardError::GaugeTooWide { .. } => Spot::Value("gauge"),
        BoardError::CostKey(letter) => Spot::CostKey(letter),
        BoardError::StepCost { letter, .. } => Spot::Cost(letter),
        _ => Spot::Cell(error.row(), error.offset()),
    };
    let flaw = form.refuse(spot, board_message(&error));
    flaw.mend = matches!(error, BoardError::LetterO { .. }).then(|| (flaw.at, "0".into()));
    None
}

fn costs(node: Node<'_>) -> Result<BTreeMap<char, u32>, Flaw<'_>> {
    let (letter, cost) = ("finding-expected-letter", "finding-expected-cost");
    (node.map(["finding-expected-costs", letter, cost])).map(BTreeMap::from_iter)
}

pub fn read_junction(form: &mut Form) -> Option<RailwayLevel> {
    let level = read_railway(form);
    let tracks = form.required("tracks", "tracks: [3, 4]", |node| {
        node.value::<Vec<NonZeroUsize>>("finding-expected-tracks")
    });
    let tracks = Vec::from_iter(tracks?.into_iter().map(|track| Column(track.get() - 1)));
    form.accept(level?.with_tracks(&tracks).map_err(|error| {
        let index = tracks.iter().rposition(|&it| Some(it) == error.track());
        let spot = match error {
            TrackError::TooLarge { .. } => Spot::Key("rows"),
            _ => index.map_or(Spot::Value("tracks"), |index| Spot::Item("tracks", index)),
        };
        (spot, track_message(error))
    }))
}

pub fn fields(level: &RailwayLevel) -> Fields {
    let costs = level.written_costs().iter();
    let costs = costs.map(|(letter, cost)| (format!("{letter:?}"), cost.to_string()));
    let trains = Vec::from_iter(level.written_trains().iter().map(train_ron));
    let wagons = level.written_wagons().iter().map(|it| format!("{it:?}"));
    vec![
        rows_field(level.spaced_rows()),
        field("tracks", list(level.tracks()).filter(|_| trains.is_empty())),
        (
            "trains",
            (!trains.is_empty()).then_some(Value::Lines(trains)),
        ),
        field("wagons", list(wagons)),
        field("gauge", Some(level.gauge()).filter(|&gauge| gauge != 1)),
        map_field("costs", costs.collect()),
    ]
}

fn train_ron(train: &Train) -> String {
    let plain = Train::new(train.track);
    let fields = [
        Some(format!("track: {}", train.track)),
        (train.heading != plain.heading).then(|| format!("heading: {:?}", train.heading)),
        (train.length != plain.length).then(|| format!("length: {}", train.length)),
        train.from.map(|row| format!("from: {}", row + 1)),
        train.to.map(|row| format!("to: {}", row + 1)),
    ];
    let fields = Vec::from_iter(fields.into_iter().flatten());
    format!("({})", fields.join(", "))
}
