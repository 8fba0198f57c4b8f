//! What `check` tells of each level of a sound pack.

use serde::Serialize;

use crate::pack::{Content, Level, Measure, Pack};
use crate::railway::{Board, Kind};

/// A level's line in the table. What its kind does not have is absent.
#[derive(Default, Serialize)]
pub struct Summary<'p> {
    pub id: &'p str,
    pub kind: &'static str,
    pub height: usize,
    pub width: usize,
    pub minimum: Option<u32>,
    pub bytes: Option<u32>,
    pub columns: Vec<usize>,
    pub runner_up: Option<u32>,
    pub difficulty: Option<u8>,
    pub unique: bool,
    pub deceptive: bool,
    pub deep: bool,
    pub lettered: Vec<Lettered>,
}

#[derive(Serialize)]
pub struct Lettered {
    pub letter: char,
    pub height: usize,
    pub width: usize,
    pub cost: u32,
}

pub fn summaries<'p>(pack: &'p Pack, measures: &[Measure]) -> Vec<Summary<'p>> {
    pack.levels
        .iter()
        .zip(measures)
        .map(|(level, measure)| summary(level, measure))
        .collect()
}

fn summary<'p>(level: &'p Level, measure: &Measure) -> Summary<'p> {
    let mut summary = Summary {
        id: &level.id,
        minimum: measure.minimum,
        ..Summary::default()
    };
    (summary.kind, summary.height, summary.width) = match &level.content {
        Content::Railway(railway) => {
            let best = railway.solution().best_columns();
            summary.columns = best.iter().map(|column| column.0 + 1).collect();
            summary.lettered = lettered(railway.board());
            ("railway", railway.board().height(), railway.board().width())
        }
        Content::Slide(puzzle) => ("slide", puzzle.board().height(), puzzle.board().width()),
        Content::Robot(robot) => {
            summary.bytes = Some(robot.bytes);
            ("robot", crate::robot::SIDE, crate::robot::SIDE)
        }
    };
    if let Some(quality) = &measure.quality {
        summary.runner_up = quality.runner_up.map(|energy| energy.0);
        summary.difficulty = Some(quality.difficulty);
        (summary.unique, summary.deceptive, summary.deep) =
            (quality.unique, quality.deceptive, quality.deep);
    }
    summary
}

fn lettered(board: &Board) -> Vec<Lettered> {
    let vehicles = board
        .vehicles()
        .filter_map(|(_, vehicle)| match vehicle.kind {
            Kind::Lettered(letter) => Some(Lettered {
                letter,
                height: vehicle.height,
                width: vehicle.width,
                cost: vehicle.step_cost.0,
            }),
            _ => None,
        });
    vehicles.collect()
}
