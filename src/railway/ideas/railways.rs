//! The tests of the railways' ideas.

use super::case::{BY_HALF, Case, Miss, PLAINLY, Verdict, WIDELY, require};
use super::step::share_a_row;
use crate::railway::insight::escape::Escape;
use crate::railway::solver::Lines;
use crate::railway::{Board, Column, Direction, Kind, Solution, Vehicle, VehicleId, Way};
use crate::score::{Energy, Stars};

/// The rocks and arrows that may be lifted, one at a time.
const MOST_LIFTED: usize = 32;

/// A blocker's way off the line in one solution.
struct Exit<'a> {
    id: VehicleId,
    vehicle: &'a Vehicle,
    direction: Direction,
    /// Those that must make room for it.
    helpers: Vec<VehicleId>,
    /// What it costs with those alone, and what its other way would.
    price: Option<Energy>,
    other_price: Option<Energy>,
}

fn exits<'a>(level: &'a Board, way: &Way) -> impl Iterator<Item = Exit<'a>> {
    level.blockers(way.track).filter_map(|(id, vehicle)| {
        let direction = way.moves.iter().find(|step| step.vehicle == id)?.direction;
        let escape = Escape::of(level, way.track, id, direction);
        let others = level.vehicles().map(|(other, _)| other);
        let helpers = others
            .filter(|&other| other != id && escape.involves(other))
            .collect();
        let other_price = Escape::of(level, way.track, id, direction.opposite()).price(level);
        Some(Exit {
            id,
            vehicle,
            direction,
            helpers,
            price: escape.price(level),
            other_price,
        })
    })
}

/// The items, if there are any.
fn some<T>(
    items: impl Iterator<Item = T>,
    otherwise: Miss,
) -> Result<impl Iterator<Item = T>, Miss> {
    let mut items = items.peekable();
    require(items.peek().is_some(), otherwise)?;
    Ok(items)
}

fn blockers(level: &Board, line: Column) -> Vec<VehicleId> {
    level.blockers(line).map(|(id, _)| id).collect()
}

pub fn is_affordable(solution: &Solution, line: Column) -> bool {
    let energy = solution
        .minimum()
        .map(|least| least + Energy(Stars::ALL.count()));
    (solution.column_costs().get(line.0)).is_some_and(|&cost| cost.is_some() && cost <= energy)
}

/// A line with a rock on it tempts nobody.
pub fn open_lines(level: &Board) -> impl Iterator<Item = Column> {
    (level.lines()).filter(|&line| !level.blockers(line).any(|(_, it)| it.is_fixed()))
}

pub fn occupied_cells(level: &Board, line: Column) -> usize {
    level
        .line_area(line)
        .cells()
        .filter_map(|cell| level.at(cell))
        .count()
}

pub fn queue(case: &Case) -> Verdict {
    case.every_way(|way| {
        exits(case.level, way)
            .find_map(|exit| {
                exit.vehicle.rows().find_map(|row| {
                    let is_in_row = |id: &VehicleId| case.level.vehicle(*id).rows().contains(&row);
                    let mut ahead = exit.helpers.iter().copied().filter(is_in_row);
                    Some(vec![exit.id, ahead.next()?, ahead.next()?])
                })
            })
            .ok_or(PLAINLY)
    })
}

pub fn mirage(case: &Case) -> Verdict {
    let cells = |&line: &Column| occupied_cells(case.level, line);
    let emptiest = open_lines(case.level).min_by_key(cells).ok_or(WIDELY)?;
    let as_empty = open_lines(case.level).filter(|line| cells(line) == cells(&emptiest));
    let winning = as_empty
        .filter(|&line| is_affordable(&case.solution, line))
        .count();
    require(winning == 0, Miss::By(winning.min(3) as u32))?;
    Ok(blockers(case.level, emptiest))
}

