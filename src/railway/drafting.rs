//! What a designer does to a board. Each change gives a new one, or nothing if it cannot be made.

use super::letters::LETTERS;
use super::limits::MAX_STEP_COST;
use super::{Board, Cell, Direction, Kind, Vehicle, VehicleId};
use crate::score::Energy;

/// What a new heavy vehicle's step costs beyond its cells.
const BALLAST: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A car, a long vehicle or a tall one, as its shape has it.
    Plain,
    Heavy,
    OneWay(Direction),
    Rock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Board {
    /// With one piece from corner to corner, in place of whatever it lands on.
    pub fn painted(&self, brush: Brush, one: Cell, other: Cell) -> Option<Self> {
        let corner = Cell {
            row: one.row.min(other.row),
            column: one.column.min(other.column),
        };
        let width = one.column.abs_diff(other.column) + 1;
        let height = one.row.abs_diff(other.row) + 1;
        let mut new = Vehicle::new(Kind::Car, corner, width, height);
        let mut kept = self.pieces().to_vec();
        kept.retain(|old| !old.cells().any(|cell| new.covers(cell)));
        if brush == Brush::Heavy {
            new.step_cost.0 = (new.step_cost.0 + BALLAST).min(MAX_STEP_COST);
        }
        new.kind = match brush {
            Brush::Plain | Brush::Heavy => spelling(&new, &kept),
            Brush::OneWay(direction) => Kind::OneWay(direction),
            Brush::Rock => Kind::Rock,
        };
        self.holding(kept.into_iter().chain([new]))
    }

    pub fn erased(&self, cell: Cell) -> Option<Self> {
        self.holding(self.all_but(self.at(cell)?))
    }

    /// With the piece's top left cell at `corner`, if there is room for it there.
    pub fn moved(&self, id: VehicleId, corner: Cell) -> Option<Self> {
        let mut vehicle = *self.vehicle(id);
        (vehicle.row, vehicle.column) = (corner.row, corner.column);
        self.holding(self.all_but(id).chain([vehicle]))
    }

    /// Only a letter can be given a cost, so rocks and one-way cars cannot.
    pub fn priced(&self, id: VehicleId, step_cost: Energy) -> Option<Self> {
        let mut vehicle = *self.vehicle(id);
        if !vehicle.can_be_priced() {
            return None;
        }
        vehicle.step_cost = step_cost;
        let others = Vec::from_iter(self.all_but(id));
        vehicle.kind = spelling(&vehicle, &others);
        self.holding(others.into_iter().chain([vehicle]))
    }

    /// With rows or columns added at one edge or taken from it. Pieces that no longer fit go.
    pub fn resized(&self, edge: Edge, by: isize) -> Option<Self> {
        let along = |wanted: &[Edge]| if wanted.contains(&edge) { by } else { 0 };
        let height = (self.height()).checked_add_signed(along(&[Edge::Top, Edge::Bottom]))?;
        let width = (self.width()).checked_add_signed(along(&[Edge::Left, Edge::Right]))?;
        let kept = self.pieces().iter().filter_map(|&(mut vehicle)| {
            vehicle.row = vehicle.row.checked_add_signed(along(&[Edge::Top]))?;
            vehicle.column = vehicle.column.checked_add_signed(along(&[Edge::Left]))?;
            (vehicle.rows().end <= height && vehicle.columns().end <= width).then_some(vehicle)
        });
        Self::new(height, width, self.gauge().min(width), kept.collect()).ok()
    }

    pub fn with_gauge(&self, gauge: usize) -> Option<Self> {
        Self::new(self.height(), self.width(), gauge, self.pieces().to_vec()).ok()
    }

    fn all_but(&self, gone: VehicleId) -> impl Iterator<Item = Vehicle> {
        (self.vehicles()).filter_map(move |(id, vehicle)| (id != gone).then_some(*vehicle))
    }

    fn holding(&self, vehicles: impl Iterator<Item = Vehicle>) -> Option<Self> {
        let vehicles = vehicles.collect();
        Self::new(self.height(), self.width(), self.gauge(), vehicles).ok()
    }
}

impl Vehicle {
    pub fn can_be_priced(&self) -> bool {
        !matches!(self.kind, Kind::Rock | Kind::OneWay(_))
    }
}

