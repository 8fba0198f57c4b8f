//! Iterative deepening, which holds one path in memory.
//!
//! Steps are tried in the order of [`Step::ALL`], so every admissible heuristic, on any number of
//! threads, gives the same one of the shortest solutions.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::heuristic::{Estimate, Slide};
use super::limit::{Deadline, Unsolved};
use super::puzzle::PuzzleOf;
use super::routes::{Exit, Memory, Routes, SHORT_MEMORY};
use super::step::Step;
use super::tiles::Tiles;

/// Nodes between looks at the clock and at the other threads.
const BATCH: u64 = 1 << 10;
/// A search shorter than this is over before other threads could help.
const WORTH_SHARING: u64 = 1 << 13;
/// Subtrees differ widely in size, so each thread needs many.
const BRANCHES_PER_THREAD: usize = 128;
const DEEPEST_SPLIT: usize = 24;

struct Node<E: Estimate> {
    tiles: E::Tiles,
    gap: u8,
    memory: Memory,
    memo: E::Memo,
}

/// A subtree, and the steps to its root.
type Branch<E> = (Vec<Step>, Node<E>);

/// A search for one goal.
pub struct Search<'a, E: Estimate> {
    estimate: &'a E,
    goal: E::Tiles,
    routes: Arc<Routes>,
    deadline: Deadline<'a>,
    /// The search gives up after expanding about this many nodes.
    allowance: u64,
    expanded: AtomicU64,
}

impl<'a, E: Estimate> Search<'a, E> {
    pub fn new(estimate: &'a E, puzzle: &PuzzleOf<E::Tiles>, deadline: Deadline<'a>) -> Self {
        Self {
            estimate,
            goal: puzzle.goal().tiles(),
            routes: Routes::new(puzzle.goal().shape(), SHORT_MEMORY).into(),
            deadline,
            allowance: u64::MAX,
            expanded: AtomicU64::new(0),
        }
    }

    /// Takes these routes, which must be for the goal's shape. An admissible estimate gives the same solution.
    pub fn along(self, routes: Arc<Routes>) -> Self {
        Self { routes, ..self }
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
    pub fn solve(&self, puzzle: &PuzzleOf<E::Tiles>) -> Result<Vec<Step>, Unsolved> {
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
    pub fn within(
        &self,
        puzzle: &PuzzleOf<E::Tiles>,
        bound: u32,
    ) -> Result<Option<Vec<Step>>, Unsolved> {
        let board = puzzle.board();
        let root = Node {
            tiles: board.tiles(),
            gap: board.cell_of(0) as u8,
            memory: board.cell_of(0) as Memory,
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
    fn split(&self, root: Node<E>, bound: u32, wanted: usize) -> Vec<Branch<E>> {
        let mut branches = vec![(Vec::new(), root)];
        for left in (0..bound).rev().take(DEEPEST_SPLIT) {
            if branches.len() >= wanted || branches.iter().any(|(_, node)| node.tiles == self.goal)
            {
                break;
            }
            let mut deeper = Vec::new();
            for (steps, node) in &branches {
                for &exit in self.routes.exits(node.memory) {
                    if let Some(child) = self.child(node, exit, left + 1) {
                        deeper.push(([steps, &[exit.step][..]].concat(), child));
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
        branches: &[Branch<E>],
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

    /// `None` if it seems too far from the goal for a parent with `left` steps left.
    #[inline(always)]
    fn child(&self, node: &Node<E>, exit: Exit, left: u32) -> Option<Node<E>> {
        // The remainders change nothing, but spare the bounds checks that follow.
        let (from, to) = (
            usize::from(exit.cell) % E::Tiles::CAPACITY,
            usize::from(node.gap) % E::Tiles::CAPACITY,
        );
        let slide = Slide {
            tile: node.tiles.at(from),
            from,
            to,
            after: node.tiles.slid(from, to),
        };
        Some(Node {
            tiles: slide.after,
            gap: exit.cell,
            memory: exit.memory,
            memo: self.estimate.update_below(&node.memo, slide, left)?,
        })
    }
}

enum End {
    Solved,
    /// Another thread solved an earlier branch.
    Overtaken,
    Stopped(Unsolved),
}

/// The depth-first search of one branch.
struct Descent<'a, E: Estimate> {
    search: &'a Search<'a, E>,
    is_needed: &'a dyn Fn() -> bool,
    uncounted: u64,
    backwards: Vec<Step>,
    end: End,
}

impl<E: Estimate> Descent<'_, E> {
    /// Whether the search ends here, for the reason in `self.end`.
    fn descend(&mut self, node: &Node<E>, left: u32) -> bool {
        let search = self.search;
        if node.tiles == search.goal {
            return true;
        }
        self.uncounted += 1;
        if self.uncounted == BATCH && self.must_stop() {
            return true;
        }
        for &exit in search.routes.exits(node.memory) {
            if let Some(child) = search.child(node, exit, left)
                && self.descend(&child, left - 1)
            {
                self.backwards.push(exit.step);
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
