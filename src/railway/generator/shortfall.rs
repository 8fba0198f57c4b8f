//! How far a board is from the brief, which gives the search a slope to climb.

use std::ops::RangeInclusive;

use super::brief::{Aim, Brief};
use super::piece::{Piece, STATION_WORK};
use crate::railway::insight::quality::{
    JunctionStudy, Route, StationStudy, Study, needs_hold, points_for,
};
use crate::railway::solver::{Lines, StationSolver, Terms, solve};
use crate::railway::{Board, Column, Goal, Move};
use crate::score::Energy;

/// One is promised; this many are wished for.
const KINDS_THAT_MATTER: usize = 2;
/// Enough that a climb keeps a knot, whatever its rating.
const SHORT_OF_A_KNOT: u32 = 5;
/// Keeps a total from overflowing.
const MOST_FOR_A_WISH: u32 = 1_000;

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

    fn within(self, limit: u32) -> Option<Self> {
        (self.total() <= limit).then_some(self)
    }
}

impl Brief<'_> {
    /// How far the board is from the brief, if the total is within `limit`. The cheap questions come first, since
    /// most changes are for the worse.
    pub fn shortfall(&self, board: &Board, aim: Aim, limit: u32) -> Option<Shortfall> {
        let (mut short, minimum) = match self.goal {
            Goal::AnyLine => self.railway_shortfall(board, aim.line, limit)?,
            Goal::Junction => self.junction_shortfall(board, limit)?,
            Goal::Station => self.station_shortfall(board, aim, limit)?,
        };
        short.promises += self.wish.map_or(0, |wish| wish(board).min(MOST_FOR_A_WISH));
        // Double track always matters, so it counts only when it is all that was asked for.
        let counts = |piece: &&Piece| **piece != Piece::Double || self.pieces.len() == 1;
        let pieces = self.pieces.iter().filter(counts);
        let wanted = pieces.clone().count().min(KINDS_THAT_MATTER);
        let matters =
            |piece: &&Piece| short.promises == 0 && piece.matters(board, aim.line, minimum);
        let found = pieces.filter(matters).take(wanted).count();
        short.promises += u32::from(wanted > 0 && found == 0);
        short.wishes += (wanted - found) as u32;
        short.within(limit)
    }

    fn railway_shortfall(
        &self,
        board: &Board,
        line: Column,
        limit: u32,
    ) -> Option<(Shortfall, Energy)> {
        let mut lines = Lines::new(board);
        let route = Route::of(board, &mut lines, line)?;
        let mut short = Shortfall {
            promises: self.short_of_pieces(board) + u32::from(route.cost == 0),
            wishes: distance(route.cost, self.minimums())
                + route.moves.saturating_sub(8 + u32::from(self.difficulty)),
        };
        if self.is_tricky() {
            short.promises += route.short_of_deceptive();
        }
        if self.is_deep() {
            short.promises += 2 * route.short_of_deep();
        }
        short.within(limit)?;

        let study = Study::new(board, &mut lines, line, route);
        short.promises += study.short_of_unique();
        if self.is_tricky() {
            short.promises += study.short_of_deceptive();
        } else {
            short.wishes += study.short_of_lower_stars(1);
        }
        if self.is_deep() {
            short.promises += study.short_of_deep();
        }
        let line_count = board.lines().count();
        let shut_lines = line_count - 1 - study.rival_costs().count();
        short.wishes += self.short_of_rating(study.points())
            + shut_lines.saturating_sub(line_count / 4 + board.gauge() - 1) as u32;
        Some((short.within(limit)?, Energy(study.cost())))
    }

    fn junction_shortfall(&self, board: &Board, limit: u32) -> Option<(Shortfall, Energy)> {
        let mut short = Shortfall {
            promises: self.short_of_pieces(board) + 2 * board.departed().len() as u32,
            wishes: 0,
        };
        short.within(limit)?;

        let solution = solve(board);
        let minimum = solution.minimum()?;
        let most_moves = 8 + 2 * usize::from(self.difficulty);
        short.promises += solution.best_orders().len().min(3) as u32 - 1;
        short.wishes += distance(minimum.0, self.minimums())
            + solution.moves().len().saturating_sub(most_moves) as u32;
        short.within(limit)?;

        let study = JunctionStudy::new(board, &solution);
        short.promises += u32::from(!study.is_known)
            + 2 * u32::from(self.is_tricky() && !study.deceptive)
            + 2 * u32::from(self.is_deep() && !study.deep);
        short.wishes += self.short_of_rating(study.points);
        Some((short.within(limit)?, minimum))
    }

    fn station_shortfall(
        &self,
        board: &Board,
        aim: Aim,
        limit: u32,
    ) -> Option<(Shortfall, Energy)> {
        let difficulty = usize::from(self.difficulty);
        let most_pieces = (4 + difficulty / 2).max(self.pieces.len() + 1);
        let mut short = Shortfall {
            promises: self.short_of_pieces(board) + 2 * board.departed().len() as u32,
            wishes: 2 * board.pieces().len().saturating_sub(most_pieces) as u32,
        };
        short.within(limit)?;

        let solver = StationSolver::new(board);
        let answer = solver.ask(board, Terms::within(STATION_WORK));
        let minimum = answer.cost()?;
        short.wishes += answer.moves().len().saturating_sub(5 + 3 * difficulty / 2) as u32;
        short.within(limit)?;

        let study = StationStudy::new(&solver, board, answer.moves());
        if self.is_tricky() && study.knot != Some(true) {
            // The way to a knot is by a wagon that moves, a turn and a detour. Its rating would only crowd the board.
            let is_sideways = |step: &Move| step.direction.is_sideways();
            short.promises += SHORT_OF_A_KNOT
                + u32::from(self.has(Piece::Wagons) && answer.moves().iter().all(is_sideways))
                + u32::from(study.turns() == 0)
                + u32::from(!study.needs_a_detour);
        } else {
            short.wishes += self.short_of_rating(study.points());
        }
        short.within(limit)?;

        if aim.shuns_hold && needs_hold(&solver, board, minimum) != Some(false) {
            return None;
        }
        Some((short, minimum))
    }

    fn short_of_pieces(&self, board: &Board) -> u32 {
        let absent = self.pieces.iter().filter(|piece| !piece.is_on(board));
        2 * absent.count() as u32
    }

    fn short_of_rating(&self, points: u32) -> u32 {
        let off = distance(points, points_for(self.difficulty));
        off + 2 * u32::from(off > 0)
    }
}

fn distance(value: u32, range: RangeInclusive<u32>) -> u32 {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}
