//! A* over a station's positions.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::bound::{Bound, NEVER};
use super::layout::{Layout, Position, each};
use super::terms::{Sight, Terms};
use crate::railway::rules::Move;
use crate::railway::solver::answer::Answer;
use crate::score::Energy;

/// A position, and how it was reached at least cost.
#[derive(Clone, Copy)]
struct Arrival {
    position: Position,
    cost: u32,
    from: u32,
    /// The slider and its way. None at the start, and for a train that went on the player's word.
    step: Option<(u8, u8)>,
    is_expanded: bool,
}

pub struct Search<'a> {
    layout: &'a Layout,
    bound: &'a Bound,
    terms: Terms<'a>,
    arrivals: Vec<Arrival>,
    /// Indices into `arrivals`.
    seen: HashTable<u32>,
    /// What is yet to be expanded, by cost so far plus bound. The latest comes first, being nearest to a win.
    queue: Vec<Vec<u32>>,
    /// The total that is being expanded.
    total: usize,
}

/// The search has seen as many positions as it may.
pub struct OutOfWork;

impl<'a> Search<'a> {
    pub fn new(layout: &'a Layout, bound: &'a Bound, start: Position, terms: Terms<'a>) -> Self {
        let mut search = Self {
            layout,
            bound,
            terms,
            arrivals: Vec::new(),
            seen: HashTable::new(),
            queue: Vec::new(),
            total: 0,
        };
        search.reach(start, bound.at(layout, start), 0, 0, None);
        search
    }

    pub fn answer(&mut self) -> Answer {
        match self.next_win(NEVER) {
            Ok(Some(index)) => Answer::Win {
                cost: Energy(self.arrivals[index].cost),
                moves: self.moves_to(index),
            },
            Ok(None) => Answer::Unwinnable,
            Err(OutOfWork) => Answer::GaveUp,
        }
    }

    /// Goes on past every win, through all that could lead to one for this much.
    pub fn exhaust(&mut self, most: Energy) -> Result<(), OutOfWork> {
        while self.next_win(most.0)?.is_some() {}
        Ok(())
    }

    pub fn positions_seen(&self) -> usize {
        self.arrivals.len()
    }

    fn next_win(&mut self, most: u32) -> Result<Option<usize>, OutOfWork> {
        let (layout, mut reading) = (self.layout, self.bound.reading());
        let patient = layout.trains(self.terms.patient);
        while let Some(index) = self.next_to_expand(most) {
            let Arrival { position, cost, .. } = self.arrivals[index];
            let gone = position.gone();
            if gone == layout.every_train() {
                return Ok(Some(index));
            }
            let places = layout.places(position);
            reading.take(&places, gone);
            for step in layout.steps(position, &places) {
                let after = layout.dispatched(step.after, patient);
                let rest = reading.after(step.slider, step.from, step.to, after.gone());
                let cost = cost + layout.sliders[step.slider].cost;
                self.reach(
                    after,
                    rest,
                    cost,
                    index,
                    Some((step.slider as u8, step.way as u8)),
                );
            }
            if patient != 0 {
                for gone in each(layout.ready(position)).map(|train| gone | 1 << train) {
                    let rest = reading.with_gone(gone);
                    self.reach(position.with_gone(gone), rest, cost, index, None);
                }
            }
            if self.arrivals.len() > self.terms.work {
                return Err(OutOfWork);
            }
        }
        Ok(None)
    }

    fn next_to_expand(&mut self, most: u32) -> Option<usize> {
        while self.total < self.queue.len() && self.total <= most as usize {
            let Some(index) = self.queue[self.total].pop() else {
                self.queue[self.total] = Vec::new();
                self.total += 1;
                continue;
            };
            if !std::mem::replace(&mut self.arrivals[index as usize].is_expanded, true) {
                return Some(index as usize);
            }
        }
        None
    }

    /// Notes a way to a position, from which a win costs at least `rest`.
    fn reach(
        &mut self,
        position: Position,
        rest: u32,
        cost: u32,
        from: usize,
        step: Option<(u8, u8)>,
    ) {
        let total = cost + rest;
        if rest >= NEVER || self.terms.most.is_some_and(|most| total > most.0) {
            return;
        }
        if let (Some(forbidden), Some(before)) = (self.terms.forbidden, self.arrivals.get(from))
            && forbidden(
                Sight::new(self.layout, before.position),
                Sight::new(self.layout, position),
            )
        {
            return;
        }
        let arrival = Arrival {
            position,
            cost,
            from: from as u32,
            step,
            is_expanded: false,
        };
        let (arrivals, hasher) = (&self.arrivals, FixedState::default());
        let entry = self.seen.entry(
            hasher.hash_one(position),
            |&index| arrivals[index as usize].position == position,
            |&index| hasher.hash_one(arrivals[index as usize].position),
        );
        let index = match entry {
            Entry::Occupied(known) if self.arrivals[*known.get() as usize].cost <= cost => return,
            Entry::Occupied(known) => {
                self.arrivals[*known.get() as usize] = arrival;
                *known.get()
            }
            Entry::Vacant(new) => {
                let index = *new.insert(arrivals.len() as u32).get();
                self.arrivals.push(arrival);
                index
            }
        };
        if self.queue.len() <= total as usize {
            self.queue.resize(total as usize + 1, Vec::new());
        }
        self.queue[total as usize].push(index);
    }

    fn moves_to(&self, mut index: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while index > 0 {
            let Arrival { from, step, .. } = self.arrivals[index];
            moves.extend(
                step.map(|(slider, way)| self.layout.sliders[usize::from(slider)].step(way.into())),
            );
            index = from as usize;
        }
        moves.reverse();
        moves
    }
}
