//! Direct stages: all that a player can do who only ever shoves things out of a train's way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;

use super::layout::{Cells, Layout, Places, Position, Slider, each};
use super::search::OutOfWork;
use crate::railway::rules::Move;

/// Checking a position against this many stages takes about as long as reaching it.
const CHECKS_A_POSITION: usize = 32;

/// Moves up to and including one that lets a train go.
pub struct Stage {
    pub cost: u32,
    pub moves: Vec<Move>,
    pub end: Position,
}

/// A position reached with no turn, on the way to letting one train go.
#[derive(Clone, Copy)]
struct Reached {
    position: Position,
    train: usize,
    /// What it was reached from, and how.
    by: Option<(usize, Move)>,
}

/// The direct stages from a position, cheapest first. A stage with a step to spare costs more than the one that
/// spares it, so it is enough to drop whatever has gone as far as a stage already found.
pub struct DirectStages<'a> {
    layout: &'a Layout,
    origin: Places,
    reached: Vec<Reached>,
    seen: HashSet<(Position, usize)>,
    /// Costs, and indices into `reached`.
    queue: BinaryHeap<Reverse<(u32, usize)>>,
    /// For each stage found, the sliders that it moves, and where to.
    found: Vec<Vec<(usize, u8)>>,
}

impl<'a> DirectStages<'a> {
    pub fn new(layout: &'a Layout, position: Position) -> Self {
        let waiting = each(layout.every_train() & !position.gone());
        let reached = Vec::from_iter(waiting.map(|train| Reached {
            position,
            train,
            by: None,
        }));
        Self {
            layout,
            origin: layout.places(position),
            queue: (0..reached.len())
                .map(|index| Reverse((0, index)))
                .collect(),
            reached,
            seen: HashSet::default(),
            found: Vec::new(),
        }
    }

    /// Each position tried is taken from `work`.
    pub fn next(&mut self, work: &mut usize) -> Result<Option<Stage>, OutOfWork> {
        let layout = self.layout;
        while let Some(Reverse((cost, index))) = self.queue.pop() {
            let Reached {
                position, train, ..
            } = self.reached[index];
            let places = layout.places(position);
            *work = (work.checked_sub(self.found.len() / CHECKS_A_POSITION)).ok_or(OutOfWork)?;
            if self.has_passed_a_stage(&places) {
                continue;
            }
            if layout.ready(position) != 0 {
                let moved = (0..layout.sliders.len()).filter(|&i| places[i] != self.origin[i]);
                self.found.push(moved.map(|i| (i, places[i])).collect());
                let (moves, end) = (self.moves_to(index), layout.dispatched(position, 0));
                return Ok(Some(Stage { cost, moves, end }));
            }
            for (number, side, next) in self.worth_trying(layout.ways[train], position, &places) {
                let slider = &layout.sliders[number];
                let position = position.shifted(slider, places[number].into(), next);
                if self.seen.insert((position, train)) {
                    *work = work.checked_sub(1).ok_or(OutOfWork)?;
                    let by = Some((index, slider.step(side)));
                    self.queue
                        .push(Reverse((cost + slider.cost, self.reached.len())));
                    self.reached.push(Reached {
                        position,
                        train,
                        by,
                    });
                }
            }
        }
        Ok(None)
    }

    fn has_passed_a_stage(&self, places: &Places) -> bool {
        let is_as_far = |&(slider, end): &(usize, u8)| match end < self.origin[slider] {
            true => places[slider] <= end,
            false => places[slider] >= end,
        };
        self.found.iter().any(|stage| stage.iter().all(is_as_far))
    }

    fn moves_to(&self, index: usize) -> Vec<Move> {
        let back =
            std::iter::successors(self.reached[index].by, |&(from, _)| self.reached[from].by);
        let mut moves = Vec::from_iter(back.map(|(_, step)| step));
        moves.reverse();
        moves
    }

    /// Steps, as a slider with its way and its next place, such that any stage that empties the way could be made to
    /// begin with one. They are those of one blocker, of what blocks a step among them, and of what might have to
    /// cross the cells that one enters before it does.
    fn worth_trying(
        &self,
        way: Cells,
        position: Position,
        places: &Places,
    ) -> Vec<(usize, usize, usize)> {
        let sliders = &self.layout.sliders;
        let on = |cells: Cells| {
            (0..sliders.len()).find(|&i| sliders[i].places[usize::from(places[i])] & cells != 0)
        };
        let both_ways = |index: usize| [(index, 0), (index, 1)];
        let mut wanted = Vec::from_iter(on(way).into_iter().flat_map(both_ways));
        let (mut looked_at, mut steps) = ([0u128; 2], Vec::new());
        while let Some((index, side)) = wanted.pop() {
            let (slider, place) = (&sliders[index], usize::from(places[index]));
            let would_turn = match side {
                0 => places[index] > self.origin[index],
                _ => places[index] < self.origin[index],
            };
            if would_turn || looked_at[side] >> index & 1 == 1 {
                continue;
            }
            looked_at[side] |= 1 << index;
            let Some(next) = slider.next(place, side) else {
                continue;
            };
            let entered = slider.entered(place, next);
            if entered & self.layout.walls[position.gone()] != 0 {
                continue;
            }
            match on(entered) {
                Some(other) if sliders[other].axis == slider.axis => wanted.push((other, side)),
                Some(other) => wanted.extend(both_ways(other)),
                None => {
                    steps.push((index, side, next));
                    let towards = |(other, crosser): (usize, &Slider)| {
                        let crosses = crosser.axis != slider.axis && crosser.sweep & entered != 0;
                        let is_there = |cells: &Cells| cells & entered != 0;
                        let there = crosses.then(|| crosser.places.iter().position(is_there))??;
                        Some((other, usize::from(there > places[other].into())))
                    };
                    wanted.extend(sliders.iter().enumerate().filter_map(towards));
                }
            }
        }
        steps
    }
}
