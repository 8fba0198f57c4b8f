//! The railway as a [`Puzzle`].

use super::Puzzle;
use crate::railway::{Board, Cell, Direction, Move, Refusal};
use crate::score::Energy;

impl Puzzle for Board {
    type Move = Move;
    type Obstacle = Refusal;

    const STAR: Energy = Energy(1);

    fn check(&self, step: Move) -> Result<(), Refusal> {
        Board::check(self, step)
    }

    fn make(&mut self, step: Move) {
        self.apply(step).expect("the move was checked");
    }

    fn cost(&self, step: Move) -> Energy {
        self.step_cost(step)
    }

    fn open_moves(&self) -> impl Iterator<Item = Move> {
        self.legal_moves()
    }

    fn is_won(&self) -> bool {
        Board::is_won(self)
    }

    fn write_move(&self, step: Move) -> String {
        let vehicle = self.vehicle(step.vehicle);
        let way = step.direction.name();
        format!("{} {} {way}", vehicle.row + 1, vehicle.column + 1)
    }

    fn read_move(&self, written: &str) -> Option<Move> {
        let mut words = written.splitn(3, ' ');
        let mut index = || words.next()?.parse::<usize>().ok()?.checked_sub(1);
        let (row, column) = (index()?, index()?);
        let (vehicle, name) = (self.at(Cell { row, column })?, words.next()?);
        let direction = Direction::ALL.into_iter().find(|it| it.name() == name)?;
        Some(Move { vehicle, direction })
    }
}
