//! The pieces that a level can be asked to have, beyond cars.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use crate::railway::solver::{Answer, Lines, StationSolver, Terms, solve};
use crate::railway::{Board, Cell, Column, Direction, Kind, Train, Vehicle};
use crate::score::Energy;

/// The positions that a search on a generated station may see, which keeps its hints quick.
pub const STATION_WORK: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Piece {
    /// Vehicles wider than one cell
    Long,
    /// Rocks, which never move
    Rocks,
    /// Cars that move only one way
    OneWay,
    /// Vehicles that cost more than their cells
    Heavy,
    /// Vehicles that span rows
    Tall,
    /// Double track: two neighbouring columns to clear
    Double,
    /// Trains that stand on the board, before or after they go. Makes stations
    Stops,
    /// Vehicles that run up and down. Makes stations
    Wagons,
}

impl Piece {
    pub const ALL: [Self; 8] = [
        Self::Long,
        Self::Rocks,
        Self::OneWay,
        Self::Heavy,
        Self::Tall,
        Self::Double,
        Self::Stops,
        Self::Wagons,
    ];

    pub fn makes_stations(self) -> bool {
        matches!(self, Self::Stops | Self::Wagons)
    }

    pub fn is_on(self, board: &Board) -> bool {
        match self {
            Self::Double => board.gauge() == 2,
            Self::Stops => (board.trains().iter()).any(|train| train.from.or(train.to).is_some()),
            _ => board.pieces().iter().any(|vehicle| self.describes(vehicle)),
        }
    }

    fn describes(self, vehicle: &Vehicle) -> bool {
        match self {
            Self::Long => vehicle.width > 1,
            Self::Rocks => vehicle.kind == Kind::Rock,
            Self::OneWay => matches!(vehicle.kind, Kind::OneWay(_)),
            Self::Heavy => vehicle.is_heavy(),
            Self::Tall => vehicle.height > 1 && vehicle.kind != Kind::Wagon,
            Self::Wagons => vehicle.kind == Kind::Wagon,
            Self::Double | Self::Stops => false,
        }
    }

    /// Whether making just one such piece ordinary would lower the minimum. On a railway only the
    /// pieces and lines around the best line are tried, which keeps a wide board quick.
    pub(super) fn matters(self, board: &Board, best: Column, minimum: Energy) -> bool {
        const REACH: usize = 5;
        if board.is_station() {
            return self.changes_station(board, minimum);
        }
        let near = match board.is_junction() {
            true => 0..board.width(),
            false => best.0.saturating_sub(REACH)..best.0 + board.gauge() + REACH,
        };
        let is_cheaper = |eased: Board| {
            if eased.is_junction() {
                return solve(&eased).minimum().is_some_and(|cost| cost < minimum);
            }
            let mut lines = Lines::new(&eased);
            (eased.lines().filter(|line| near.contains(&line.0)))
                .filter_map(|line| lines.cost(line))
                .any(|cost| cost < minimum)
        };
        let easing_helps = |eased: &[Vehicle]| self.eased(board, eased).is_some_and(is_cheaper);
        if self == Self::Double {
            return board.with_gauge(1).is_some_and(is_cheaper);
        }
        let such = self.among(board).filter(|vehicle| vehicle.stands_in(&near));
        any_one_helps(&Vec::from_iter(such), &easing_helps)
    }

    /// On a station an ordinary piece may as well raise the minimum, since being in the way can help.
    fn changes_station(self, board: &Board, minimum: Energy) -> bool {
        let differs = |eased: Board| {
            let terms = Terms {
                most: Some(minimum),
                ..Terms::within(STATION_WORK)
            };
            let answer = StationSolver::new(&eased).ask(&eased, terms);
            answer != Answer::GaveUp && answer.cost() != Some(minimum)
        };
        if self == Self::Stops {
            let passing = Vec::from_iter(board.tracks().iter().map(|&track| Train::new(track)));
            return board.with_trains(&passing, &[]).is_ok_and(differs);
        }
        (self.among(board)).any(|vehicle| self.eased(board, &[vehicle]).is_some_and(differs))
    }

