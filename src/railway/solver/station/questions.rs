//! A station made ready for questions about any of its positions.

use foldhash::{HashMap, HashSet};

use super::best::{Link, best_links};
use super::bound::{Bound, NEVER};
use super::layout::{Layout, Position, each};
use super::postpone::postponed;
use super::search::{OutOfWork, Search};
use super::stages::DirectStages;
use super::terms::{FULL_WORK, MoveTest, Sight, Terms};
use crate::railway::rules::{Board, Column, Move, VehicleId};
use crate::railway::solver::answer::Answer;
use crate::score::{Energy, Stars};

/// Each method takes the board that this was made from, at any position.
pub struct StationSolver {
    layout: Layout,
    bound: Bound,
}

impl StationSolver {
    pub fn new(board: &Board) -> Self {
        Self::of_pieces(board, |_| true)
    }

    /// As if the other pieces were not there. These keep their ids.
    pub fn of_pieces(board: &Board, keep: impl Fn(VehicleId) -> bool) -> Self {
        let layout = Layout::new(board, keep);
        let bound = Bound::new(&layout);
        Self { layout, bound }
    }

    pub fn ask(&self, board: &Board, terms: Terms) -> Answer {
        self.answer(self.layout.position(board), terms).0
    }

    /// As [`Self::ask`] of a level's start, but a patient train waits even if its way starts empty.
    pub fn ask_from_the_start(&self, level: &Board, terms: Terms) -> Answer {
        (self.answer(self.layout.position(level).with_gone(0), terms)).0
    }

    /// The answer for a level, and the positions that it took. It is given only if the same work covers every
    /// position that could lead to a win with a player's energy. A later search sees no others until it has passed
    /// the energy left, so it gives up only where that cannot win.
    pub fn open(&self, level: &Board) -> (Answer, usize) {
        let (mut answer, mut search) = self.answer(self.layout.position(level), Terms::PLAIN);
        if let Some(minimum) = answer.cost()
            && self.layout.most_positions() > FULL_WORK as u64
            && search
                .exhaust(minimum + Energy(Stars::ALL.count()))
                .is_err()
        {
            answer = Answer::GaveUp;
        }
        (answer, search.positions_seen())
    }

    /// Whether every win for `minimum` has a move of this kind. `None` if that is too much work.
    pub fn needs(
        &self,
        board: &Board,
        minimum: Energy,
        work: usize,
        thing: MoveTest,
    ) -> Option<bool> {
        let terms = Terms {
            most: Some(minimum),
            forbidden: Some(thing),
            ..Terms::within(work)
        };
        match self.ask(board, terms) {
            Answer::GaveUp => None,
            answer => Some(answer == Answer::Unwinnable),
        }
    }

    /// The moves of every win for `minimum`. `None` if that is too much work.
    pub fn best_links(&self, board: &Board, minimum: Energy, work: usize) -> Option<Vec<Link>> {
        best_links(
            &self.layout,
            &self.bound,
            self.layout.position(board),
            minimum,
            work,
        )
    }

    /// Whether any play leads to such a position, if these trains are patient. `None` if that is too much work.
    pub fn can_reach(
        &self,
        board: &Board,
        patient: &[Column],
        work: usize,
        is_sought: impl Fn(Sight) -> bool,
    ) -> Option<bool> {
        let (layout, patient) = (&self.layout, self.layout.trains(patient));
        let mut unexplored = vec![layout.dispatched(layout.position(board), patient)];
        let mut seen = HashSet::from_iter(unexplored.clone());
        while let Some(position) = unexplored.pop() {
            if is_sought(Sight::new(layout, position)) {
                return Some(true);
            } else if seen.len() > work {
                return None;
            }
            let places = layout.places(position);
            let moved = (layout.steps(position, &places))
                .map(|step| layout.dispatched(step.after, patient));
            let sent = each(layout.ready(position))
                .map(|train| position.with_gone(position.gone() | 1 << train));
            unexplored.extend(moved.chain(sent).filter(|&next| seen.insert(next)));
        }
        Some(false)
    }

    pub fn sight(&self, board: &Board) -> Sight<'_> {
        Sight::new(&self.layout, self.layout.position(board))
    }

    /// The moves of each direct stage, cheapest first, for as long as the work lasts.
    pub fn direct_stages(
        &self,
        board: &Board,
        mut work: usize,
    ) -> impl Iterator<Item = Vec<Move>> + use<'_> {
        let mut stages = DirectStages::new(&self.layout, self.layout.position(board));
        std::iter::from_fn(move || Some(stages.next(&mut work).ok()??.moves)).fuse()
    }

    /// Whether direct stages alone can win, for `most` or less. `None` if that is too much work.
    pub fn wins_directly(&self, board: &Board, most: Option<Energy>, work: usize) -> Option<bool> {
        let mut shoving = Shoving {
            solver: self,
            most,
            failed: HashMap::default(),
            work,
        };
        shoving.wins(self.layout.position(board), 0).ok()
    }

    fn answer<'a>(&'a self, start: Position, terms: Terms<'a>) -> (Answer, Search<'a>) {
        let start = (self.layout).dispatched(start, self.layout.trains(terms.patient));
        let mut search = Search::new(&self.layout, &self.bound, start, terms);
        let mut answer = search.answer();
        if let (Answer::Win { moves, .. }, [], None) = (&mut answer, terms.patient, terms.forbidden)
        {
            *moves = postponed(&self.layout, start, std::mem::take(moves));
        }
        (answer, search)
    }
}

/// A search, depth first, through direct stages.
struct Shoving<'a> {
    solver: &'a StationSolver,
    most: Option<Energy>,
    /// The least that had been spent at each position that led to no win.
    failed: HashMap<Position, u32>,
    work: usize,
}

impl Shoving<'_> {
    fn wins(&mut self, position: Position, spent: u32) -> Result<bool, OutOfWork> {
        let StationSolver { layout, bound } = self.solver;
        let rest = bound.at(layout, position);
        let has_failed = |&before: &u32| self.most.is_none() || before <= spent;
        if rest >= NEVER
            || self.most.is_some_and(|most| spent + rest > most.0)
            || self.failed.get(&position).is_some_and(has_failed)
        {
            return Ok(false);
        }
        if position.gone() == layout.every_train() {
            return Ok(true);
        }
        let mut stages = DirectStages::new(layout, position);
        while let Some(stage) = stages.next(&mut self.work)? {
            if self.most.is_some_and(|most| spent + stage.cost > most.0) {
                break;
            }
            if self.wins(stage.end, spent + stage.cost)? {
                return Ok(true);
            }
        }
        self.failed.insert(position, spent);
        Ok(false)
    }
}
