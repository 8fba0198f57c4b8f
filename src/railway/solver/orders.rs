//! The cost of a junction's trains leaving in a given order, as one minimum cut.
//!
//! A node is the fact "at this train's passing, this vehicle stands at this column or further right", and it
//! is true if it stays with the source. An unlimited edge is an implication. A vehicle takes one step for each
//! of its facts that differs from the passing before.

use std::cmp::Reverse;
use std::iter::repeat_n;
use std::ops::Range;

use super::flow::{Network, SINK, SOURCE, UNLIMITED};
use super::room::Room;
use crate::railway::{Board, Column, Direction, Move, VehicleId};
use crate::score::Energy;

/// What a unit of energy weighs when ties are broken: more than all the tie-breaking weights together.
const ENERGY_WEIGHT: u64 = 1 << 16;

/// Every order of these tracks, which are ascending, in numerical order.
pub fn permutations(tracks: &[Column]) -> Vec<Vec<Column>> {
    if tracks.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |at: usize| {
        let rest = permutations(&[&tracks[..at], &tracks[at + 1..]].concat());
        (rest.into_iter()).map(move |rest| [&tracks[at..=at], &rest].concat())
    };
    (0..tracks.len()).flat_map(starting_with).collect()
}

/// The columns where a vehicle may need to stand. It has a fact for each but the leftmost.
struct Reach {
    leftmost: usize,
    rightmost: usize,
    /// Where its facts start among those of one passing.
    first_fact: usize,
}

/// Solves the orders of one position, one at a time.
pub struct Orders<'a> {
    board: &'a Board,
    /// By vehicle id.
    reaches: Vec<Reach>,
    facts_a_passing: usize,
    /// Each vehicle with the next to its right, in any of its rows.
    neighbours: Vec<(VehicleId, VehicleId)>,
    network: Network,
    first_node: usize,
}

impl<'a> Orders<'a> {
    pub fn new(board: &'a Board) -> Self {
        let [left, right] = Direction::SIDEWAYS.map(|direction| useful_steps(board, direction));
        let (mut reaches, mut neighbours, mut facts) = (Vec::new(), Vec::new(), 0);
        for (id, vehicle) in board.vehicles() {
            let (left, right) = (left[id.index()], right[id.index()]);
            reaches.push(Reach {
                leftmost: vehicle.column - left,
                rightmost: vehicle.column + right,
                first_fact: facts,
            });
            facts += left + right;
            let next = |row| board.ahead(vehicle, row, Direction::Right).1;
            neighbours.extend(vehicle.rows().filter_map(next).map(|next| (id, next)));
        }
        neighbours.dedup();
        Self {
            board,
            reaches,
            facts_a_passing: facts,
            neighbours,
            network: Network::default(),
            first_node: 0,
        }
    }

    /// The least energy that has each of these waiting tracks empty in turn.
    pub fn cost(&mut self, order: &[Column]) -> Option<Energy> {
        let cost = self.cut(order, |step_cost, _| step_cost)?;
        Some(Energy(cost as u32))
    }

    /// Moves that spend that cost, each put off until it is needed, so that a hint serves the next train.
    pub fn moves(&mut self, order: &[Column]) -> Option<Vec<Move>> {
        let trains_after = |passing| (order.len() - passing) as u64;
        self.cut(order, |step_cost, passing| {
            step_cost * ENERGY_WEIGHT + trains_after(passing)
        })?;
        let mut moves = Vec::new();
        for passing in 1..=order.len() {
            for direction in Direction::SIDEWAYS {
                let along = |id, passing| self.column(passing, id) as isize * direction.offset();
                let mut ids = Vec::from_iter(self.board.vehicles().map(|(id, _)| id));
                // The vehicle furthest ahead goes first, so every move finds its cell free.
                ids.sort_by_key(|&id| Reverse(along(id, passing - 1)));
                for vehicle in ids {
                    let steps = along(vehicle, passing) - along(vehicle, passing - 1);
                    moves.extend(repeat_n(Move { vehicle, direction }, steps.max(0) as usize));
                }
            }
        }
        Some(moves)
    }