/// A digit where one will do; else the vehicle's own letter, unless another has it; else a free one.
fn spelling(vehicle: &Vehicle, others: &[Vehicle]) -> Kind {
    let is_plain = vehicle.step_cost == vehicle.plain_cost();
    let is_free = |kind: &Kind| others.iter().all(|other| other.kind != *kind);
    match (vehicle.height, vehicle.width, vehicle.kind) {
        (1, 1, _) if is_plain => Kind::Car,
        (1, 2..=9, _) if is_plain => Kind::Long,
        (.., own @ Kind::Lettered(_)) if is_free(&own) => own,
        // With none free, `Board::new` finds one that can be shared.
        _ => (LETTERS.chars().map(Kind::Lettered).find(is_free)).unwrap_or(Kind::Lettered('A')),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;

    fn board(rows: &str, costs: &[(char, u32)]) -> Board {
        let rows = Vec::from_iter(rows.split('/'));
        Board::parse(&rows, 1, &BTreeMap::from_iter(costs.iter().copied())).unwrap()
    }

    fn at(row: usize, column: usize) -> Cell {
        Cell { row, column }
    }

    #[test]
    fn a_new_piece_replaces_all_that_it_touches_and_is_spelt_by_its_shape() {
        let start = board("333./1..A/...A", &[]);
        let paint = |brush, one, other| start.painted(brush, one, other);
        let plain = |one, other| paint(Brush::Plain, one, other).unwrap();
        assert_eq!(plain(at(0, 1), at(0, 1)), board(".1../1..A/...A", &[]));
        assert_eq!(plain(at(1, 1), at(1, 0)), board("333./22.A/...A", &[]));
        assert_eq!(plain(at(2, 1), at(1, 2)), board("333./1BBA/.BBA", &[]));
        let heavy = board("333./1..A/BB.A", &[('B', 4)]);
        assert_eq!(paint(Brush::Heavy, at(2, 0), at(2, 1)), Some(heavy));
        assert_eq!(paint(Brush::Rock, at(2, 0), at(2, 1)), None);
        assert_eq!(paint(Brush::Plain, at(2, 3), at(2, 4)), None);
    }

    #[test]
    fn a_piece_moves_only_into_free_cells_and_never_merges_with_a_namesake() {
        let start = board("A..A/#...", &[]);
        let id = start.at(at(0, 3)).unwrap();
        assert_eq!(start.moved(id, at(0, 1)), Some(board("AB../#...", &[])));
        assert_eq!(start.moved(id, at(1, 0)), None);
        assert_eq!(start.moved(id, at(2, 0)), None);
    }

    #[test]
    fn a_cost_changes_one_vehicle_and_brings_a_letter_only_while_it_needs_one() {
        let start = board("H.H.22#", &[('H', 3)]);
        let price = |board: &Board, column, cost| {
            board.priced(board.at(at(0, column)).unwrap(), Energy(cost))
        };
        let first = board("A.H.22#", &[('A', 4), ('H', 3)]);
        assert_eq!(price(&start, 0, 4), Some(first));
        let dearer = price(&start, 4, 9).unwrap();
        assert_eq!(dearer.rows(), ["H.H.AA#"]);
        assert_eq!(price(&dearer, 4, 2).as_ref(), Some(&start));
        for (column, cost) in [(0, 0), (0, 100), (6, 2)] {
            assert_eq!(price(&start, column, cost), None);
        }
    }

    #[test]
    fn resizing_drops_what_no_longer_fits_and_narrows_the_gauge() {
        let start = board("1.22/.#..", &[]);
        assert_eq!(start.resized(Edge::Right, -1), Some(board("1../.#.", &[])));
        assert_eq!(start.resized(Edge::Left, -1), Some(board(".22/#..", &[])));
        let taller = board("..../1.22/.#..", &[]);
        assert_eq!(start.resized(Edge::Top, 1), Some(taller));
        assert_eq!(start.resized(Edge::Bottom, -2), None);
        assert_eq!(start.resized(Edge::Right, 29), None);
        let narrowed = start.with_gauge(4).unwrap().resized(Edge::Right, -1);
        assert_eq!(narrowed.unwrap().gauge(), 3);
    }

    #[test]
    fn there_can_be_more_tall_vehicles_than_letters() {
        let mut full = Board::new(8, 32, 1, Vec::new()).unwrap();
        for (row, column) in (0..128).map(|number| (number / 32 * 2, number % 32)) {
            let (top, bottom) = (at(row, column), at(row + 1, column));
            full = full.painted(Brush::Plain, top, bottom).unwrap();
        }
        let reread = Board::parse(&full.rows(), 1, &full.costs()).unwrap();
        assert_eq!(reread.vehicles().len(), 128);
    }

    proptest! {
        #[test]
        fn fuzz_every_draft_reads_back_as_it_was_written(
            changes in prop::collection::vec((0..7_u8, [0..6_usize, 0..6, 0..6, 0..6]), 0..30),
        ) {
            let mut draft = board("A.A../.22.#/B.<.B/B...B", &[('A', 5)]);
            for (choice, [a, b, c, d]) in changes {
                let (one, other) = (at(a, b), at(c, d));
                let edge = [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right][a % 4];
                let changed = match choice {
                    0 => draft.painted(Brush::Plain, one, other),
                    1 => draft.painted(Brush::Heavy, one, other),
                    2 => draft.painted(Brush::Rock, one, one),
                    3 => draft.erased(one),
                    4 => draft.at(one).and_then(|id| draft.moved(id, other)),
                    5 => draft.at(one).and_then(|id| draft.priced(id, Energy(c as u32))),
                    _ => draft.resized(edge, b as isize - 2),
                };
                draft = changed.unwrap_or(draft);
                let reread = Board::parse(&draft.rows(), draft.gauge(), &draft.costs());
                prop_assert_eq!(reread.as_ref(), Ok(&draft));
            }
        }
    }
}
