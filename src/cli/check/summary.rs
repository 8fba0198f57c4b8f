//! What `check` tells of each level of a sound pack.

use serde::Serialize;

use super::players::Players;
use crate::cli::places::{Corner, from_one};
use crate::pack::{Level, Measure, Pack};
use crate::railway::{Board, Idea};

/// A level's line in the table. What its kind does not have is absent.
#[derive(Default, Serialize)]
pub struct Summary<'p> {
    pub id: &'p str,
    pub kind: String,
    pub siding: bool,
    pub depot: bool,
    pub height: usize,
    pub width: usize,
    pub minimum: Option<u32>,
    pub bytes: Option<u32>,
    pub tracks: Vec<usize>,
    /// The best lines, or the trains in a best order.
    pub columns: Vec<usize>,
    pub runner_up: Option<u32>,
    pub runner_up_is_bound: bool,
    pub difficulty: Option<u8>,
    pub unique: bool,
    /// Absent, like `deep`, if it could not be found out.
    pub deceptive: Option<bool>,
    pub deep: Option<bool>,
    /// A station's, unless it could not be found out.
    pub knot: Option<bool>,
    pub ideas: &'p [Idea],
    pub lean: Option<bool>,
    pub idle: Option<Vec<Corner>>,
    pub lettered: Vec<Lettered>,
    pub rating: Option<u32>,
    pub players: Players<'p>,
}

#[derive(Serialize)]
pub struct Lettered {
    pub letter: char,
    pub height: usize,
    pub width: usize,
    pub cost: u32,
}

/// Made one at a time, since those of a large pack would not all fit in memory.
pub fn summaries<'p>(
    pack: &'p Pack,
    measures: &'p [Measure],
) -> impl Iterator<Item = Summary<'p>> + Clone {
    pack.levels
        .iter()
        .zip(measures)
        .map(|(level, measure)| summary(level, measure))
}

fn summary<'p>(level: &'p Level, measure: &'p Measure) -> Summary<'p> {
    let mut summary = Summary {
        id: &level.id,
        kind: level.content.kind().key(),
        bytes: level.content.par(),
        siding: level.siding,
        depot: level.depot,
        minimum: measure.minimum,
        columns: from_one(&measure.best),
        runner_up_is_bound: measure.runner_up_is_bound,
        ideas: &measure.ideas,
        deceptive: Some(false),
        deep: Some(false),
        lean: measure.idle.as_ref().map(Vec::is_empty),
        idle: measure
            .idle
            .as_ref()
            .map(|idle| idle.iter().copied().map(Corner::from).collect()),
        rating: measure.quality.map(|quality| quality.rating),
        players: Players::of(level, measure),
        ..Summary::default()
    };
    (summary.height, summary.width) = level.content.size();
    if let Some(railway) = level.content.railway() {
        summary.tracks = from_one(railway.tracks());
        summary.lettered = lettered(&railway.passing_board());
    }
    if let Some(quality) = &measure.quality {
        let proved = |word: bool| (word || quality.is_known).then_some(word);
        summary.runner_up = quality.runner_up.map(|energy| energy.0);
        summary.difficulty = Some(quality.difficulty);
        (summary.unique, summary.knot) = (quality.unique, quality.knot);
        (summary.deceptive, summary.deep) = (proved(quality.deceptive), proved(quality.deep));
    }
    summary
}

fn lettered(board: &Board) -> Vec<Lettered> {
    let vehicles = board.vehicles().filter_map(|(_, vehicle)| {
        Some(Lettered {
            letter: vehicle.letter?,
            height: vehicle.height,
            width: vehicle.width,
            cost: vehicle.step_cost.0,
        })
    });
    vehicles.collect()
}
