//! Results for programs to read.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;

use super::explain::Reason;
use super::solved::Solved;
use crate::cli::output::json_line;
use crate::pack::RailwayLevel;
use crate::railway::{Direction, Move};
use crate::robot::Grey;
use crate::score::Energy;

#[derive(Serialize)]
struct Level<'a> {
    pack: Option<&'a str>,
    id: &'a str,
    #[serde(flatten)]
    details: Details<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasons: Option<Vec<Reason>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Details<'a> {
    Railway {
        rows: Vec<String>,
        gauge: usize,
        costs: &'a BTreeMap<char, u32>,
        minimum: Option<Energy>,
        columns: Vec<usize>,
        column_costs: &'a [Option<Energy>],
        moves: Vec<Step>,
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

/// A railway move, named by the vehicle's top left cell just before it.
#[derive(Serialize)]
struct Step {
    row: usize,
    column: usize,
    direction: &'static str,
}

pub fn line(
    pack: Option<&str>,
    id: &str,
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
    json_line(&Level {
        pack,
        id,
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
        Step {
            row: from.row + 1,
            column: from.column + 1,
            direction: match step.direction {
                Direction::Left => "left",
                Direction::Right => "right",
            },
        }
    };
    Details::Railway {
        rows: level.written_rows(),
        gauge: level.board().gauge(),
        costs: level.written_costs(),
        minimum: solution.minimum(),
        columns: solution
            .best_columns()
            .iter()
            .map(|line| line.0 + 1)
            .collect(),
        column_costs: solution.column_costs(),
        moves: solution.moves().iter().map(step).collect(),
    }
}
