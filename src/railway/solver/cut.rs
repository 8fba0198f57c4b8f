//! Left or right for every blocker at once, as a minimum cut.
//!
//! Flow runs from the source through the left tolls, their blockers and the right tolls to the sink. A cut
//! holds, for each blocker, all its left tolls or all its right ones.

use super::flow::{Network, SINK, SOURCE, UNLIMITED};
use crate::railway::{MAX_GAUGE, MAX_SIDE};

/// A set of one line's blockers, a bit each.
pub type Blockers = u128;
const _: () = assert!(MAX_SIDE * MAX_GAUGE <= Blockers::BITS as usize);

pub fn members(mut set: Blockers) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A price paid once if any of its causes goes the toll's way.
#[derive(Clone, Copy)]
pub struct Toll {
    pub causes: Blockers,
    pub weight: u64,
}

/// Which of `blockers` go right when the tolls paid are least.
pub fn better_going_right(
    network: &mut Network,
    blockers: Blockers,
    left: impl Iterator<Item = Toll> + Clone,
    right: impl Iterator<Item = Toll>,
) -> Blockers {
    network.clear();
    let count = (Blockers::BITS - blockers.leading_zeros()) as usize;
    let first_blocker = network.add_nodes(count);
    for toll in left.clone() {
        let node = network.add_nodes(1);
        network.link(SOURCE, node, toll.weight);
        members(toll.causes).for_each(|at| network.link(node, first_blocker + at, UNLIMITED));
    }
    for toll in right {
        let node = network.add_nodes(1);
        network.link(node, SINK, toll.weight);
        members(toll.causes).for_each(|at| network.link(first_blocker + at, node, UNLIMITED));
    }
    network.cut();
    // A left toll that stays with the source is not in the cut, so none of its causes goes left.
    let unpaid = (first_blocker + count..).zip(left);
    let unpaid = unpaid.filter(|&(node, _)| network.is_with_source(node));
    unpaid.fold(0, |right, (_, toll)| right | toll.causes)
}
