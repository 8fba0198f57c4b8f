//! The moves that a player has made on one level, and the way back and forth among them.

use super::history::{History, RESTART};
use super::puzzle::Puzzle;
use crate::score::{Energy, Outcome, Stars};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused<Obstacle> {
    Obstacle(Obstacle),
    TooCostly,
    Ended,
}

/// What leads from one position to the next, and can be undone.
#[derive(Clone, Debug)]
struct Turn<Move> {
    /// `None` is a restart.
    step: Option<Move>,
    written: String,
    /// Since the start or the last restart, this turn included.
    spent: Energy,
}

/// Play with no limit, on top of the real try.
#[derive(Clone, Debug)]
struct Rehearsal<Move> {
    /// How many of the turns are real.
    began: usize,
    /// The real turns that could be redone when it began.
    set_aside: Vec<Turn<Move>>,
}

/// It holds two boards, however long it is: an earlier position is found by replaying from the start.
///
/// `turns[done..]` can be redone. Only undo and the save look back past a restart; to all else, the try begins there.
#[derive(Clone, Debug)]
pub struct Attempt<P: Puzzle> {
    start: P,
    position: P,
    turns: Vec<Turn<P::Move>>,
    done: usize,
    rehearsal: Option<Rehearsal<P::Move>>,
    minimum: Energy,
    pub hinted: bool,
}

/// Where the try stands.
impl<P: Puzzle> Attempt<P> {
    pub fn new(start: P, minimum: Energy) -> Self {
        Self {
            position: start.clone(),
            start,
            turns: Vec::new(),
            done: 0,
            rehearsal: None,
            minimum,
            hinted: false,
        }
    }

    /// A fresh try, which remembers nothing of this one.
    fn fresh(&self) -> Self {
        Self::new(self.start.clone(), self.minimum)
    }

    pub fn start(&self) -> &P {
        &self.start
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub fn minimum(&self) -> Energy {
        self.minimum
    }

    pub fn budget(&self) -> Energy {
        self.minimum + Energy(P::STAR.0 * Stars::ALL.count())
    }

    /// A rehearsal may spend more than the budget.
    pub fn spent(&self) -> Energy {
        self.made().last().map_or(Energy(0), |turn| turn.spent)
    }

    pub fn energy(&self) -> Energy {
        self.budget().checked_sub(self.spent()).unwrap_or_default()
    }

    /// The most that may still be spent. A rehearsal has no limit.
    pub fn energy_limit(&self) -> Option<Energy> {
        (!self.is_rehearsing()).then(|| self.energy())
    }

    /// The stars that a win with `energy` left would earn.
    pub fn stars_for(energy: Energy) -> Stars {
        Stars::at_most(energy.0 / P::STAR.0)
    }

    /// Such a board is no puzzle, and its win must not be recorded.
    pub fn starts_won(&self) -> bool {
        self.start.is_won()
    }

    /// A rehearsal has none.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_rehearsing() {
            None
        } else if self.position.is_won() {
            Some(Outcome::Won(Self::stars_for(self.energy())))
        } else {
            let can_move = self.position.open_moves().any(|step| self.affords(step));
            (!can_move).then_some(Outcome::Lost)
        }
    }

    fn is_won(&self) -> bool {
        !self.is_rehearsing() && self.position.is_won()
    }

    fn affords(&self, step: P::Move) -> bool {
        (self.energy_limit()).is_none_or(|left| self.position.cost(step) <= left)
    }

    /// Whether the rules allow a move, and there is energy for it.
    pub fn allows(&self, step: P::Move) -> bool {
        self.affords(step) && self.position.check(step).is_ok()
    }

    fn made(&self) -> &[Turn<P::Move>] {
        &self.turns[..self.done]
    }

    /// The turn at which this try began.
    fn first_turn(&self) -> usize {
        let restart = self.made().iter().rposition(|turn| turn.step.is_none());
        restart.map_or(0, |index| index + 1)
    }

    /// The moves that lead from the start to the position.
    pub fn moves(&self) -> Vec<P::Move> {
        let made = self.made()[self.first_turn()..].iter();
        made.filter_map(|turn| turn.step).collect()
    }

    /// As [`Self::moves`], as a save writes them.
    pub fn written_moves(&self) -> Vec<&str> {
        let made = self.made()[self.first_turn()..].iter();
        made.map(|turn| turn.written.as_str()).collect()
    }

    pub fn last_move(&self) -> Option<P::Move> {
        self.made().last()?.step
    }
}

/// Moving, and taking moves back.
impl<P: Puzzle> Attempt<P> {
    pub fn play(&mut self, step: P::Move) -> Result<(), Refused<P::Obstacle>> {
        if self.position.is_won() {
            return Err(Refused::Ended);
        }
        let checked = self.position.check(step).map_err(Refused::Obstacle);
        if checked.is_err() || !self.affords(step) {
            self.outcome().map_or(checked, |_| Err(Refused::Ended))?;
            return Err(Refused::TooCostly);
        }
        self.push(Turn {
            step: Some(step),
            written: self.position.write_move(step),
            spent: self.spent() + self.position.cost(step),
        });
        Ok(())
    }

