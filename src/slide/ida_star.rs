//! Iterative deepening, which holds one path in memory.
//!
//! Steps are tried in the order of [`Step::ALL`], so every admissible heuristic, on any number of
//! threads, gives the same one of the shortest solutions.

use std::array;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::board::{MAX_CELLS, Step, Tiles};
use super::heuristic::{Estimate, Slide};
use super::limit::{Deadline, Unsolved};
use super::puzzle::Puzzle;

/// Nodes between looks at the clock and at the other threads.
const BATCH: u64 = 1 << 10;
/// A search shorter than this is over before other threads could help.
const WORTH_SHARING: u64 = 1 << 13;
/// Subtrees differ widely in size, so each thread needs many.
const BRANCHES_PER_THREAD: usize = 128;
const DEEPEST_SPLIT: usize = 24;

#[derive(Clone, Copy)]
struct Node<Memo> {
    tiles: Tiles,
    gap: usize,
    /// Where the gap last was; at the start, where it is.
    back: usize,
    memo: Memo,
}

/// A subtree, and the steps to its root.
type Branch<Memo> = (Vec<Step>, Node<Memo>);

/// A search for one goal.
pub struct Search<'a, E> {
    estimate: &'a E,
    goal: Tiles,
    /// By the gap's cell and the one it came from: the steps that do not go back.
    exits: [[Exits; MAX_CELLS]; MAX_CELLS],
    deadline: Deadline<'a>,
    /// The search gives up after expanding about this many nodes.
    allowance: u64,
    expanded: AtomicU64,
}

#[derive(Clone, Copy)]
struct Exits {
    count: u8,
    list: [(Step, u8); 4],
}

impl<'a, E: Estimate> Search<'a, E> {
    pub fn new(estimate: &'a E, puzzle: &Puzzle, deadline: Deadline<'a>) -> Self {
        let shape = puzzle.goal().shape();
        let exits = |gap, back| {
            let (mut count, mut list) = (0, [(Step::Up, 0); 4]);
            for (step, cell) in shape.exits(gap).filter(|&(_, cell)| cell != back) {
                list[usize::from(count)] = (step, cell as u8);
                count += 1;
            }
            Exits { count, list }
        };
        Self {
            estimate,
            goal: puzzle.goal().tiles(),
            exits: array::from_fn(|gap| array::from_fn(|back| exits(gap, back))),
            deadline,
            allowance: u64::MAX,
            expanded: AtomicU64::new(0),
        }
    }

    /// Makes the search end with `OutOfTime` after about `nodes` more. It then keeps to one thread,
    /// so that whether it ends so is the same on every machine.
    pub fn allow(&mut self, nodes: u64) {
        self.allowance = self.expanded() + nodes;
    }

    pub fn expanded(&self) -> u64 {
        self.expanded.load(Relaxed)
    }

