//! One line of a railway level against the others, and against the rules of thumb.

use crate::railway::solver::{Lines, Solution};
use crate::railway::{Board, Column};
use crate::score::Stars;

/// A line's cost, beside what three rules of thumb make of it.
pub struct Prices {
    pub cost: Option<u32>,
    pub occupied_cells: u32,
    /// `None` with a rock on the line.
    pub step_costs: Option<u32>,
    pub alone: Option<u32>,
}

impl Prices {
    pub fn of(board: &Board, lines: &mut Lines, line: Column) -> Self {
        let span = board.span(line);
        let cells = (0..board.height()).flat_map(|row| &board.row(row)[span.clone()]);
        let step_costs = (board.blockers(line))
            .map(|(_, vehicle)| (!vehicle.is_fixed()).then_some(vehicle.step_cost.0));
        Self {
            cost: lines.cost(line).map(|cost| cost.0),
            occupied_cells: cells.flatten().count() as u32,
            step_costs: step_costs.sum(),
            alone: lines.priced_alone(line).map(|price| price.0),
        }
    }
}

/// The cheapest way to clear one line, and of those the one that moves fewest vehicles.
#[derive(Default)]
pub struct Route {
    pub cost: u32,
    pub moves: u32,
    blockers: u32,
    /// The vehicles that move only to make room.
    helpers: u32,
    /// The most vehicles that wait one for the next.
    chain: u32,
    /// The rows that the moved vehicles tie together, a bit each.
    tied_rows: u64,
    /// What pricing each blocker alone counts twice.
    shared: u32,
    /// Whether sending every blocker its cheaper way would cost more.
    takes_a_dearer_way: bool,
}

impl Route {
    pub fn of(board: &Board, lines: &mut Lines, line: Column) -> Option<Self> {
        let mut route = Self::default();
        let mut chains = vec![0; board.pieces().len()];
        for steps in lines.moves(line)?.chunk_by(PartialEq::eq) {
            let vehicle = board.vehicle(steps[0].vehicle);
            route.moves += steps.len() as u32;
            route.cost += steps.len() as u32 * vehicle.step_cost.0;
            if vehicle.stands_in(&board.span(line)) {
                route.blockers += 1;
            } else {
                route.helpers += 1;
            }
            if vehicle.height > 1 {
                route.tied_rows |= ((1 << vehicle.height) - 1) << vehicle.row;
            }
            let awaited = vehicle.rows().filter_map(|row| {
                let (gap, other) = board.ahead(vehicle, row, steps[0].direction);
                Some(chains[other.filter(|_| gap < steps.len())?.index()])
            });
            let chain = 1 + awaited.max().unwrap_or(0);
            chains[steps[0].vehicle.index()] = chain;
            route.chain = route.chain.max(chain);
        }
        route.shared = lines.priced_alone(line)?.0.saturating_sub(route.cost);
        route.takes_a_dearer_way = lines.cost_by_cheaper_ways(line)?.0 > route.cost;
        Some(route)
    }

    pub fn short_of_deceptive(&self) -> u32 {
        2u32.saturating_sub(self.helpers)
    }

    /// Another line can only be priced between this one's cost and its price if they are 2 apart.
    pub fn short_of_deep(&self) -> u32 {
        2u32.saturating_sub(self.shared) + 2 * u32::from(!self.takes_a_dearer_way)
    }
}

/// One line against all the others.
///
/// Each `short_of` is 0 when the line has what that word adds to the one before. Otherwise it says roughly
/// how far off it is, which gives the generator a slope to climb.
pub struct Study {
    route: Route,
    own: Prices,
    rivals: Vec<Prices>,
}

impl Study {
    pub fn new(board: &Board, lines: &mut Lines, line: Column, route: Route) -> Self {
        let own = Prices::of(board, lines, line);
        let others = board.lines().filter(|&other| other != line);
        let rivals = others
            .map(|other| Prices::of(board, lines, other))
            .collect();
        Self { route, own, rivals }
    }

    pub fn of_best(board: &Board, solution: &Solution) -> Option<Self> {
        let line = *solution.best_columns().first()?;
        let mut lines = Lines::new(board);
        let route = Route::of(board, &mut lines, line)?;
        Some(Self::new(board, &mut lines, line, route))
    }

    pub fn cost(&self) -> u32 {
        self.route.cost
    }

    /// The costs of the other lines that can be cleared.
    pub fn rival_costs(&self) -> impl Iterator<Item = u32> {
        self.rivals.iter().filter_map(|rival| rival.cost)
    }

    pub fn short_of_unique(&self) -> u32 {
        let undercut = |cost| (self.cost() + 1).saturating_sub(cost);
        self.rival_costs().map(undercut).sum()
    }

    pub fn short_of_deceptive(&self) -> u32 {
        self.short_of_misleading(|line| Some(line.occupied_cells))
            + self.short_of_misleading(|line| line.step_costs)
            + self.route.short_of_deceptive()
            + self.short_of_lower_stars(2)
    }

    pub fn short_of_deep(&self) -> u32 {
        self.short_of_misleading(|line| line.alone) + 2 * u32::from(!self.route.takes_a_dearer_way)
    }

    /// Whether other lines win with this many different numbers of stars.
    pub fn short_of_lower_stars(&self, wanted: usize) -> u32 {
        let last = self.cost() + Stars::ALL.count();
        let earned = (self.cost() + 1..=last).filter(|&cost| self.rival_costs().any(|c| c == cost));
        let missing = wanted.saturating_sub(earned.count());
        let nearest_miss = self.rival_costs().filter(|&cost| cost > last).min();
        match missing {
            0 => 0,
            _ => missing as u32 + nearest_miss.map_or(2, |cost| (cost - last) / 2).min(2),
        }
    }

    /// What a player has to work out.
    pub fn points(&self) -> u32 {
        let (route, own) = (&self.route, &self.own);
        let plausible = self.rivals.iter().filter(|rival| {
            let tempts =
                |cost| cost <= route.cost + 2 || rival.occupied_cells <= own.occupied_cells;
            rival.cost.is_some_and(tempts)
        });
        let fails = |rule| u32::from(self.short_of_misleading(rule) == 0);
        route.blockers.min(8)
            + 2 * route.helpers
            + route.chain.saturating_sub(1)
            + plausible.count().min(6) as u32
            + route.tied_rows.count_ones().min(6)
            + 2 * fails(|line| Some(line.occupied_cells))
            + 2 * fails(|line| line.step_costs)
            + 3 * fails(|line| line.alone)
            + 4 * u32::from(route.takes_a_dearer_way)
    }

    /// Whether a rule of thumb prefers another line.
    fn short_of_misleading(&self, rule: fn(&Prices) -> Option<u32>) -> u32 {
        match (self.rivals.iter().filter_map(rule).min(), rule(&self.own)) {
            (Some(least), Some(own)) => (least + 1).saturating_sub(own),
            _ => 8,
        }
    }
}
