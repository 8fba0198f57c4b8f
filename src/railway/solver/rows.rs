//! Costs in linear time, for boards on which no vehicle spans rows.

use crate::railway::{Board, Direction, VehicleId};
use crate::score::Energy;

pub fn column_costs(board: &Board) -> Vec<Option<Energy>> {
    let (width, gauge) = (board.width(), board.gauge());
    let mut costs = vec![Some(0); width - gauge + 1];
    let (mut left, mut right) = (Sweep::default(), Sweep::default());
    for row in 0..board.height() {
        let cells = board.row(row);
        left.read(board, cells.iter(), Direction::Left);
        right.read(board, cells.iter().rev(), Direction::Right);
        for (line, cost) in costs.iter_mut().enumerate() {
            // The row parts somewhere on the line. A vehicle across that place goes whole, one way or the
            // other, so the parting is moved to either end of it.
            let partings =
                (line..=line + gauge).flat_map(|place| match cells.get(place).copied().flatten() {
                    Some(id) if board.vehicle(id).column < place => {
                        let columns = board.vehicle(id).columns();
                        [columns.start, columns.end]
                    }
                    _ => [place; 2],
                });
            let cheapest = partings.filter_map(|parting| {
                Some(
                    left.pack(parting, line)?
                        + right.pack(width - parting, width - line - gauge)?,
                )
            });
            *cost = cost.zip(cheapest.min()).map(|(sum, row)| sum + row);
        }
    }
    costs.into_iter().map(|cost| cost.map(Energy)).collect()
}

/// Running totals along a row, from the edge that its vehicles are packed towards.
#[derive(Default)]
struct Sweep {
    /// For each number of cells from the edge.
    prefixes: Vec<Prefix>,
    /// For each number of gaps, the sum of `Prefix::step_costs` at those gaps.
    gap_sums: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Prefix {
    step_costs: u32,
    gaps: usize,
    /// The gaps beyond a piece that will not go this way.
    lost_gaps: usize,
}

impl Sweep {
    fn read<'a>(
        &mut self,
        board: &Board,
        cells: impl Iterator<Item = &'a Option<VehicleId>>,
        towards: Direction,
    ) {
        let (mut prefix, mut previous) = (Prefix::default(), None);
        self.prefixes.clear();
        self.prefixes.push(prefix);
        self.gap_sums.clear();
        self.gap_sums.push(0);
        for &cell in cells {
            match cell.map(|id| board.vehicle(id)) {
                None => {
                    let sum = self.gap_sums[prefix.gaps] + prefix.step_costs;
                    self.gap_sums.push(sum);
                    prefix.gaps += 1;
                }
                Some(vehicle) if !vehicle.may_go(towards) => prefix.lost_gaps = prefix.gaps,
                Some(vehicle) if cell != previous => prefix.step_costs += vehicle.step_cost.0,
                Some(_) => {}
            }
            previous = cell;
            self.prefixes.push(prefix);
        }
    }

    /// The cost of fitting all that is in the first `cells` cells into the first `room`. It uses up the
    /// nearest gaps, and each of those costs one step of everything between it and the far end.
    fn pack(&self, cells: usize, room: usize) -> Option<u32> {
        let prefix = self.prefixes[cells];
        let needed = cells.saturating_sub(room);
        (needed <= prefix.gaps - prefix.lost_gaps).then(|| {
            let unmoved = self.gap_sums[prefix.gaps] - self.gap_sums[prefix.gaps - needed];
            needed as u32 * prefix.step_costs - unmoved
        })
    }
}
