//! The positions that a player has been through on one level, and the way back and forth among them.

use super::puzzle::Puzzle;
use crate::score::{Energy, Outcome, Stars};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused<Obstacle> {
    Obstacle(Obstacle),
    TooCostly,
    Ended,
}

/// What leads from one position to the next, and can be undone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change<Move> {
    Move(Move),
    Restart,
}

impl<Move: Copy> Change<Move> {
    fn as_move(&self) -> Option<Move> {
        match self {
            Self::Move(step) => Some(*step),
            Self::Restart => None,
        }
    }
}

#[derive(Clone, Debug)]
struct Turn<P> {
    position: P,
    energy: Energy,
}

/// There is always one more turn than changes, and `changes[done..]` are those that can be redone.
///
/// Only undo looks back past a restart. To all else, the try begins there.
#[derive(Clone, Debug)]
pub struct Attempt<P: Puzzle> {
    turns: Vec<Turn<P>>,
    changes: Vec<Change<P::Move>>,
    done: usize,
    minimum: Energy,
    pub hinted: bool,
}

impl<P: Puzzle> Attempt<P> {
    pub fn new(position: P, minimum: Energy) -> Self {
        let energy = minimum + Energy(P::STAR.0 * Stars::ALL.count());
        Self {
            turns: vec![Turn { position, energy }],
            changes: Vec::new(),
            done: 0,
            minimum,
            hinted: false,
        }
    }

    /// A fresh try, which remembers nothing of this one.
    pub fn restarted(&self) -> Self {
        Self::new(self.start().clone(), self.minimum)
    }

    pub fn start(&self) -> &P {
        &self.turns[0].position
    }

    pub fn position(&self) -> &P {
        &self.turns[self.done].position
    }

    pub fn minimum(&self) -> Energy {
        self.minimum
    }

    pub fn budget(&self) -> Energy {
        self.turns[0].energy
    }

    pub fn energy(&self) -> Energy {
        self.turns[self.done].energy
    }

    pub fn spent(&self) -> Energy {
        Energy(self.budget().0 - self.energy().0)
    }

    /// The stars that a win with `energy` left would earn.
    pub fn stars_for(energy: Energy) -> Stars {
        Stars::at_most(energy.0 / P::STAR.0)
    }

    /// Such a board is no puzzle, and its win must not be recorded.
    pub fn starts_won(&self) -> bool {
        self.start().is_won()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if position.is_won() {
            return Some(Outcome::Won(Self::stars_for(self.energy())));
        }
        let affordable = |step| position.cost(step) <= self.energy();
        (!position.open_moves().into_iter().any(affordable)).then_some(Outcome::Lost)
    }

    pub fn play(&mut self, step: P::Move) -> Result<(), Refused<P::Obstacle>> {
        if self.outcome().is_some() {
            return Err(Refused::Ended);
        }
        let position = self.position().after(step).map_err(Refused::Obstacle)?;
        let energy = self.energy().checked_sub(self.position().cost(step));
        let energy = energy.ok_or(Refused::TooCostly)?;
        self.push(Change::Move(step), Turn { position, energy });
        Ok(())
    }

    /// Returns to the start. This can be undone, and a hint still counts, unless the level was won.
    pub fn restart(&mut self) {
        if self.position().is_won() {
            *self = self.restarted();
        } else if self.last_move().is_some() {
            self.push(Change::Restart, self.turns[0].clone());
        }
    }

    fn push(&mut self, change: Change<P::Move>, turn: Turn<P>) {
        self.changes.truncate(self.done);
        self.changes.push(change);
        self.done += 1;
        self.turns.truncate(self.done);
        self.turns.push(turn);
    }

    /// Whether the rules allow a move, and there is energy for it.
    pub fn allows(&self, step: P::Move) -> bool {
        let position = self.position();
        position.cost(step) <= self.energy() && position.after(step).is_ok()
    }

    /// The turn at which this try began.
    fn first_turn(&self) -> usize {
        let mut made = self.changes[..self.done].iter();
        let restart = made.rposition(|change| *change == Change::Restart);
        restart.map_or(0, |index| index + 1)
    }

    /// The moves that lead from the start to the position.
    pub fn moves(&self) -> Vec<P::Move> {
        let made = self.changes[self.first_turn()..self.done].iter();
        made.filter_map(Change::as_move).collect()
    }

    pub fn last_move(&self) -> Option<P::Move> {
        self.changes[..self.done].last()?.as_move()
    }

    /// A win stands; a loss does not.
    pub fn can_step_back(&self) -> bool {
        self.done > 0 && !self.position().is_won()
    }

    /// Undoes the last move or restart, and returns it.
    pub fn step_back(&mut self) -> Option<Change<P::Move>> {
        self.can_step_back().then(|| {
            self.done -= 1;
            self.changes[self.done]
        })
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.changes.len()
    }

    /// Redoes the move or restart that was last undone, and returns it.
    pub fn step_forward(&mut self) -> Option<Change<P::Move>> {
        self.can_redo().then(|| {
            self.done += 1;
            self.changes[self.done - 1]
        })
    }

    /// Goes back to the position after the first `count` of [`Self::moves`], even from a win. The rest can be redone.
    pub fn go_back_to(&mut self, count: usize) {
        self.done = self.first_turn().saturating_add(count).min(self.done);
    }

    /// Every move of this try, undone ones too, and how many of them stand.
    pub fn history(&self) -> (Vec<String>, usize) {
        let first = self.first_turn();
        let played = self.turns[first..].iter().zip(&self.changes[first..]);
        let written =
            played.map_while(|(turn, change)| Some(turn.position.write_move(change.as_move()?)));
        (written.collect(), self.done - first)
    }

    /// The try that [`Self::history`] describes, if all of it is legal and it does not stand won.
    pub fn resumed(&self, moves: &[String], done: usize) -> Option<Self> {
        let mut attempt = self.restarted();
        for written in moves {
            let position = attempt.position();
            let mut open = position.open_moves().into_iter();
            let step = open.find(|&step| position.write_move(step) == *written)?;
            attempt.play(step).ok()?;
        }
        attempt.go_back_to(done);
        (done <= moves.len() && !attempt.position().is_won()).then_some(attempt)
    }
}
