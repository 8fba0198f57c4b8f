//! A cost that no win undercuts. The pieces are split into groups, and each group is solved alone, for every order of
//! the trains, as if a train waited for the player's word. The bound is the groups' sum for the cheapest order.
//!
//! It falls by no more than a move costs, and is the same whichever position it was built from.

use std::cmp::Reverse;

use super::layout::{Cells, Layout, Places, Position, Slider, Trains, each};

/// Above any real cost, and small enough to add up for a board full of pieces.
pub const NEVER: u32 = 1 << 24;
/// The orders of four trains.
const MOST_ORDERS: usize = 24;
const FACTORIALS: [usize; 5] = [1, 1, 2, 6, MOST_ORDERS];

pub struct Bound {
    groups: Vec<Group>,
    /// For each slider, its group and what one place adds to the group's arrangement.
    members: Vec<(usize, usize)>,
    /// For each set of trains gone, how many orders the others have.
    orders: Vec<usize>,
}

/// An arrangement of a group is its members' places, as the digits of one number.
struct Group {
    /// For each set of trains gone, each arrangement's cost in each order of the others.
    costs: Vec<Vec<u32>>,
}

/// The bound at one position, in a form that gives its neighbours' quickly.
pub struct Reading<'a> {
    bound: &'a Bound,
    gone: Trains,
    arrangements: Vec<usize>,
    sums: [u32; MOST_ORDERS],
}

impl Bound {
    pub fn new(layout: &Layout) -> Self {
        // Larger groups give a better bound, and take longer to solve than a small station does.
        let most_arrangements = 2 << (layout.most_positions().ilog2() / 3).min(10);
        let every = layout.every_train();
        let waiting = |gone: Trains| (every & !gone).count_ones() as usize;
        let orders = Vec::from_iter((0..=every).map(|gone| FACTORIALS[waiting(gone)]));
        let mut members = vec![(0, 0); layout.sliders.len()];
        let mut groups = Vec::new();
        for indices in split(&layout.sliders, most_arrangements) {
            let mut weight = 1;
            for &index in &indices {
                members[index] = (groups.len(), weight);
                weight *= layout.sliders[index].places.len();
            }
            let sliders = Vec::from_iter(indices.iter().map(|&index| &layout.sliders[index]));
            groups.push(Group::new(layout, &sliders, &orders));
        }
        Self {
            groups,
            members,
            orders,
        }
    }

    pub fn at(&self, layout: &Layout, position: Position) -> u32 {
        let mut reading = self.reading();
        reading.take(&layout.places(position), position.gone());
        reading.with_gone(position.gone())
    }

    pub fn reading(&self) -> Reading<'_> {
        Reading {
            bound: self,
            gone: 0,
            arrangements: vec![0; self.groups.len()],
            sums: [0; MOST_ORDERS],
        }
    }

    fn costs(&self, group: usize, arrangement: usize, gone: Trains) -> &[u32] {
        let orders = self.orders[gone];
        &self.groups[group].costs[gone][arrangement * orders..][..orders]
    }
}

impl Reading<'_> {
    pub fn take(&mut self, places: &Places, gone: Trains) {
        self.gone = gone;
        self.arrangements.fill(0);
        for (&(group, weight), &place) in self.bound.members.iter().zip(places) {
            self.arrangements[group] += weight * usize::from(place);
        }
        self.sums = self.sums(gone);
    }

    /// The bound if these trains had gone.
    pub fn with_gone(&self, gone: Trains) -> u32 {
        let sums = &self.sums(gone)[..self.bound.orders[gone]];
        sums.iter().copied().fold(NEVER, u32::min)
    }

    /// The bound after one slider's step, which leaves these trains gone.
    pub fn after(&mut self, slider: usize, from: usize, to: usize, gone: Trains) -> u32 {
        let (group, weight) = self.bound.members[slider];
        let before = self.arrangements[group];
        let after = before + weight * to - weight * from;
        if gone != self.gone {
            self.arrangements[group] = after;
            let least = self.with_gone(gone);
            self.arrangements[group] = before;
            return least;
        }
        let [old, new] = [before, after].map(|at| self.bound.costs(group, at, gone));
        let sums = self.sums.iter().zip(old).zip(new);
        (sums.map(|((sum, old), new)| sum - old + new)).fold(NEVER, u32::min)
    }

    fn sums(&self, gone: Trains) -> [u32; MOST_ORDERS] {
        let mut sums = [0; MOST_ORDERS];
        for (group, &arrangement) in self.arrangements.iter().enumerate() {
            let costs = self.bound.costs(group, arrangement, gone);
            (sums.iter_mut().zip(costs)).for_each(|(sum, cost)| *sum += cost);
        }
        sums
    }
}

