//! What a generated level must be, and how far a board is from that.

use std::ops::RangeInclusive;

use super::piece::Piece;
use crate::railway::quality::{Route, Study, points_for};
use crate::railway::solver::Lines;
use crate::railway::{Board, Column};
use crate::score::Energy;

const DECEPTIVE_FROM: u8 = 3;
const DEEP_FROM: u8 = 7;
/// One is promised; this many are wished for.
const KINDS_THAT_MATTER: usize = 2;

pub struct Brief {
    pub height: usize,
    pub width: usize,
    pub difficulty: u8,
    /// Sorted, with no repeats.
    pub pieces: Vec<Piece>,
}

/// How far a board is from the brief.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortfall {
    /// In what every level is promised to be.
    pub promises: u32,
    /// In the rating, the minimum and the like, which a small board may have no room for.
    pub wishes: u32,
}

impl Shortfall {
    pub fn total(self) -> u32 {
        4 * self.promises + self.wishes
    }
}

impl Brief {
    pub fn has(&self, piece: Piece) -> bool {
        self.pieces.contains(&piece)
    }

    pub fn gauge(&self) -> usize {
        1 + usize::from(self.has(Piece::Double))
    }

    pub fn is_deceptive(&self) -> bool {
        self.difficulty >= DECEPTIVE_FROM
    }

    pub fn is_deep(&self) -> bool {
        self.difficulty >= DEEP_FROM && self.has(Piece::Tall)
    }

    pub fn minimums(&self) -> RangeInclusive<u32> {
        let dear = [Piece::Long, Piece::Heavy, Piece::Tall, Piece::Double];
        let dear = dear.into_iter().filter(|&piece| self.has(piece)).count() as u32;
        let least = 1 + 3 * u32::from(self.difficulty) / 2 + dear / 2;
        least..=least + 2 + dear
    }

    /// How far the board is from the brief with `line` as its answer, if the total is within `limit`.
    /// The cheap questions come first, since most changes are for the worse.
    pub fn shortfall(&self, board: &Board, line: Column, limit: u32) -> Option<Shortfall> {
        let within = |short: Shortfall| (short.total() <= limit).then_some(short);
        let mut lines = Lines::new(board);
        let route = Route::of(board, &mut lines, line)?;
        let absent = self.pieces.iter().filter(|piece| !piece.is_on(board));
        let mut short = Shortfall {
            promises: 2 * absent.count() as u32 + u32::from(route.cost == 0),
            wishes: distance(route.cost, self.minimums())
                + route.moves.saturating_sub(8 + u32::from(self.difficulty)),
        };
        if self.is_deceptive() {
            short.promises += route.short_of_deceptive();
        }
        if self.is_deep() {
            short.promises += 2 * route.short_of_deep();
        }
        within(short)?;

        let study = Study::new(board, &mut lines, line, route);
        short.promises += study.short_of_unique();
        if self.is_deceptive() {
            short.promises += study.short_of_deceptive();
        } else {
            short.wishes += study.short_of_lower_stars(1);
        }
        if self.is_deep() {
            short.promises += study.short_of_deep();
        }
        let off_rating = distance(study.points(), points_for(self.difficulty));
        let line_count = board.lines().count();
        let shut_lines = line_count - 1 - study.rival_costs().count();
        short.wishes += off_rating
            + 2 * u32::from(off_rating > 0)
            + shut_lines.saturating_sub(line_count / 4 + board.gauge() - 1) as u32;
        within(short)?;

        // Double track always matters, so it counts only when it is all that was asked for.
        let counts = |piece: &&Piece| **piece != Piece::Double || self.pieces.len() == 1;
        let pieces = self.pieces.iter().filter(counts);
        let wanted = pieces.clone().count().min(KINDS_THAT_MATTER);
        let matters = |piece: &&Piece| {
            short.promises == 0 && piece.matters(board, line, Energy(study.cost()))
        };
        let found = pieces.filter(matters).take(wanted).count();
        short.promises += u32::from(wanted > 0 && found == 0);
        short.wishes += (wanted - found) as u32;
        within(short)
    }
}

fn distance(value: u32, range: RangeInclusive<u32>) -> u32 {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}