    /// The puzzle must be solvable.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Vec<Step>, Unsolved> {
        let estimate = self.estimate.of(&puzzle.board());
        let mut bound = estimate + (estimate + puzzle.gap_distance() as u32) % 2;
        loop {
            if let Some(steps) = self.within(puzzle, bound)? {
                return Ok(steps);
            }
            bound += 2;
        }
    }

    /// The first solution of at most `bound` steps that the estimate lets through.
    pub fn within(&self, puzzle: &Puzzle, bound: u32) -> Result<Option<Vec<Step>>, Unsolved> {
        let board = puzzle.board();
        let root = Node {
            tiles: board.tiles(),
            gap: board.cell_of(0),
            back: board.cell_of(0),
            memo: self.estimate.measure(&board),
        };
        let shared = self.expanded() > WORTH_SHARING && self.allowance == u64::MAX;
        let threads = if shared {
            rayon::current_num_threads()
        } else {
            1
        };
        let branches = self.split(root, bound, (threads - 1) * BRANCHES_PER_THREAD);
        let (next, first_solved) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = |_| self.take_branches(&branches, bound, &next, &first_solved);
        let results: Result<Vec<_>, _> = match threads {
            1 => (0..1).map(work).collect(),
            _ => (0..threads).into_par_iter().map(work).collect(),
        };
        let solutions = results?.into_iter().flatten();
        Ok(solutions.min_by_key(|found| found.0).map(|found| found.1))
    }

    /// The top of the tree, cut into about `wanted` subtrees in the order of a single search.
    fn split(&self, root: Node<E::Memo>, bound: u32, wanted: usize) -> Vec<Branch<E::Memo>> {
        let mut branches = vec![(Vec::new(), root)];
        for left in (0..bound).rev().take(DEEPEST_SPLIT) {
            if branches.len() >= wanted || branches.iter().any(|(_, node)| node.tiles == self.goal)
            {
                break;
            }
            let mut deeper = Vec::new();
            for (steps, node) in &branches {
                for &(step, cell) in self.exits(node) {
                    let child = self.child(node, cell);
                    if E::moves(&child.memo) <= left {
                        deeper.push(([steps, &[step][..]].concat(), child));
                    }
                }
            }
            branches = deeper;
        }
        branches
    }

    /// One thread's share: the next free branch, again and again. Gives a solution with its branch's number.
    fn take_branches(
        &self,
        branches: &[Branch<E::Memo>],
        bound: u32,
        next: &AtomicUsize,
        first_solved: &AtomicUsize,
    ) -> Result<Option<(usize, Vec<Step>)>, Unsolved> {
        loop {
            let number = next.fetch_add(1, Relaxed);
            let is_needed = || number < first_solved.load(Relaxed);
            let Some((steps, node)) = branches.get(number).filter(|_| is_needed()) else {
                return Ok(None);
            };
            let mut descent = Descent {
                search: self,
                is_needed: &is_needed,
                uncounted: 0,
                backwards: Vec::new(),
                end: End::Solved,
            };
            let ended = descent.descend(node, bound - steps.len() as u32);
            self.expanded.fetch_add(descent.uncounted, Relaxed);
            match descent.end {
                _ if !ended => {}
                End::Solved => {
                    first_solved.fetch_min(number, Relaxed);
                    let steps = steps.iter().chain(descent.backwards.iter().rev());
                    return Ok(Some((number, steps.copied().collect())));
                }
                End::Overtaken => return Ok(None),
                End::Stopped(cause) => return Err(cause),
            }
        }
    }

    #[inline(always)]
    fn exits(&self, node: &Node<E::Memo>) -> &[(Step, u8)] {
        let exits = &self.exits[node.gap % MAX_CELLS][node.back % MAX_CELLS];
        &exits.list[..exits.count.into()]
    }

    #[inline(always)]
    fn child(&self, node: &Node<E::Memo>, cell: u8) -> Node<E::Memo> {
        // The remainders change nothing, but spare the bounds checks that follow.
        let (from, to) = (usize::from(cell) % MAX_CELLS, node.gap % MAX_CELLS);
        let slide = Slide {
            tile: node.tiles.at(from),
            from,
            to,
            after: node.tiles.slid(from, to),
        };
        Node {
            tiles: slide.after,
            gap: from,
            back: to,
            memo: self.estimate.update(&node.memo, slide),
        }
    }
}

enum End {
    Solved,
    /// Another thread solved an earlier branch.
    Overtaken,
    Stopped(Unsolved),
}

/// The depth-first search of one branch.
struct Descent<'a, E> {
    search: &'a Search<'a, E>,
    is_needed: &'a dyn Fn() -> bool,
    uncounted: u64,
    backwards: Vec<Step>,
    end: End,
}

impl<E: Estimate> Descent<'_, E> {
    /// Whether the search ends here, for the reason in `self.end`.
    fn descend(&mut self, node: &Node<E::Memo>, left: u32) -> bool {
        let search = self.search;
        if node.tiles == search.goal {
            return true;
        }
        self.uncounted += 1;
        if self.uncounted == BATCH && self.must_stop() {
            return true;
        }
        for &(step, cell) in search.exits(node) {
            let child = search.child(node, cell);
            if E::moves(&child.memo) < left && self.descend(&child, left - 1) {
                self.backwards.push(step);
                return true;
            }
        }
        false
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        let search = self.search;
        self.uncounted = 0;
        let expanded = search.expanded.fetch_add(BATCH, Relaxed);
        self.end = if !(self.is_needed)() {
            End::Overtaken
        } else if expanded >= search.allowance {
            End::Stopped(Unsolved::OutOfTime)
        } else if let Err(cause) = search.deadline.check() {
            End::Stopped(cause)
        } else {
            return false;
        };
        true
    }
}
