//! The pieces that a level can be asked to have, beyond cars.

use serde::{Deserialize, Serialize};

use super::dice::Dice;

use crate::railway::solver::{Lines, solve};
use crate::railway::{Board, Cell, Column, Direction, Kind, Vehicle};
use crate::score::Energy;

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
}

impl Piece {
    pub const ALL: [Self; 6] = [
        Self::Long,
        Self::Rocks,
        Self::OneWay,
        Self::Heavy,
        Self::Tall,
        Self::Double,
    ];

    pub fn is_on(self, board: &Board) -> bool {
        match self {
            Self::Double => board.gauge() == 2,
            _ => board.pieces().iter().any(|vehicle| self.describes(vehicle)),
        }
    }

    fn describes(self, vehicle: &Vehicle) -> bool {
        match self {
            Self::Long => vehicle.width > 1,
            Self::Rocks => vehicle.kind == Kind::Rock,
            Self::OneWay => matches!(vehicle.kind, Kind::OneWay(_)),
            Self::Heavy => vehicle.is_heavy(),
            Self::Tall => vehicle.height > 1,
            Self::Double => false,
        }
    }

    /// Whether making just one such piece ordinary would lower the minimum. On a railway only the
    /// pieces and lines around the best line are tried, which keeps a wide board quick.
    pub(super) fn matters(self, board: &Board, best: Column, minimum: Energy) -> bool {
        const REACH: usize = 5;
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
        let easing_helps = |eased: &[Vehicle]| {
            let mut vehicles = board.pieces().to_vec();
            vehicles.retain(|vehicle| !eased.contains(vehicle));
            vehicles.extend(eased.iter().flat_map(|vehicle| self.ordinary(vehicle)));
            board.holding(vehicles).is_some_and(is_cheaper)
        };
        if self == Self::Double {
            return board.with_gauge(1).is_some_and(is_cheaper);
        }
        // Cutting up a heavy vehicle would also lighten it, and prove nothing about its shape.
        let mut such = board.pieces().to_vec();
        such.retain(|vehicle| {
            self.describes(vehicle) && vehicle.is_heavy() == (self == Self::Heavy)
        });
        such.retain(|vehicle| vehicle.stands_in(&near));
        any_one_helps(&such, &easing_helps)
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
        Piece::Long => 5,
        Piece::OneWay | Piece::Heavy => 3,
        Piece::Rocks => 1,
        Piece::Double => 0,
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
        Some(Piece::Double) | None => (Kind::Plain, 1, 1),
    };
    let mut vehicle = Vehicle::new(kind, corner, width, height);

    if piece == Some(Piece::Heavy) {
        vehicle.step_cost += Energy(dice.pick(&[1, 2, 2, 3, 4]));
    }
    vehicle
}
