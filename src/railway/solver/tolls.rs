//! What clearing a line forces on every vehicle, on any board.
//!
//! Each blocker leaves by the left or the right, and all other movement follows from those choices. So each
//! step of each vehicle is a toll, paid once if any of a set of blockers goes that way.

use super::cut::{Blockers, Toll, better_going_right, members};
use super::flow::Network;
use super::room::Room;
use crate::railway::{Board, Column, Direction, Move, VehicleId};
use crate::score::Energy;

/// A toll's weight is its energy times this, plus 1 for a vehicle's first step. It is more than a board has
/// vehicles, so among the cheapest solutions the one that disturbs fewest wins.
const ENERGY_WEIGHT: u64 = 2048;

/// Solves the lines of one board, one at a time.
pub struct Lines<'a> {
    board: &'a Board,
    sides: [Side; 2],
    /// The line that the sides and `blockers` describe.
    prepared: Option<Column>,
    blockers: Blockers,
    network: Network,
}

impl<'a> Lines<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            sides: Direction::SIDEWAYS.map(|direction| Side::new(board, direction)),
            prepared: None,
            blockers: 0,
            network: Network::default(),
        }
    }

    pub fn cost(&mut self, line: Column) -> Option<Energy> {
        let forced = self.prepare(line)?;
        Some(self.choose(forced).0)
    }

    pub fn moves(&mut self, line: Column) -> Option<Vec<Move>> {
        let forced = self.prepare(line)?;
        let (_, going) = self.choose(forced);
        Some(self.moves_for(going))
    }

    /// The moves that send these blockers of the prepared line left and right.
    pub(super) fn moves_for(&self, going: [Blockers; 2]) -> Vec<Move> {
        let sides = self.sides.iter().zip(going);
        sides.flat_map(|(side, going)| side.moves(going)).collect()
    }

    /// The sum of the blockers' own prices: each one's cheaper way off, with all that must make room for it.
    pub fn priced_alone(&mut self, line: Column) -> Option<Energy> {
        self.prepare(line)?;
        let cheaper = |blocker| self.prices(blocker).into_iter().min();
        members(self.blockers).map(cheaper).sum()
    }

    /// The cost of the line if no blocker may take its dearer way.
    pub fn cost_by_cheaper_ways(&mut self, line: Column) -> Option<Energy> {
        self.prepare(line)?;
        let mut forced = [0; 2];
        for blocker in members(self.blockers) {
            let [left, right] = self.prices(blocker);
            if left != right {
                forced[usize::from(right < left)] |= 1 << blocker;
            }
        }
        Some(self.choose(forced).0)
    }

    /// Works out the tolls, and gives the blockers that must go left and right.
    pub(super) fn prepare(&mut self, line: Column) -> Option<[Blockers; 2]> {
        if self.prepared.replace(line) != Some(line) {
            self.send_blockers(line);
        }
        let [left, right] = &self.sides;
        (left.stuck & right.stuck == 0).then_some([right.stuck, left.stuck])
    }

    fn send_blockers(&mut self, line: Column) {
        let [left, right] = &mut self.sides;
        left.depths.fill(0);
        right.depths.fill(0);
        (left.stuck, right.stuck, self.blockers) = (0, 0, 0);
        let span = self.board.span(line);
        for (number, (id, vehicle)) in self.board.blockers(line).enumerate() {
            let blocker = 1 << number;
            self.blockers |= blocker;
            left.send(id, vehicle.steps_to_pass(&span, Direction::Left), blocker);
            right.send(id, vehicle.steps_to_pass(&span, Direction::Right), blocker);
        }
        if left.stuck & right.stuck == 0 {
            left.make_room(self.board);
            right.make_room(self.board);
        }
    }

    /// The least cost, and the blockers that go left and right for it.
    pub(super) fn choose(
        &mut self,
        [must_left, must_right]: [Blockers; 2],
    ) -> (Energy, [Blockers; 2]) {
        let [left, right] = &self.sides;
        let free = self.blockers & !(must_left | must_right);
        let open = |forced: Blockers| {
            move |toll: &Toll| {
                let causes = toll.causes & free;
                (toll.causes & forced == 0 && causes != 0).then_some(Toll { causes, ..*toll })
            }
        };
        let go_right = must_right
            | better_going_right(
                &mut self.network,
                free,
                left.tolls.iter().filter_map(open(must_left)),
                right.tolls.iter().filter_map(open(must_right)),
            );
        let go_left = self.blockers & !go_right;
        (
            left.price(go_left) + right.price(go_right),
            [go_left, go_right],
        )
    }

    /// One blocker's own price each way. A way that is shut has the greatest price.
    fn prices(&self, blocker: usize) -> [Energy; 2] {
        self.sides
            .each_ref()
            .map(|side| match side.stuck >> blocker & 1 {
                0 => side.price(1 << blocker),
                _ => Energy(u32::MAX),
            })
    }
}

