//! Merges the order of the levels. Each is named by a key that is the same in every version.

use std::collections::{HashMap, HashSet};
use std::iter;

use super::versions::{Side, Versions};

/// Every key of either side, and whether both have moved one level to different places. The winner's order stands,
/// and what only the other side has moved or added goes after whatever precedes it there.
pub fn merged_order<'k>(keys: &Versions<Vec<&'k str>>, winner: Side) -> (Vec<&'k str>, bool) {
    let (leader, other) = match winner {
        Side::Ours => (&keys.ours, &keys.theirs),
        Side::Theirs => (&keys.theirs, &keys.ours),
    };
    let Some(base) = &keys.base else {
        let is_contested = !moved(leader, other).is_empty();
        return (joined(leader, other, &HashSet::new()), is_contested);
    };
    let [led, followed] = [leader, other].map(|side| moved(base, side));
    let order = joined(leader, other, &(&followed - &led));
    // Both may have made the same move.
    let is_contested = !led.is_disjoint(&followed) && {
        let contrary = joined(other, leader, &(&led - &followed));
        let shared: HashSet<_> = base.iter().collect();
        let [one, another] =
            [&order, &contrary].map(|it| it.iter().filter(|key| shared.contains(key)));
        !one.eq(another)
    };
    (order, is_contested)
}

fn joined<'k>(leader: &[&'k str], other: &[&'k str], taken: &HashSet<&str>) -> Vec<&'k str> {
    let leader = Vec::from_iter(leader.iter().copied().filter(|key| !taken.contains(key)));
    let (anchors, mut previous) = (HashSet::<&str>::from_iter(leader.iter().copied()), None);
    let mut followers: HashMap<Option<&str>, Vec<&str>> = HashMap::new();
    for &key in other {
        match anchors.contains(key) {
            true => previous = Some(key),
            false => followers.entry(previous).or_default().push(key),
        }
    }
    let mut order = Vec::new();
    for anchor in iter::once(None).chain(leader.into_iter().map(Some)) {
        order.extend(anchor);
        order.extend(followers.remove(&anchor).unwrap_or_default());
    }
    order
}

/// The fewest keys of `earlier` that must have moved to give `later`: all but a longest run that keeps its order.
fn moved<'k>(earlier: &[&str], later: &[&'k str]) -> HashSet<&'k str> {
    let places: HashMap<&str, usize> = earlier.iter().copied().zip(0..).collect();
    let shared = Vec::from_iter(later.iter().copied().filter(|key| places.contains_key(key)));
    // The last of the best run of each length so far, and for each key the one before it in its run.
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (index, key) in shared.iter().enumerate() {
        let length = ends.partition_point(|&end| places[shared[end]] < places[key]);
        before.push(ends[..length].last().copied());
        ends.splice(length..ends.len().min(length + 1), [index]);
    }
    let mut moved = HashSet::from_iter(shared.iter().copied());
    for index in iter::successors(ends.last().copied(), |&index| before[index]) {
        moved.remove(shared[index]);
    }
    moved
}
