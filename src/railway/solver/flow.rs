//! Minimum cuts, by Dinic's algorithm.

pub const SOURCE: usize = 0;
pub const SINK: usize = 1;
/// More than any board's costs add up to, so no cut takes such an edge if it has a choice.
pub const UNLIMITED: u64 = 1 << 48;
const NONE: usize = usize::MAX;

/// Kept from cut to cut for its buffers.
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
}

const NEW_NODE: Node = Node {
    first_edge: NONE,
    untried: NONE,
    distance: NONE,
};

struct Edge {
    to: usize,
    next: usize,
    spare: u64,
}

impl Network {
    /// Leaves only the source and the sink.
    pub fn clear(&mut self) {
        self.edges.clear();
        self.nodes.clear();
        self.add_nodes(2);
    }

    /// Gives the first of them; the others follow it.
    pub fn add_nodes(&mut self, count: usize) -> usize {
        let first = self.nodes.len();
        self.nodes.resize(first + count, NEW_NODE);
        first
    }

    /// A cut pays `capacity` if it leaves `from` with the source and `to` with the sink.
    pub fn link(&mut self, from: usize, to: usize, capacity: u64) {
        if from != SINK && to != SOURCE {
            self.link_both_ways(from, to, [capacity, 0]);
        }
    }

    pub fn link_both_ways(&mut self, from: usize, to: usize, [forth, back]: [u64; 2]) {
        for (from, to, spare) in [(from, to, forth), (to, from, back)] {
            let next = std::mem::replace(&mut self.nodes[from].first_edge, self.edges.len());
            self.edges.push(Edge { to, next, spare });
        }
    }

    /// What the least cut pays, unless every cut takes an unlimited edge.
    pub fn cut(&mut self) -> Option<u64> {
        let mut flow = 0;
        while flow < UNLIMITED && self.reaches_sink() {
            flow += self.push(SOURCE, UNLIMITED - flow);
        }
        (flow < UNLIMITED).then_some(flow)
    }

    /// After a cut. Of all the least cuts, it is the one that leaves fewest nodes with the source.
    pub fn is_with_source(&self, node: usize) -> bool {
        self.nodes[node].distance != NONE
    }

    /// Starts a phase: measures distances along edges with capacity to spare, as far as the sink.
    fn reaches_sink(&mut self) -> bool {
        for node in &mut self.nodes {
            (node.distance, node.untried) = (NONE, node.first_edge);
        }
        self.nodes[SOURCE].distance = 0;
        self.queue.clear();
        self.queue.push(SOURCE);
        let mut done = 0;
        while let Some(&node) = self.queue.get(done) {
            if node == SINK {
                return true;
            }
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
        false
    }

    /// Sends up to `limit` along shortest paths. The limits on a board's size bound the recursion.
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
