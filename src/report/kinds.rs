//! What each puzzle is to a report.

use std::time::Duration;

use web_time::Instant;

use super::play::Try;
use super::replay::{self, Pictured};
use super::robot;
use super::trace::{Mark, Trace};
use crate::pack::{Content, Solver};
use crate::railway::{Board, Cell, Direction, Move, ask, assess};
use crate::slide::{Puzzle, Step};

pub fn board_text(content: &Content) -> String {
    match content {
        Content::Robot(level) => robot::write(level),
        _ => content.code().unwrap_or_default(),
    }
}

pub fn read_board(text: &str) -> Option<Content> {
    (robot::read(text).map(Content::Robot)).or_else(|| Content::from_code(text).ok())
}

/// A solved level, which replays tries.
pub struct Referee<'a> {
    pub minimum: Option<u32>,
    pub difficulty: Option<u8>,
    pub trace: Tracer<'a>,
}

/// Past the deadline it looks for no wrong turn.
type Tracer<'a> = Box<dyn FnMut(&Try, Instant) -> Trace + 'a>;

pub fn referee<'a>(content: &'a Content, solver: &'a Solver, patience: Duration) -> Referee<'a> {
    let minimum = content.minimum(solver, patience).ok().flatten();
    let railway = content.railway().filter(|_| minimum.is_some());
    let difficulty = railway.map(|level| assess(level.board(), level.solution()).difficulty);
    let trace: Tracer = match content {
        Content::Railway(level) => {
            let cost = |board: &Board| Some(ask(board).cost()?.0);
            Box::new(replay::tracer(level.board().clone(), minimum, cost))
        }
        Content::Slide(puzzle) => {
            let cost =
                move |now: &Puzzle| Some(solver.shortest(now, Some(patience)).ok()?.len() as u32);
            Box::new(replay::tracer(*puzzle, minimum, cost))
        }
        Content::Robot(level) => Box::new(|tried: &Try, _| robot::trace(level, tried)),
    };
    Referee {
        minimum,
        difficulty,
        trace,
    }
}

/// Each step of a try that replays, with the board after it. A program is one step.
pub fn positions(content: &Content, moves: &str) -> Vec<(String, Vec<String>)> {
    match content {
        Content::Railway(level) => replay::positions(level.board().clone(), moves),
        Content::Slide(puzzle) => replay::positions(*puzzle, moves),
        Content::Robot(level) => Vec::from_iter(robot::position(level, moves)),
    }
}

impl Pictured for Board {
    fn picture(&self) -> Vec<String> {
        let line = |(row, signs): (usize, &String)| {
            let sign = |(column, sign)| match self.train_at(Cell { row, column }) {
                Some(_) => "|".into(),
                None => String::from(sign),
            };
            Vec::from_iter(signs.chars().enumerate().map(sign)).join(" ")
        };
        self.rows().iter().enumerate().map(line).collect()
    }

    fn mark(&self, step: Move) -> Mark {
        let vehicle = self.vehicle(step.vehicle);
        Mark {
            height: vehicle.height,
            width: vehicle.width,
            ..Mark::cell(vehicle.row, vehicle.column, Some(step.direction))
        }
    }
}

impl Pictured for Puzzle {
    fn picture(&self) -> Vec<String> {
        let board = self.board();
        let line = |row| {
            let tile = |column| match board.tile(row, column) {
                0 => ".".into(),
                number => number.to_string(),
            };
            Vec::from_iter((0..board.width()).map(tile)).join(" ")
        };
        (0..board.height()).map(line).collect()
    }

    /// A step is the gap's, and a mark is the crate's.
    fn mark(&self, step: Step) -> Mark {
        let (row, column) = self.stepped(step).unwrap_or(*self).board().gap();
        let direction = match step {
            Step::Up => Direction::Down,
            Step::Down => Direction::Up,
            Step::Left => Direction::Right,
            Step::Right => Direction::Left,
        };
        Mark::cell(row, column, Some(direction))
    }
}