impl Group {
    fn new(layout: &Layout, sliders: &[&Slider], orders: &[usize]) -> Self {
        let covers = covers(sliders);
        let steps = steps(sliders, &covers);
        let every = layout.every_train();
        let mut costs = vec![Vec::new(); every + 1];
        costs[every] = vec![0; covers.len()];
        for gone in (0..every).rev() {
            let count = orders[gone];
            let stands = |at: usize| covers[at].filter(|cells| cells & layout.walls[gone] == 0);
            let mut table = vec![NEVER; covers.len() * count];
            // An order is its first train, and then an order of the rest.
            for (at, row) in table.chunks_mut(count).enumerate() {
                let Some(cells) = stands(at) else { continue };
                let mut unfilled = row;
                for train in each(every & !gone) {
                    let (later, rest) = (gone | 1 << train, orders[gone | 1 << train]);
                    let part = unfilled.split_off_mut(..rest).expect("orders add up");
                    if (cells | layout.walls[gone]) & layout.ways[train] == 0 {
                        part.copy_from_slice(&costs[later][at * rest..][..rest]);
                    }
                }
            }
            let open = |step: &&Step| stands(step.from).is_some() && stands(step.to).is_some();
            relax(
                &mut table,
                count,
                &Vec::from_iter(steps.iter().filter(open)),
            );
            costs[gone] = table;
        }
        Self { costs }
    }
}

/// From one arrangement to another.
struct Step {
    from: usize,
    to: usize,
    cost: u32,
}

/// The cells of each arrangement, unless two members overlap in it.
fn covers(sliders: &[&Slider]) -> Vec<Option<Cells>> {
    sliders.iter().fold(vec![Some(0)], |others, slider| {
        let beside = |&place: &Cells| {
            let joined = move |cells: Cells| (cells & place == 0).then_some(cells | place);
            others.iter().map(move |cells| cells.and_then(joined))
        };
        slider.places.iter().flat_map(beside).collect()
    })
}

fn steps(sliders: &[&Slider], covers: &[Option<Cells>]) -> Vec<Step> {
    let mut steps = Vec::new();
    for from in (0..covers.len()).filter(|&from| covers[from].is_some()) {
        let mut weight = 1;
        for slider in sliders {
            let place = from / weight % slider.places.len();
            for next in (0..2).filter_map(|way| slider.next(place, way)) {
                let (to, cost) = (from + weight * next - weight * place, slider.cost);
                steps.extend(covers[to].map(|_| Step { from, to, cost }));
            }
            weight *= slider.places.len();
        }
    }
    steps
}

/// Lowers each cost to that of a step and what follows it, until none falls.
fn relax(table: &mut [u32], orders: usize, steps: &[&Step]) {
    let mut take = |step: &&Step| {
        let rows = [step.from, step.to].map(|at| at * orders..(at + 1) * orders);
        let [here, there] = table.get_disjoint_mut(rows).expect("a step goes elsewhere");
        let mut fell = false;
        for (here, there) in here.iter_mut().zip(there) {
            fell |= *there + step.cost < *here;
            *here = (*here).min(*there + step.cost);
        }
        fell
    };
    // A pass carries a cost the whole length of a lane, if it runs the right way.
    loop {
        let on = steps.iter().fold(false, |fell, step| take(step) | fell);
        let back = steps
            .iter()
            .rev()
            .fold(false, |fell, step| take(step) | fell);
        if !on && !back {
            return;
        }
    }
}

/// Joins the sliders that get most in each other's way, for as long as their groups stay small enough.
fn split(sliders: &[Slider], most_arrangements: usize) -> Vec<Vec<usize>> {
    let pairs = (0..sliders.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let mut pairs = Vec::from_iter(pairs.filter_map(|(first, second)| {
        Some((
            Reverse(crowding(&sliders[first], &sliders[second])?),
            first,
            second,
        ))
    }));
    pairs.sort_unstable();
    let mut groups = Vec::from_iter((0..sliders.len()).map(|index| vec![index]));
    let mut group_of = Vec::from_iter(0..sliders.len());
    for (_, first, second) in pairs {
        let (one, other) = (group_of[first], group_of[second]);
        let members = groups[one].iter().chain(&groups[other]);
        let arrangements: usize = members.map(|&index| sliders[index].places.len()).product();
        if one != other && arrangements <= most_arrangements {
            for index in std::mem::take(&mut groups[other]) {
                group_of[index] = one;
                groups[one].push(index);
            }
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// In how many of every thousand placings two sliders overlap. `None` if they never do.
fn crowding(one: &Slider, other: &Slider) -> Option<usize> {
    (one.sweep & other.sweep != 0).then(|| {
        let overlaps = |place: &Cells| {
            other
                .places
                .iter()
                .filter(|&cells| cells & place != 0)
                .count()
        };
        1000 * one.places.iter().map(overlaps).sum::<usize>()
            / (one.places.len() * other.places.len())
    })
}