    /// Returns to the start, out of any rehearsal. This can be undone, and a hint still counts, unless the level was won.
    pub fn restart(&mut self) {
        self.end_rehearsal();
        if self.is_won() {
            *self = self.fresh();
        } else if (self.turns.get(self.done)).is_some_and(|next| next.step.is_none()) {
            // Redoing the same restart keeps the moves that followed it.
            self.step_forward();
        } else if self.last_move().is_some() {
            self.push_restart();
        }
    }

    fn push_restart(&mut self) {
        self.push(Turn {
            step: None,
            written: RESTART.into(),
            spent: Energy(0),
        });
    }

    fn push(&mut self, turn: Turn<P::Move>) {
        self.turns.truncate(self.done);
        self.turns.push(turn);
        self.step_forward();
    }

    /// A win stands; a loss does not.
    pub fn can_step_back(&self) -> bool {
        self.is_rehearsing() || self.done > 0 && !self.is_won()
    }

    /// Undoes the last move or restart, or a rehearsal with no move in it. Returns whether there was one.
    pub fn step_back(&mut self) -> bool {
        let can = self.can_step_back();
        if can {
            let began = self.rehearsal.as_ref().map_or(0, |it| it.began);
            self.rewind(self.done.saturating_sub(1).max(began));
        }
        can
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.turns.len()
    }

    /// Redoes the move or restart that was last undone. Returns whether there was one.
    pub fn step_forward(&mut self) -> bool {
        match self.turns.get(self.done).map(|turn| turn.step) {
            Some(Some(step)) => self.position.make(step),
            Some(None) => self.position = self.start.clone(),
            None => return false,
        }
        self.done += 1;
        true
    }

    /// Goes back to the position after the first `count` of [`Self::moves`], even from a win. The rest can be redone.
    pub fn go_back_to(&mut self, count: usize) {
        self.rewind(self.first_turn().saturating_add(count).min(self.done));
    }

    fn rewind(&mut self, done: usize) {
        if let Some(ended) = self.rehearsal.take_if(|it| done <= it.began) {
            self.turns.splice(ended.began.., ended.set_aside);
        }
        self.done = done;
        self.position = self.start.clone();
        for step in self.moves() {
            self.position.make(step);
        }
    }
}

/// Rehearsal. Undoing back to where one began, or restarting, ends it, and leaves the real try as it was.
impl<P: Puzzle> Attempt<P> {
    /// Begins one here. Returns false if one is going on, or the board is already cleared.
    pub fn rehearse(&mut self) -> bool {
        let can = !self.is_rehearsing() && !self.position.is_won();
        if can {
            self.rehearsal = Some(Rehearsal {
                began: self.done,
                set_aside: self.turns.split_off(self.done),
            });
        }
        can
    }

    /// Goes back to where it began. Returns whether there was one.
    pub fn end_rehearsal(&mut self) -> bool {
        let began = self.rehearsal.as_ref().map(|rehearsal| rehearsal.began);
        began.map(|began| self.rewind(began)).is_some()
    }

    pub fn is_rehearsing(&self) -> bool {
        self.rehearsal.is_some()
    }

    /// Once a rehearsal has cleared the board, what that cost from the start.
    pub fn rehearsal_cost(&self) -> Option<Energy> {
        (self.is_rehearsing() && self.position.is_won()).then(|| self.spent())
    }
}

/// Leaving a level, and coming back.
impl<P: Puzzle> Attempt<P> {
    /// All of the real play that undo or redo can reach, unless there is none or it stands won.
    pub fn history(&self) -> Option<History> {
        let (done, undone) = match &self.rehearsal {
            Some(rehearsal) => (rehearsal.began, &rehearsal.set_aside[..]),
            None => (self.done, &self.turns[self.done..]),
        };
        let turns = self.turns[..done].iter().chain(undone);
        let moves = Vec::from_iter(turns.map(|turn| turn.written.clone()));
        (!moves.is_empty() && !self.is_won()).then_some(History { moves, done })
    }

    /// The try that `history` describes, if all of it is legal and it does not stand won.
    ///
    /// One that was lost opens at its start, with its moves an undo away.
    pub fn resumed(&self, history: &History) -> Option<Self> {
        let mut attempt = self.fresh();
        for written in &history.moves {
            match written.as_str() {
                RESTART => attempt.push_restart(),
                _ => attempt.play(attempt.position.read_move(written)?).ok()?,
            }
        }
        attempt.rewind(Some(history.done).filter(|&done| done <= attempt.done)?);
        match attempt.outcome() {
            Some(Outcome::Won(_)) => return None,
            Some(Outcome::Lost) => attempt.restart(),
            None => {}
        }
        Some(attempt)
    }
}
