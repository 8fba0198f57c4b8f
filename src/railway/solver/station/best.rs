//! Every best solution at once, as the moves between the positions that lie on one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::bound::Bound;
use super::layout::{Layout, Position};
use crate::railway::rules::Move;
use crate::score::Energy;

/// A move between two positions. They are numbered from 0, the start, and the numbers have gaps.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: usize,
    pub step: Move,
    pub to: usize,
}

/// Each link comes after all that lead to its start. `None` if more than `work` positions have to be seen.
pub fn best_links(
    layout: &Layout,
    bound: &Bound,
    start: Position,
    Energy(minimum): Energy,
    work: usize,
) -> Option<Vec<Link>> {
    let mut numbers = HashMap::from_iter([(start, 0)]);
    let mut reached = vec![(start, 0)];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let (mut reading, mut tried) = (bound.reading(), Vec::new());
    while let Some(Reverse((cost, from))) = queue.pop() {
        let (position, least) = reached[from];
        if least < cost {
            continue;
        } else if reached.len() > work {
            return None;
        }
        let places = layout.places(position);
        reading.take(&places, position.gone());
        for step in layout.steps(position, &places) {
            let (slider, after) = (
                &layout.sliders[step.slider],
                layout.dispatched(step.after, 0),
            );
            let cost = cost + slider.cost;
            if cost + reading.after(step.slider, step.from, step.to, after.gone()) > minimum {
                continue;
            }
            let to = *numbers.entry(after).or_insert_with(|| {
                reached.push((after, u32::MAX));
                reached.len() - 1
            });
            if cost < reached[to].1 {
                reached[to].1 = cost;
                queue.push(Reverse((cost, to)));
            }
            if cost == reached[to].1 {
                let step = slider.step(step.way);
                tried.push((Link { from, step, to }, cost));
            }
        }
    }
    let is_won = |(position, _): &(Position, u32)| position.gone() == layout.every_train();
    let mut leads_to_a_win = Vec::from_iter(reached.iter().map(is_won));
    let mut links = Vec::new();
    for (link, cost) in tried.into_iter().rev() {
        if leads_to_a_win[link.to] && cost == reached[link.to].1 {
            leads_to_a_win[link.from] = true;
            links.push(link);
        }
    }
    links.reverse();
    Some(links)
}
