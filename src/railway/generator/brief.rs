//! What a generated level must be.

use std::ops::RangeInclusive;

use super::piece::Piece;
use super::request::{GenerateError, Request, Wish};
use crate::railway::insight::quality::DIFFICULTIES;
use crate::railway::rules::check_junction_size;
use crate::railway::{Column, Goal, MAX_SIDE, MAX_STATION_SIDE, STATION_TRAINS, StationError};

/// From here a station is a knot, and any other level deceptive.
const TRICKY_FROM: u8 = 3;
const DEEP_FROM: u8 = 7;

pub struct Brief<'a> {
    pub goal: Goal,
    pub height: usize,
    pub width: usize,
    pub difficulty: u8,
    /// Sorted, with no repeats.
    pub pieces: Vec<Piece>,
    /// Only a station has a choice.
    pub trains: RangeInclusive<usize>,
    pub lean: bool,
    pub wish: Option<Wish<'a>>,
}

/// What is drawn afresh for each try, so that levels differ in kind.
#[derive(Clone, Copy)]
pub struct Aim {
    /// On a railway, the line that is to win.
    pub line: Column,
    /// Left to itself, a search for a knot finds the hold again and again.
    pub shuns_hold: bool,
}

impl<'a> Brief<'a> {
    pub fn new(request: &Request, wish: Option<Wish<'a>>) -> Result<Self, GenerateError> {
        let difficulty = request.difficulty;
        if !DIFFICULTIES.contains(&difficulty) {
            return Err(GenerateError::Difficulty(difficulty));
        }
        let pieces = Vec::from_iter(Piece::ALL.into_iter().filter(|p| request.with.contains(p)));
        let is_station = pieces.iter().any(|piece| piece.makes_stations());
        let (goal, trains) = match (is_station, request.trains) {
            (false, None) => (Goal::AnyLine, 0..=0),
            (false, Some(trains)) => (Goal::Junction, trains..=trains),
            (true, Some(trains)) => (Goal::Station, trains..=trains),
            (true, None) => (Goal::Station, station_trains(difficulty, &pieces)),
        };
        let (height, width) = request.size.unwrap_or_else(|| match goal {
            Goal::AnyLine => railway_size(difficulty, &pieces),
            Goal::Junction => junction_size(difficulty, &pieces, *trains.end()),
            Goal::Station => station_size(difficulty, &pieces, *trains.end()),
        });
        let lean = request.lean;
        let brief = Self {
            goal,
            height,
            width,
            difficulty,
            pieces,
            trains,
            lean,
            wish,
        };
        brief.check().map(|()| brief)
    }

    fn check(&self) -> Result<(), GenerateError> {
        let (height, width, trains) = (self.height, self.width, *self.trains.start());
        if height.min(width) == 0 || height.max(width) > MAX_SIDE {
            return Err(GenerateError::Size(height, width));
        }
        match self.goal {
            Goal::Junction => check_junction_size(trains, height, width)?,
            Goal::Station if self.has(Piece::Double) => Err(GenerateError::DoubleStation)?,
            Goal::Station if !STATION_TRAINS.contains(&trains) => {
                Err(StationError::Count { found: trains })?
            }
            Goal::Station if height.max(width) > MAX_STATION_SIDE => {
                Err(StationError::TooLarge { height, width })?
            }
            _ => {}
        }
        match trains * self.gauge() {
            needed if needed > width => Err(GenerateError::TooNarrow {
                trains,
                needed,
                width,
            }),
            _ => Ok(()),
        }
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.pieces.contains(&piece)
    }

    pub fn gauge(&self) -> usize {
        gauge(&self.pieces)
    }

    /// Whether a station is to be a knot, or another level deceptive.
    pub fn is_tricky(&self) -> bool {
        self.difficulty >= TRICKY_FROM
    }

    pub fn is_deep(&self) -> bool {
        self.difficulty >= DEEP_FROM && (self.goal == Goal::Junction || self.has(Piece::Tall))
    }

    pub fn minimums(&self) -> RangeInclusive<u32> {
        let dear = [Piece::Long, Piece::Heavy, Piece::Tall, Piece::Double];
        let dear = dear.into_iter().filter(|&piece| self.has(piece)).count() as u32;
        let least = 1 + 3 * u32::from(self.difficulty) / 2 + dear / 2;
        match *self.trains.end() as u32 {
            0 => least..=least + 2 + dear,
            trains => least..=least + 3 * trains + 2 * dear,
        }
    }

    /// Once a board keeps the promises, this many more are tried for one that meets the wishes too. Easy knots are
    /// few, so a long search for one would end in a repeat.
    pub fn steps_for_wishes(&self) -> usize {
        match self.goal {
            Goal::Station => 60 * usize::from(self.difficulty).pow(2),
            Goal::AnyLine | Goal::Junction => 10_000,
        }
    }

    /// A junction's search pays for each order that it prices.
    pub fn steps_a_board(&self) -> usize {
        match self.goal {
            Goal::Junction => (1..=*self.trains.end()).product(),
            Goal::AnyLine | Goal::Station => 1,
        }
    }
}

/// The rows and columns that suit a railway level.
fn railway_size(difficulty: u8, pieces: &[Piece]) -> (usize, usize) {
    let (height, width) = match difficulty {
        ..=2 => (4, 7),
        3..=4 => (5, 8),
        5..=7 => (6, 9),
        8 => (6, 10),
        _ => (7, 11),
    };
    let extra = usize::from(pieces.contains(&Piece::Double)) + usize::from(pieces.len() > 3);
    // Untied rows make a hard level only by their number, and fewer would be packed solid.
    let untied = usize::from(difficulty >= 4 && !pieces.contains(&Piece::Tall));
    (height + untied, width + extra)
}

fn junction_size(difficulty: u8, pieces: &[Piece], trains: usize) -> (usize, usize) {
    let (height, width) = match difficulty {
        ..=2 => (3, 4),
        3..=4 => (4, 4),
        5..=7 => (5, 5),
        _ => (6, 6),
    };
    let crowded = usize::from(pieces.len() > 3);
    (height + crowded, width + trains * gauge(pieces))
}

fn station_size(difficulty: u8, pieces: &[Piece], trains: usize) -> (usize, usize) {
    let height = 4 + usize::from(difficulty >= 5) + usize::from(pieces.len() > 4);
    (height, 3 + trains.clamp(2, 4))
}

/// With wagons one train is enough for a knot.
fn station_trains(difficulty: u8, pieces: &[Piece]) -> RangeInclusive<usize> {
    match (pieces.contains(&Piece::Stops), difficulty) {
        (false, ..=6) => 1..=2,
        (true, ..=3) => 2..=2,
        _ => 2..=3,
    }
}

fn gauge(pieces: &[Piece]) -> usize {
    1 + usize::from(pieces.contains(&Piece::Double))
}
