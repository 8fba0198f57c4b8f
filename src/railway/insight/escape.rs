//! One blocker's way off a line, as a player traces it: this must move, so that must move first.

use crate::railway::{Board, Column, Direction, VehicleId};
use crate::score::Energy;

pub struct Escape {
    /// For each piece, the steps that are asked of it.
    steps: Vec<usize>,
    /// A rock, a one-way car or the edge refuses one of them.
    is_shut: bool,
}

impl Escape {
    pub fn of(board: &Board, line: Column, blocker: VehicleId, direction: Direction) -> Self {
        let steps = (board.vehicle(blocker)).steps_to_pass(&board.span(line), direction);
        let mut escape = Self {
            steps: vec![0; board.vehicles().len()],
            is_shut: false,
        };
        escape.ask(board, blocker, direction, steps);
        escape
    }

    /// What it costs with all that must make room, if this way is open.
    pub fn price(&self, board: &Board) -> Option<Energy> {
        let paid = (board.vehicles().zip(&self.steps))
            .map(|((_, vehicle), &steps)| Energy(vehicle.step_cost.0 * steps as u32));
        (!self.is_shut).then(|| paid.sum())
    }

    pub fn steps_of(&self, piece: VehicleId) -> usize {
        self.steps[piece.index()]
    }

    /// Whether the piece has to move, or is what shuts the way.
    pub fn involves(&self, piece: VehicleId) -> bool {
        self.steps_of(piece) > 0
    }

    fn ask(&mut self, board: &Board, id: VehicleId, direction: Direction, steps: usize) {
        if steps <= self.steps_of(id) {
            return;
        }
        self.steps[id.index()] = steps;
        let vehicle = board.vehicle(id);
        if steps > vehicle.reach(direction) {
            self.is_shut = true;
            return;
        }
        for row in vehicle.rows() {
            match board.ahead(vehicle, row, direction) {
                (gap, Some(other)) => self.ask(board, other, direction, steps.saturating_sub(gap)),
                (gap, None) => self.is_shut |= gap < steps,
            }
        }
    }
}
