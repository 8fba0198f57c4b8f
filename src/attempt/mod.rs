//! One try at a railway or sliding level: its history, its energy and how it ended.

mod railway;
mod slide;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

use crate::score::{Energy, Outcome, Stars};

/// A position in a puzzle whose moves cost energy.
pub trait Puzzle: Clone + Send + Sync + 'static {
    type Move: Copy + Debug + PartialEq + Send + Sync;
    /// Why the rules forbid a move.
    type Obstacle: Copy + Debug + PartialEq + Send + Sync;

    /// The energy that stands for one star: the price of the smallest mistake.
    const STAR: Energy;

    fn after(&self, step: Self::Move) -> Result<Self, Self::Obstacle>;
    fn cost(&self, step: Self::Move) -> Energy;
    fn open_moves(&self) -> Vec<Self::Move>;
    fn is_won(&self) -> bool;

    /// A move from this position as it stands in a save.
    fn write_move(&self, step: Self::Move) -> String;
    /// The position as one line of text, to share or to tell whether a level has been edited.
    fn to_code(&self) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refused<Obstacle> {
    Obstacle(Obstacle),
    TooCostly,
    Ended,
}

#[derive(Clone, Debug)]
struct Turn<P> {
    position: P,
    energy: Energy,
}

/// There is always one more turn than moves, and `moves[done..]` are those that can be redone.
#[derive(Clone, Debug)]
pub struct Attempt<P: Puzzle> {
    turns: Vec<Turn<P>>,
    moves: Vec<P::Move>,
    done: usize,
    minimum: Energy,
    pub hinted: bool,
}

impl<P: Puzzle> Attempt<P> {
    pub fn new(position: P, minimum: Energy) -> Self {
        let energy = minimum + Energy(P::STAR.0 * Stars::ALL.count());
        Self {
            turns: vec![Turn { position, energy }],
            moves: Vec::new(),
            done: 0,
            minimum,
            hinted: false,
        }
    }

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
        let paid = self.turns.iter().zip(&self.moves[..self.done]);
        paid.map(|(turn, &step)| turn.position.cost(step)).sum()
    }

    /// The stars that a win with `energy` left would earn.
    pub fn stars_for(energy: Energy) -> Stars {
        Stars::at_most(energy.0 / P::STAR.0)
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
        self.moves.truncate(self.done);
        self.moves.push(step);
        self.done += 1;
        self.turns.truncate(self.done);
        self.turns.push(Turn { position, energy });
        Ok(())
    }

    /// Whether the rules allow a move, and there is energy for it.
    pub fn allows(&self, step: P::Move) -> bool {
        let position = self.position();
        position.cost(step) <= self.energy() && position.after(step).is_ok()
    }

    pub fn last_move(&self) -> Option<P::Move> {
        self.moves[..self.done].last().copied()
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0 && self.outcome().is_none()
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    /// Takes back the last move and returns it. An ended try stays ended.
    pub fn undo(&mut self) -> Option<P::Move> {
        self.can_undo().then(|| {
            self.done -= 1;
            self.moves[self.done]
        })
    }

    pub fn redo(&mut self) -> Option<P::Move> {
        self.can_redo().then(|| {
            self.done += 1;
            self.moves[self.done - 1]
        })
    }

    /// Every move, undone ones too, and how many of them stand.
    pub fn history(&self) -> (Vec<String>, usize) {
        let played = self.turns.iter().zip(&self.moves);
        let written = played.map(|(turn, &step)| turn.position.write_move(step));
        (written.collect(), self.done)
    }

    /// The try that [`Self::history`] describes, if all of it is legal and it has not ended.
    pub fn resumed(&self, moves: &[String], done: usize) -> Option<Self> {
        let mut attempt = self.restarted();
        for written in moves {
            let position = attempt.position();
            let mut open = position.open_moves().into_iter();
            let step = open.find(|&step| position.write_move(step) == *written)?;
            attempt.play(step).ok()?;
        }
        let is_open = done <= moves.len() && attempt.outcome().is_none();
        is_open.then_some(Self { done, ..attempt })
    }
}
