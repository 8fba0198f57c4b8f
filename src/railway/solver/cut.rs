//! Left or right for every blocker at once, as a minimum cut.
//!
//! Flow runs from the source through the left tolls, their blockers and the right tolls to the sink. A cut
//! holds, for each blocker, all its left tolls or all its right ones. Dinic's algorithm finds the least.

use crate::railway::board::{MAX_GAUGE, MAX_SIDE};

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

const SOURCE: usize = 0;
const SINK: usize = 1;
const FIRST_BLOCKER: usize = 2;
const NONE: usize = usize::MAX;
const UNLIMITED: u64 = u64::MAX;

/// Kept from line to line for its buffers.
#[derive(Default)]
pub struct Network {
    nodes: Vec<Node>,
    /// Each is followed or preceded by its reverse, at `index ^ 1`.
    edges: Vec<Edge>,
    queue: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Node {
    first_edge: usize,
    /// The first edge that may still lead to the sink in this phase.
    untried: usize,
    /// Edges from the source, or `NONE`.
    distance: usize,
    /// The blockers that go right if this node stays on the source's side.
    sends_right: Blockers,
}

const NEW_NODE: Node = Node {
    first_edge: NONE,
    untried: NONE,
    distance: NONE,
    sends_right: 0,
};

struct Edge {
    to: usize,
    next: usize,
    spare: u64,
}

impl Network {
    /// Which of `blockers` go right when the tolls paid are least.
    pub fn better_going_right(
        &mut self,
        blockers: Blockers,
        left: impl Iterator<Item = Toll>,
        right: impl Iterator<Item = Toll>,
    ) -> Blockers {
        self.edges.clear();
        self.nodes.clear();
        let count = (Blockers::BITS - blockers.leading_zeros()) as usize;
        self.nodes.resize(FIRST_BLOCKER + count, NEW_NODE);
        for toll in left {
            let node = self.add_node(toll.causes);
            self.link(SOURCE, node, toll.weight);
            members(toll.causes).for_each(|at| self.link(node, FIRST_BLOCKER + at, UNLIMITED));
        }
        for toll in right {
            let node = self.add_node(0);
            self.link(node, SINK, toll.weight);
            members(toll.causes).for_each(|at| self.link(FIRST_BLOCKER + at, node, UNLIMITED));
        }
        while self.reaches_sink() {
            self.push(SOURCE, UNLIMITED);
        }
        // A left toll that the source still reaches is not in the cut, so none of its causes goes left.
        let reached = self.nodes.iter().filter(|node| node.distance != NONE);
        reached.fold(0, |right, node| right | node.sends_right)
    }

    fn add_node(&mut self, sends_right: Blockers) -> usize {
        self.nodes.push(Node {
            sends_right,
            ..NEW_NODE
        });
        self.nodes.len() - 1
    }

    fn link(&mut self, from: usize, to: usize, capacity: u64) {
        for (from, to, spare) in [(from, to, capacity), (to, from, 0)] {
            let next = std::mem::replace(&mut self.nodes[from].first_edge, self.edges.len());
            self.edges.push(Edge { to, next, spare });
        }
    }

    /// Starts a phase: measures every node's distance along edges with capacity to spare.
    fn reaches_sink(&mut self) -> bool {
        for node in &mut self.nodes {
            (node.distance, node.untried) = (NONE, node.first_edge);
        }
        self.nodes[SOURCE].distance = 0;
        self.queue.clear();
        self.queue.push(SOURCE);
        let mut done = 0;
        while let Some(&node) = self.queue.get(done) {
            done += 1;
            let mut index = self.nodes[node].first_edge;
            while let Some(edge) = self.edges.get(index) {
                if edge.spare > 0 && self.nodes[edge.to].distance == NONE {
                    self.nodes[edge.to].distance = self.nodes[node].distance + 1;
                    self.queue.push(edge.to);
                }
                index = edge.next;
            }
        }
        self.nodes[SINK].distance != NONE
    }

    /// Sends up to `limit` along shortest paths. Every other node of a path is a blocker, which bounds the
    /// recursion.
    fn push(&mut self, node: usize, limit: u64) -> u64 {
        if node == SINK {
            return limit;
        }
        let mut sent = 0;
        while let Some(&Edge { to, next, spare }) = self.edges.get(self.nodes[node].untried) {
            if spare > 0 && self.nodes[to].distance == self.nodes[node].distance + 1 {
                let index = self.nodes[node].untried;
                let amount = self.push(to, spare.min(limit - sent));
                self.edges[index].spare -= amount;
                self.edges[index ^ 1].spare += amount;
                sent += amount;
                if sent == limit {
                    break;
                }
            }
            self.nodes[node].untried = next;
        }
        sent
    }
}
