//! A run of moves that can be stepped through, with a running total.

use crate::railway::{Board, Move};
use crate::score::Energy;

pub struct Replay {
    /// Each position, with the energy spent to reach it.
    turns: Vec<(Board, Energy)>,
    pub done: usize,
}

impl Replay {
    pub fn new(start: &Board, moves: &[Move]) -> Self {
        let (mut board, mut spent) = (start.clone(), Energy(0));
        let later = moves.iter().map_while(|&step| {
            board.apply(step).ok()?;
            spent += board.vehicle(step.vehicle).step_cost;
            Some((board.clone(), spent))
        });
        let turns = [(start.clone(), Energy(0))]
            .into_iter()
            .chain(later)
            .collect();
        Self { turns, done: 0 }
    }

    pub fn length(&self) -> usize {
        self.turns.len() - 1
    }

    pub fn is_over(&self) -> bool {
        self.done == self.length()
    }

    /// Goes so many moves on or back, as far as there are any.
    pub fn step(&mut self, moves: isize) {
        self.done = self.done.saturating_add_signed(moves).min(self.length());
    }

    pub fn now(&self) -> &(Board, Energy) {
        &self.turns[self.done]
    }

    pub fn end(&self) -> &(Board, Energy) {
        &self.turns[self.length()]
    }
}
