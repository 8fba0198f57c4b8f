//! Results for programs to read.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;

use super::explain::Reason;
use super::solved::Solved;
use crate::cli::output::json_line;
use crate::cli::places::{Corner, from_one};
use crate::pack::{Level, RailwayLevel};
use crate::railway::{self, Goal, Move};
use crate::robot::Grey;
use crate::score::Energy;

#[derive(Serialize)]
struct Object<'a> {
    pack: Option<&'a str>,
    id: &'a str,
    siding: bool,
    depot: bool,
    #[serde(flatten)]
    details: Details<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasons: Option<Vec<Reason>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Details<'a> {
    Railway {
        #[serde(flatten)]
        board: Written<'a>,
        minimum: Option<Energy>,
        columns: Vec<usize>,
        column_costs: &'a [Option<Energy>],
        moves: Vec<Shift>,
    },
    Junction {
        #[serde(flatten)]
        board: Written<'a>,
        tracks: Vec<usize>,
        minimum: Option<Energy>,
        orders: Vec<PricedOrder>,
        moves: Vec<Shift>,
    },
    Station {
        #[serde(flatten)]
        board: Written<'a>,
        wagons: &'a [char],
        trains: Vec<Train>,
        minimum: Option<Energy>,
        moves: Vec<Shift>,
    },
    Slide {
        board: String,
        goal: String,
        minimum: Option<usize>,
        moves: &'a str,
    },
    Robot {
        rows: Vec<String>,
        grey: &'static str,
        bytes: u32,
        solution: Option<&'a str>,
    },
}

#[derive(Serialize)]
struct Written<'a> {
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gauge: Option<usize>,
    costs: &'a BTreeMap<char, u32>,
    code: String,
}

#[derive(Serialize)]
struct PricedOrder {
    order: Vec<usize>,
    cost: Option<Energy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Energy>,
}

#[derive(Serialize)]
struct Train {
    track: usize,
    heading: &'static str,
    length: usize,
    from: Option<usize>,
    to: Option<usize>,
}

/// A railway move, named by the vehicle's top left cell just before it.
#[derive(Serialize)]
struct Shift {
    #[serde(flatten)]
    from: Corner,
    direction: &'static str,
}

pub fn line(
    pack: Option<&str>,
    level: &Level,
    solved: &Solved,
    reasons: Option<Vec<Reason>>,
) -> io::Result<String> {
    let details = match solved {
        Solved::Railway(level, _) => railway(level),
        Solved::Slide(puzzle, moves) => Details::Slide {
            board: puzzle.board().to_string(),
            goal: puzzle.goal().to_string(),
            minimum: moves.as_deref().map(str::len).ok(),
            moves: moves.as_deref().unwrap_or_default(),
        },
        Solved::Robot(level, _) => Details::Robot {
            rows: level.field.rows(),
            grey: match level.grey {
                Grey::Fails => "fails",
                Grey::Resets => "resets",
            },
            bytes: level.bytes,
            solution: level.solution.as_deref(),
        },
    };
    json_line(&Object {
        pack,
        id: &level.id,
        siding: level.siding,
        depot: level.depot,
        details,
        reasons,
    })
}

fn railway(level: &RailwayLevel) -> Details<'_> {
    let solution = level.solution();
    let mut board = level.board().clone();
    let step = |&step: &Move| {
        let from = board.vehicle(step.vehicle).corner();
        board.apply(step).expect("the solver's moves are legal");
        Shift {
            from: from.into(),
            direction: step.direction.name(),
        }
    };
    let (minimum, moves) = (
        solution.minimum(),
        solution.moves().iter().map(step).collect(),
    );
    let board = Written {
        rows: level.written_rows(),
        gauge: (!level.board().is_station()).then(|| level.gauge()),
        costs: level.written_costs(),
        code: level.board().code(),
    };
    let order = |order: &railway::PricedOrder| PricedOrder {
        order: from_one(&order.tracks),
        cost: order.price.exact(),
        at_least: order
            .price
            .figure()
            .filter(|_| order.price.exact().is_none()),
    };
    let train = |train: &railway::Train| Train {
        track: train.track.0 + 1,
        heading: train.heading.direction().name(),
        length: train.length,
        from: train.from.map(|row| row + 1),
        to: train.to.map(|row| row + 1),
    };
    match level.board().goal() {
        Goal::AnyLine => Details::Railway {
            board,
            minimum,
            columns: from_one(&level.best()),
            column_costs: solution.column_costs(),
            moves,
        },
        Goal::Junction => Details::Junction {
            board,
            tracks: from_one(level.tracks()),
            minimum,
            orders: level.orders().iter().map(order).collect(),
            moves,
        },
        Goal::Station => Details::Station {
            board,
            wagons: level.written_wagons(),
            trains: level.written_trains().iter().map(train).collect(),
            minimum,
            moves,
        },
    }
}