pub fn long_way_round(case: &Case) -> Verdict {
    let level = case.level;
    case.every_way(|way| {
        let steps = |exit: &Exit, side| exit.vehicle.steps_to_pass(&level.span(way.track), side);

        let goes_far = |it: &Exit| steps(it, it.direction.opposite()) < steps(it, it.direction);
        let mut far = some(exits(level, way).filter(goes_far), PLAINLY)?;
        Ok(vec![
            far.find(|exit| exit.other_price.is_some())
                .ok_or(BY_HALF)?
                .id,
        ])
    })
}

pub fn fullest(case: &Case) -> Verdict {
    let (level, best) = (case.level, case.solution.best_columns());
    let cells = occupied_cells(level, best[0]);
    let as_full = level
        .lines()
        .filter(|&line| occupied_cells(level, line) >= cells)
        .count();
    let others = as_full + best.len() - 2;
    require(
        others == 0 && level.lines().count() > 1,
        Miss::By(others.clamp(1, 4) as u32),
    )?;
    Ok(blockers(level, best[0]))
}

pub fn staircase(case: &Case) -> Verdict {
    let meet = |one, other| {
        share_a_row(
            case.level.vehicle(one).area(),
            case.level.vehicle(other).area(),
        )
    };
    case.every_way(|way| {
        exits(case.level, way)
            .find_map(|Exit { id, helpers, .. }| {
                let mut far_ones = helpers.iter().filter(|&&far| !meet(id, far));
                far_ones.find_map(|&far| {
                    let link = helpers
                        .iter()
                        .find(|&&link| meet(id, link) && meet(link, far))?;
                    Some(vec![id, *link, far])
                })
            })
            .ok_or(PLAINLY)
    })
}

pub fn two_birds(case: &Case) -> Verdict {
    case.every_way(|way| {
        let exits = Vec::from_iter(exits(case.level, way));
        let pairs = exits
            .iter()
            .flat_map(|one| exits.iter().map(move |other| (one, other)));
        let sharing = some(pairs.filter(|(one, other)| one.id != other.id), WIDELY)?.filter_map(
            |(one, other)| {
                let shared = one.helpers.iter().find(|id| other.helpers.contains(id))?;
                Some((one, vec![*shared, one.id, other.id]))
            },
        );
        let is_dearer = |exit: &Exit| exit.other_price.is_some() && exit.other_price < exit.price;
        Ok(some(sharing, PLAINLY)?
            .find(|(one, _)| is_dearer(one))
            .ok_or(BY_HALF)?
            .1)
    })
}

pub fn out_of_sight(case: &Case) -> Verdict {
    let level = case.level;
    let limited = Vec::from_iter(level.vehicles().filter(|(_, it)| it.kind != Kind::Plain));
    require(!limited.is_empty(), WIDELY)?;
    for &(id, piece) in limited.iter().take(MOST_LIFTED) {
        let mut vehicles = level.pieces().to_vec();
        vehicles[id.index()].kind = Kind::Plain;
        let lifted = level.holding(vehicles).ok_or(WIDELY)?;
        let mut lines = Lines::new(&lifted);
        let is_far = |line: &Column| {
            !piece.stands_in(&(line.0.saturating_sub(1)..line.0 + level.gauge() + 1))
        };
        let would_win = |line: Column| {
            !is_affordable(&case.solution, line)
                && lines.cost(line).is_some_and(|cost| cost < case.minimum)
        };
        if level.lines().filter(is_far).any(would_win) {
            return Ok(vec![id]);
        }
    }
    require(limited.len() <= MOST_LIFTED, Miss::TooMuchWork)?;
    Err(PLAINLY)
}

pub fn worth_its_weight(case: &Case) -> Verdict {
    let level = case.level;
    let is_heavy = |id: &VehicleId| level.vehicle(*id).is_heavy();
    let actors = case.every_way(|way| {
        let mut helpers = exits(level, way).flat_map(|exit| exit.helpers);
        Ok(vec![helpers.find(is_heavy).ok_or(PLAINLY)?])
    })?;
    let mut lines = Lines::new(level);
    let mut others = level.lines().filter_map(|line| lines.moves(line));
    require(
        others.any(|moves| !moves.iter().any(|step| is_heavy(&step.vehicle))),
        Miss::By(1),
    )?;
    Ok(actors)
}
