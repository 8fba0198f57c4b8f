//! What a generated level must be.

use std::ops::RangeInclusive;

use super::piece::Piece;
use super::request::{GenerateError, Request};
use crate::railway::MAX_SIDE;
use crate::railway::insight::quality::DIFFICULTIES;
use crate::railway::rules::check_junction_size;

const DECEPTIVE_FROM: u8 = 3;
const DEEP_FROM: u8 = 7;

pub struct Brief {
    pub height: usize,
    pub width: usize,
    pub difficulty: u8,
    /// Sorted, with no repeats.
    pub pieces: Vec<Piece>,
    pub trains: Option<usize>,
    pub lean: bool,
}

impl Brief {
    pub fn new(request: &Request) -> Result<Self, GenerateError> {
        let Request {
            difficulty,
            trains,
            lean,
            ..
        } = *request;
        if !DIFFICULTIES.contains(&difficulty) {
            return Err(GenerateError::Difficulty(difficulty));
        }
        let pieces = Vec::from_iter(Piece::ALL.into_iter().filter(|p| request.with.contains(p)));
        let (height, width) = request.size.unwrap_or_else(|| match trains {
            None => railway_size(difficulty, &pieces),
            Some(trains) => junction_size(difficulty, &pieces, trains),
        });
        if ![height, width]
            .iter()
            .all(|side| (1..=MAX_SIDE).contains(side))
        {
            return Err(GenerateError::Size(height, width));
        }
        if let Some(trains) = trains {
            check_junction_size(trains, height, width)?;
            let needed = trains * gauge(&pieces);
            if width < needed {
                return Err(GenerateError::TooNarrow {
                    trains,
                    needed,
                    width,
                });
            }
        }
        Ok(Self {
            height,
            width,
            difficulty,
            pieces,
            trains,
            lean,
        })
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.pieces.contains(&piece)
    }

    pub fn gauge(&self) -> usize {
        gauge(&self.pieces)
    }

    pub fn is_deceptive(&self) -> bool {
        self.difficulty >= DECEPTIVE_FROM
    }

    pub fn is_deep(&self) -> bool {
        self.difficulty >= DEEP_FROM && (self.trains.is_some() || self.has(Piece::Tall))
    }

    pub fn minimums(&self) -> RangeInclusive<u32> {
        let dear = [Piece::Long, Piece::Heavy, Piece::Tall, Piece::Double];
        let dear = dear.into_iter().filter(|&piece| self.has(piece)).count() as u32;
        let least = 1 + 3 * u32::from(self.difficulty) / 2 + dear / 2;
        match self.trains {
            None => least..=least + 2 + dear,
            Some(trains) => least..=least + 3 * trains as u32 + 2 * dear,
        }
    }

    /// A junction's search pays for each order that it prices.
    pub fn steps_a_board(&self) -> usize {
        self.trains.map_or(1, |trains| (1..=trains).product())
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

fn gauge(pieces: &[Piece]) -> usize {
    1 + usize::from(pieces.contains(&Piece::Double))
}