    /// Cutting up a heavy vehicle would also lighten it, and prove nothing about its shape.
    fn among(self, board: &Board) -> impl Iterator<Item = Vehicle> {
        (board.pieces().iter().copied())
            .filter(move |piece| self.describes(piece) && piece.is_heavy() == (self == Self::Heavy))
    }

    fn eased(self, board: &Board, eased: &[Vehicle]) -> Option<Board> {
        let others = (board.pieces().iter().copied()).filter(|vehicle| !eased.contains(vehicle));
        board.holding(others.chain(eased.iter().flat_map(|vehicle| self.ordinary(vehicle))))
    }

    /// What stands in a vehicle's place once it loses this quality and no other.
    fn ordinary(self, vehicle: &Vehicle) -> Vec<Vehicle> {
        let (width, height) = match self {
            Self::Long => (1, vehicle.height),
            Self::Tall => (vehicle.width, 1),
            _ => (vehicle.width, vehicle.height),
        };
        let starts_a_part = |cell: &Cell| {
            (cell.row - vehicle.row).is_multiple_of(height)
                && (cell.column - vehicle.column).is_multiple_of(width)
        };
        (vehicle.cells().filter(starts_a_part))
            .map(|corner| Vehicle::new(Kind::Plain, corner, width, height))
            .collect()
    }
}

/// Easing more vehicles never costs more, so a group that does not help rules out all of its members.
fn any_one_helps(group: &[Vehicle], helps: &impl Fn(&[Vehicle]) -> bool) -> bool {
    let (first, second) = group.split_at(group.len() / 2);
    !group.is_empty()
        && helps(group)
        && (first.is_empty() || any_one_helps(first, helps) || any_one_helps(second, helps))
}

/// A car, or one of these pieces, with its corner on the cell.
pub fn random_vehicle(pieces: &[Piece], corner: Cell, dice: &mut Dice) -> Vehicle {
    let shares = |piece: &Piece| match piece {
        Piece::Tall => 9,
        Piece::Wagons => 7,
        Piece::Long => 5,
        Piece::OneWay | Piece::Heavy => 3,
        Piece::Rocks => 1,
        Piece::Double | Piece::Stops => 0,
    };
    const CAR_SHARES: usize = 9;
    let drawn = dice.below(CAR_SHARES + pieces.iter().map(shares).sum::<usize>());
    let mut lots = (pieces.iter()).flat_map(|piece| std::iter::repeat_n(*piece, shares(piece)));

    let mut stretch =
        |piece, chances| 1 + usize::from(pieces.contains(&piece) && dice.one_in(chances));
    let piece = lots.nth(drawn);
    let (kind, width, height) = match piece {
        Some(Piece::Long) => (Kind::Plain, dice.pick(&[2, 2, 2, 2, 3, 3, 3, 4]), 1),
        Some(Piece::Rocks) => (Kind::Rock, 1, 1),
        Some(Piece::OneWay) => (Kind::OneWay(dice.pick(&Direction::SIDEWAYS)), 1, 1),
        Some(Piece::Heavy) => (
            Kind::Plain,
            stretch(Piece::Long, 4),
            stretch(Piece::Tall, 4),
        ),
        Some(Piece::Tall) => (
            Kind::Plain,
            stretch(Piece::Long, 6),
            dice.pick(&[2, 2, 2, 3]),
        ),
        Some(Piece::Wagons) => (Kind::Wagon, 1, dice.pick(&[1, 2, 2, 2, 3])),
        Some(Piece::Double | Piece::Stops) | None => (Kind::Plain, 1, 1),
    };
    let mut vehicle = Vehicle::new(kind, corner, width, height);

    if piece == Some(Piece::Heavy) {
        vehicle.step_cost += Energy(dice.pick(&[1, 2, 2, 3, 4]));
    }
    vehicle
}
