//! The search for one level: improve a random board step by step.
//!
//! A railway level is built around the line that is to win. A junction has its tracks instead, and a station's trains
//! change along with its pieces.

use super::brief::{Aim, Brief};
use super::dice::Dice;
use super::edit;
use super::piece::Piece;
use super::scatter::scattered;
use super::shortfall::Shortfall;
use super::trains::with_another_train;
use crate::railway::{Board, Column, Goal, solve, stripped};
use crate::score::Stars;

/// A search gives up after trying this many boards.
pub const MAX_STEPS: usize = 30_000;
/// Some aims are harder to meet, such as a line at the edge, so each gets a fair try before another is drawn.
const STEPS_AN_AIM: usize = 4_000;
/// Tidying solves the board once for each piece, which on a larger one takes longer than the search.
const MOST_CELLS_TIDIED: usize = 200;

pub struct Climb<'a> {
    brief: &'a Brief<'a>,
    dice: Dice,
    /// The boards tried so far. Work is counted, never timed, so that a seed means the same everywhere.
    pub steps: usize,
    last_step: usize,
    /// The best so far that keeps the promises.
    best: Option<(Board, Aim, Shortfall)>,
}

impl<'a> Climb<'a> {
    pub fn new(brief: &'a Brief, dice: Dice) -> Self {
        Self {
            brief,
            dice,
            steps: 0,
            last_step: MAX_STEPS,
            best: None,
        }
    }

    pub fn level(&mut self) -> Option<Board> {
        while !self.is_over() {
            let (aim, until) = (self.draw_aim(), self.steps + STEPS_AN_AIM);
            while !self.is_over() && self.steps < until {
                self.climb(aim);
            }
        }
        let (board, aim, short) = self.best.take()?;
        let level = edit::lettered_in_order(self.tidied(board, aim, short));
        (!solve(&level).gave_up()).then_some(level)
    }

    fn is_over(&self) -> bool {
        self.steps >= self.last_step || matches!(self.best, Some((.., Shortfall { wishes: 0, .. })))
    }

    fn draw_aim(&mut self) -> Aim {
        let lines = self.brief.width - self.brief.gauge() + 1;
        // A blocker at the edge has only one way off, so never a dearer one.
        let margin = usize::from(self.brief.is_deep() && lines > 2);
        // A caller's wish may be for the hold.
        let has_choice = self.brief.goal == Goal::Station && self.brief.wish.is_none();
        Aim {
            line: Column(margin + self.dice.below(lines - 2 * margin)),
            shuns_hold: has_choice && self.dice.one_in(3),
        }
    }

    fn changed(&mut self, board: &Board, aim: Aim) -> Option<Board> {
        if board.is_station() && self.dice.one_in(5) {
            return with_another_train(board, self.brief.has(Piece::Stops), &mut self.dice);
        }
        let focus = edit::focus(board, aim.line, &mut self.dice);
        edit::changed(board, &self.brief.pieces, focus, &mut self.dice)
    }

    /// Keeps every change that is no worse, and now and then one a little worse, until nothing improves.
    fn climb(&mut self, aim: Aim) {
        let patience = 400 + (4 * self.brief.height * self.brief.width).min(600);
        let mut board = scattered(self.brief, aim.line, &mut self.dice);
        let (mut current, mut record, mut idle) = (u32::MAX, u32::MAX, 0);
        while idle < patience && !self.is_over() {
            let Some(next) = self.changed(&board, aim) else {
                continue;
            };
            self.steps += self.brief.steps_a_board();
            idle += 1;
            let slack = if self.dice.one_in(24) { 4 } else { 0 };
            let limit = current.saturating_add(slack);
            let Some(short) = self.brief.shortfall(&next, aim, limit) else {
                continue;
            };
            (board, current) = (next, short.total());
            if current < record {
                (record, idle) = (current, 0);
            }
            if !self.brief.lean {
                self.offer(&board, aim, short);
            } else if self.would_be_best(short) {
                // Stripping may break a promise, which the climb then mends from the sparer board.
                board = stripped(&board);
                self.steps += self.brief.steps_a_board() * board.pieces().len();
                let Some(short) = self.brief.shortfall(&board, aim, u32::MAX) else {
                    return;
                };
                (current, record) = (short.total(), short.total());
                self.offer(&board, aim, short);
            }
        }
    }

    /// Keeps a board that has all that is promised if it is the best so far.
    fn offer(&mut self, board: &Board, aim: Aim, short: Shortfall) {
        if self.would_be_best(short) {
            self.last_step = self
                .last_step
                .min(self.steps + self.brief.steps_for_wishes());
            self.best = Some((board.clone(), aim, short));
        }
    }

    fn would_be_best(&self, short: Shortfall) -> bool {
        let is_beaten = |(.., best): &(_, _, Shortfall)| short.wishes < best.wishes;
        short.promises == 0 && self.best.as_ref().is_none_or(is_beaten)
    }

    /// Removes the pieces that play no part in any line or order that could be, or nearly be, afforded.
    fn tidied(&self, mut board: Board, aim: Aim, short: Shortfall) -> Board {
        if self.brief.lean || board.height() * board.width() > MOST_CELLS_TIDIED {
            return board;
        }
        let costs_in_reach = |board: &Board| {
            let solution = solve(board);
            let reach = solution
                .minimum()
                .map(|least| least.0 + Stars::ALL.count() + 2);
            let orders = solution.orders().iter().map(|order| &order.at_least);
            let costs = solution.column_costs().iter().chain(orders);
            Vec::from_iter(costs.map(|cost| cost.filter(|cost| Some(cost.0) <= reach)))
        };
        let costs = costs_in_reach(&board);
        for vehicle in board.clone().pieces() {
            let sparer = edit::without(&board, vehicle);
            let as_good = |found: Shortfall| found.promises == 0;
            if costs_in_reach(&sparer) == costs
                && (self.brief.shortfall(&sparer, aim, short.total())).is_some_and(as_good)
            {
                board = sparer;
            }
        }
        board
    }
}
