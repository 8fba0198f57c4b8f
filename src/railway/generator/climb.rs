//! The search for one level: pick the line that is to win, then improve a random board step by step.

use super::brief::{Brief, Shortfall};
use super::dice::Dice;
use super::edit;
use super::piece::random_vehicle;
use crate::railway::{Board, Cell, Column, Kind, Vehicle, solve};
use crate::score::Stars;

/// A search gives up after trying this many boards.
pub const MAX_STEPS: usize = 30_000;
/// Once a board keeps the promises, this many more are tried for one that meets the wishes too.
const STEPS_FOR_WISHES: usize = 10_000;
/// Lines at the edge are harder to make win, so each gets a fair try before another is drawn.
const STEPS_A_LINE: usize = 4_000;
/// Tidying solves the board once for each piece, which on a larger one takes longer than the search.
const MOST_CELLS_TIDIED: usize = 200;

pub struct Search<'a> {
    brief: &'a Brief,
    dice: Dice,
    /// The boards tried so far. Work is counted, never timed, so that a seed means the same everywhere.
    pub steps: usize,
    last_step: usize,
    /// The best so far that keeps the promises.
    best: Option<(Board, Column, Shortfall)>,
}

impl<'a> Search<'a> {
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
            let (line, until) = (self.draw_line(), self.steps + STEPS_A_LINE);
            while !self.is_over() && self.steps < until {
                self.climb(line);
            }
        }
        let (board, line, short) = self.best.take()?;
        Some(edit::lettered_in_order(self.tidied(board, line, short)))
    }

    fn is_over(&self) -> bool {
        self.steps >= self.last_step || matches!(self.best, Some((.., Shortfall { wishes: 0, .. })))
    }

    fn draw_line(&mut self) -> Column {
        let lines = self.brief.width - self.brief.gauge() + 1;
        // A blocker at the edge has only one way off, so never a dearer one.
        let margin = usize::from(self.brief.is_deep() && lines > 2);
        Column(margin + self.dice.below(lines - 2 * margin))
    }

    /// Keeps every change that is no worse, and now and then one a little worse, until nothing improves.
    fn climb(&mut self, line: Column) {
        let patience = 400 + (4 * self.brief.height * self.brief.width).min(600);
        let mut board = self.scattered(line);
        let (mut current, mut record, mut idle) = (u32::MAX, u32::MAX, 0);
        while idle < patience && !self.is_over() {
            let Some(next) = edit::changed(&board, &self.brief.pieces, line, &mut self.dice) else {
                continue;
            };
            self.steps += 1;
            idle += 1;
            let slack = if self.dice.one_in(24) { 4 } else { 0 };
            let limit = current.saturating_add(slack);
            let Some(short) = self.brief.shortfall(&next, line, limit) else {
                continue;
            };
            (board, current) = (next, short.total());
            if current < record {
                (record, idle) = (current, 0);
            }
            let is_beaten = |(.., best): &(_, _, Shortfall)| short.wishes < best.wishes;
            if short.promises == 0 && self.best.as_ref().is_none_or(is_beaten) {
                self.last_step = self.last_step.min(self.steps + STEPS_FOR_WISHES);
                self.best = Some((board.clone(), line, short));
            }
        }
    }

    /// A random board that leaves `line` clear, about as crowded as the minimum calls for.
    fn scattered(&mut self, line: Column) -> Board {
        let brief = self.brief;
        let (height, width, gauge) = (brief.height, brief.width, brief.gauge());
        // The more lines there are, the likelier that one is cheap by chance.
        let cells_a_line = (width / 6).max(1) + *brief.minimums().start() as usize * 2 / 3;
        let mut wanted = (cells_a_line * width / gauge).min(height * width * 3 / (4 + gauge));
        let mut vehicles: Vec<Vehicle> = Vec::new();
        let mut taken = vec![false; height * width];
        for _ in 0..2 * height * width {
            let (row, column) = (self.dice.below(height), self.dice.below(width));
            let new = random_vehicle(&brief.pieces, Cell { row, column }, &mut self.dice);
            let index = |cell: Cell| cell.row * width + cell.column;
            let is_free =
                |cell: Cell| cell.row < height && cell.column < width && !taken[index(cell)];
            // Rocks shut whole lines, so the climb places the few that it needs.
            if wanted > 0
                && new.kind != Kind::Rock
                && !new.stands_in(&(line.0..line.0 + gauge))
                && new.cells().all(is_free)
            {
                new.cells().for_each(|cell| taken[index(cell)] = true);
                wanted = wanted.saturating_sub(new.width * new.height);
                vehicles.push(new);
            }
        }
        Board::new(height, width, gauge, vehicles).expect("the vehicles stand on free cells")
    }

    /// Removes the pieces that play no part in any line that could be, or nearly be, afforded.
    fn tidied(&self, mut board: Board, line: Column, short: Shortfall) -> Board {
        if board.height() * board.width() > MOST_CELLS_TIDIED {
            return board;
        }
        let costs_in_reach = |board: &Board| {
            let solution = solve(board);
            let reach = solution
                .minimum()
                .map(|least| least.0 + Stars::ALL.count() + 2);
            let costs = solution.column_costs().iter();
            Vec::from_iter(costs.map(|cost| cost.filter(|cost| Some(cost.0) <= reach)))
        };
        let costs = costs_in_reach(&board);
        for vehicle in board.clone().pieces() {
            let sparer = edit::without(&board, vehicle);
            let as_good = |found: Shortfall| found.promises == 0;
            if costs_in_reach(&sparer) == costs
                && (self.brief.shortfall(&sparer, line, short.total())).is_some_and(as_good)
            {
                board = sparer;
            }
        }
        board
    }
}