/// Movement in one direction. The lists by vehicle are indexed by its id.
struct Side {
    direction: Direction,
    /// The vehicles, each before any that could be in its way.
    order: Vec<VehicleId>,
    /// How far each vehicle can go, with the help of all in its way.
    room: Vec<usize>,
    /// Where each vehicle's steps start in `causes`.
    starts: Vec<usize>,
    /// How many of each vehicle's steps some blocker of this line would cause.
    depths: Vec<usize>,
    /// For each of those steps, the blockers that would.
    causes: Vec<Blockers>,
    /// The blockers that cannot leave this way.
    stuck: Blockers,
    tolls: Vec<Toll>,
}

impl Side {
    fn new(board: &Board, direction: Direction) -> Self {
        let Room { order, steps: room } = Room::new(board, direction);
        let (mut starts, mut steps) = (Vec::with_capacity(room.len()), 0);
        for own in &room {
            starts.push(steps);
            steps += own;
        }
        Self {
            direction,
            depths: vec![0; order.len()],
            tolls: Vec::with_capacity(order.len()),
            order,
            room,
            starts,
            causes: vec![0; steps],
            stuck: 0,
        }
    }

    fn send(&mut self, id: VehicleId, steps: usize, blocker: Blockers) {
        if steps > self.room[id.index()] {
            self.stuck |= blocker;
        } else {
            (0..steps).for_each(|step| self.cause(id, step, blocker));
        }
    }

    /// A vehicle's steps are caused in order, so a new one is always the next.
    fn cause(&mut self, id: VehicleId, step: usize, blockers: Blockers) {
        let causes = &mut self.causes[self.starts[id.index()] + step];
        if step == self.depths[id.index()] {
            self.depths[id.index()] += 1;
            *causes = 0;
        }
        *causes |= blockers;
    }

    /// Passes each step on to the vehicles in its way, and gathers the tolls.
    fn make_room(&mut self, board: &Board) {
        self.tolls.clear();
        for place in 0..self.order.len() {
            let id = self.order[place];
            let (start, depth) = (self.starts[id.index()], self.depths[id.index()]);
            if depth == 0 {
                continue;
            }
            let vehicle = board.vehicle(id);
            for row in vehicle.rows() {
                if let (gap, Some(other)) = board.ahead(vehicle, row, self.direction) {
                    for step in gap..depth {
                        self.cause(other, step - gap, self.causes[start + step]);
                    }
                }
            }
            self.tolls.extend((0..depth).map(|step| Toll {
                causes: self.causes[start + step],
                weight: u64::from(vehicle.step_cost.0) * ENERGY_WEIGHT + u64::from(step == 0),
            }));
        }
        self.tolls.sort_unstable_by_key(|toll| toll.causes);
        self.tolls.dedup_by(|toll, kept| {
            let same = toll.causes == kept.causes;
            if same {
                kept.weight += toll.weight;
            }
            same
        });
    }

    fn price(&self, going: Blockers) -> Energy {
        let paid = self.tolls.iter().filter(|toll| toll.causes & going != 0);
        Energy((paid.map(|toll| toll.weight).sum::<u64>() / ENERGY_WEIGHT) as u32)
    }

    /// The vehicle furthest ahead goes first, so every move finds its cell free.
    fn moves(&self, going: Blockers) -> impl Iterator<Item = Move> {
        self.order.iter().rev().flat_map(move |&vehicle| {
            let steps =
                &self.causes[self.starts[vehicle.index()]..][..self.depths[vehicle.index()]];
            let direction = self.direction;
            (steps.iter())
                .filter(move |&causes| causes & going != 0)
                .map(move |_| Move { vehicle, direction })
        })
    }
}