    /// `weigh` prices a step from its cost and the passing that it comes before.
    fn cut(&mut self, order: &[Column], weigh: impl Fn(u64, usize) -> u64) -> Option<u64> {
        self.network.clear();
        self.first_node = self.network.add_nodes(order.len() * self.facts_a_passing);
        for (passing, &track) in (1..).zip(order) {
            self.keep_apart(passing);
            self.keep_clear(passing, track);
            self.charge_steps(passing, |step_cost| weigh(step_cost, passing));
        }
        self.network.cut()
    }

    fn keep_apart(&mut self, passing: usize) {
        for &(id, next) in &self.neighbours {
            let width = self.board.vehicle(id).width;
            for column in self.open_columns(id) {
                let pushed = self.fact(passing, next, column + width);
                (self.network).link(self.fact(passing, id, column), pushed, UNLIMITED);
            }
        }
    }

    /// A vehicle that is not wholly left of the track is wholly right of it.
    fn keep_clear(&mut self, passing: usize, track: Column) {
        let span = self.board.span(track);
        for (id, vehicle) in self.board.vehicles() {
            let touches = self.fact(passing, id, (span.start + 1).saturating_sub(vehicle.width));
            (self.network).link(touches, self.fact(passing, id, span.end), UNLIMITED);
        }
    }

    fn charge_steps(&mut self, passing: usize, weigh: impl Fn(u64) -> u64) {
        for (id, vehicle) in self.board.vehicles() {
            let prices = Direction::SIDEWAYS.map(|direction| match vehicle.may_go(direction) {
                true => weigh(vehicle.step_cost.0.into()),
                false => UNLIMITED,
            });
            for column in self.open_columns(id) {
                let fact = self.fact(passing, id, column);
                (self.network).link_both_ways(self.fact(passing - 1, id, column), fact, prices);
                // To be right of one column is to be right of the one before.
                (self.network).link(fact, self.fact(passing, id, column - 1), UNLIMITED);
            }
        }
    }

    /// The columns for which a vehicle's fact could be true or false.
    fn open_columns(&self, id: VehicleId) -> Range<usize> {
        let reach = &self.reaches[id.index()];
        reach.leftmost + 1..reach.rightmost + 1
    }

    /// Passing 0 is the position as it stands. A fact that is settled is the source or the sink itself.
    fn fact(&self, passing: usize, id: VehicleId, column: usize) -> usize {
        let open = self.open_columns(id);
        if passing > 0 && open.contains(&column) {
            let first = self.reaches[id.index()].first_fact + (passing - 1) * self.facts_a_passing;
            self.first_node + first + column - open.start
        } else if column <= self.board.vehicle(id).column {
            SOURCE
        } else {
            SINK
        }
    }

    /// Where the last cut has a vehicle stand.
    fn column(&self, passing: usize, id: VehicleId) -> usize {
        let holds = |&column: &usize| self.network.is_with_source(self.fact(passing, id, column));
        self.reaches[id.index()].leftmost + self.open_columns(id).filter(holds).count()
    }
}

/// How far each vehicle goes if all leave every waiting track this way where they can. Holding any plan within
/// that keeps its tracks clear and adds no step, so the network need not reach further.
fn useful_steps(board: &Board, direction: Direction) -> Vec<usize> {
    let room = Room::new(board, direction);
    let mut useful = vec![0; room.order.len()];
    let mut tracks = board.waiting().to_vec();
    tracks.sort_by_key(|track| track.0 as isize * direction.offset());
    for id in room.order {
        let (vehicle, mut steps) = (board.vehicle(id), useful[id.index()]);
        for span in tracks.iter().map(|&track| board.span(track)) {
            let to_pass = vehicle.steps_to_pass(&span, direction);
            let is_on_it = steps < to_pass && to_pass - steps < span.len() + vehicle.width;
            if is_on_it && to_pass <= room.steps[id.index()] {
                steps = to_pass;
            }
        }
        useful[id.index()] = steps;
        for row in vehicle.rows() {
            if let (gap, Some(other)) = board.ahead(vehicle, row, direction) {
                useful[other.index()] = useful[other.index()].max(steps.saturating_sub(gap));
            }
        }
    }
    useful
}
