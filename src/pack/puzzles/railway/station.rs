//! Reading a station's trains and wagons.

use std::num::NonZeroUsize;

use super::fields::read_railway;
use super::level::RailwayLevel;
use super::messages::station_message;
use crate::pack::format::MAX_PARTS;
use crate::pack::syntax::{Form, Node, Record, Spot};
use crate::railway::{Column, Heading, StationError, Train};

pub const TRAIN_FIELDS: [&str; 5] = ["track", "heading", "length", "from", "to"];

pub fn read_station(form: &mut Form) -> Option<RailwayLevel> {
    let level = read_railway(form);
    let wagons: Option<Vec<char>> = form.value("wagons", "finding-expected-wagons");
    let listed = form.required("trains", "trains: [(track: 3)]", |list| {
        let limit = (MAX_PARTS, "finding-too-many-trains");
        list.parts_in(('[', "finding-expected-trains"), limit)
    });
    // Each is read, whether or not the one before it could be.
    let trains = Vec::from_iter(listed?.into_iter().map(|(_, node)| train(node, form)));
    let (level, trains) = (level?, trains.into_iter().collect::<Option<Vec<_>>>()?);
    let station = level.with_trains(&trains, &wagons.unwrap_or_default());
    form.accept(station.map_err(|error| (spot(&level, error), station_message(error))))
}

fn train<'a>(node: Node<'a>, level: &mut Form<'a>) -> Option<Train> {
    let record = Record::within(node, "finding-expected-train");
    let record = record.map_err(|flaw| level.flaws.push(flaw)).ok()?;
    let mut form = Form::new(record, &TRAIN_FIELDS);
    let from_zero = |number: NonZeroUsize| number.get() - 1;
    let track = form.required("track", "track: 3", |it| {
        it.value("finding-expected-column")
    });
    let headings = [("Up", Heading::Up), ("Down", Heading::Down)];
    let heading = form.optional("heading", |it| {
        it.choice("finding-unknown-heading", &headings)
    });
    let length = form.value("length", "finding-expected-gauge");
    let [from, to] = ["from", "to"].map(|end| form.value(end, "finding-expected-front"));
    let is_sound = form.flaws.is_empty();
    level.flaws.append(&mut form.flaws);
    let plain = Train::new(Column(from_zero(track?)));
    is_sound.then_some(Train {
        heading: heading.unwrap_or(plain.heading),
        length: length.unwrap_or(plain.length),
        from: from.map(from_zero),
        to: to.map(from_zero),
        ..plain
    })
}

fn spot(level: &RailwayLevel, error: StationError) -> Spot {
    match (error.cell(), error.place(), error) {
        (Some(cell), ..) => level.spot_of(cell),
        (_, Some((train, field)), _) => Spot::ItemField("trains", train, field),
        (.., StationError::TooLarge { .. }) => Spot::Key("rows"),
        _ => Spot::Value("trains"),
    }
}
