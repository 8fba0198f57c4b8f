//! The railway as a [`Puzzle`].

use super::Puzzle;
use crate::railway::{Board, Direction, Move, Refusal};
use crate::score::Energy;

impl Puzzle for Board {
    type Move = Move;
    type Obstacle = Refusal;

    const STAR: Energy = Energy(1);

    fn after(&self, step: Move) -> Result<Self, Refusal> {
        let mut board = self.clone();
        board.apply(step)?;
        Ok(board)
    }

    fn cost(&self, step: Move) -> Energy {
        self.vehicle(step.vehicle).step_cost
    }

    fn open_moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn is_won(&self) -> bool {
        Board::is_won(self)
    }

    fn write_move(&self, step: Move) -> String {
        let vehicle = self.vehicle(step.vehicle);
        let way = match step.direction {
            Direction::Left => "left",
            Direction::Right => "right",
        };
        format!("{} {} {way}", vehicle.row + 1, vehicle.column + 1)
    }

    fn to_code(&self) -> String {
        self.code()
    }
}
