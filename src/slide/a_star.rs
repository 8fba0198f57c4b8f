//! A*, which keeps every board that it meets. It is here to compare heuristics.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::time::Duration;

use super::board::Board;
use super::heuristic::Estimate;
use super::limit::{Deadline, Unsolved};
use super::puzzle::Puzzle;
use super::step::Step;
use super::tiles::Nibbles;

/// Boards that A* may keep. They fit a hash table of 2²¹ slots, and take about 70 MB with the queue.
pub const MOST_STORED: usize = 1_800_000;

/// What one run of A* found, and what that took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The heuristic's value for the starting board.
    pub estimate: u32,
    pub length: Result<u32, Unsolved>,
    /// Boards whose neighbours were looked at.
    pub expanded: u64,
    /// Different boards met.
    pub stored: usize,
    /// The most that was allocated for boards.
    pub bytes: usize,
    pub time: Duration,
}

/// The queue gives the least total first and, among equals, the board furthest along.
type Waiting = (Reverse<u16>, u16, Nibbles);

pub(super) fn run(
    estimate: &impl Estimate<Tiles = Nibbles>,
    puzzle: &Puzzle,
    deadline: Deadline,
    most_stored: usize,
) -> Trial {
    let started = (deadline.clock)();
    let start = puzzle.board();
    let waiting = |board: Board, steps: u16| -> Waiting {
        let total = steps + estimate.of(&board) as u16;
        (Reverse(total), steps, board.tiles())
    };
    let mut fewest_steps = HashMap::from([(start.tiles(), 0)]);
    let mut queue = BinaryHeap::from([waiting(start, 0)]);
    let mut expanded = 0;
    let length = loop {
        let Some((_, steps, tiles)) = queue.pop() else {
            break Err(Unsolved::NoSolution);
        };
        if tiles == puzzle.goal().tiles() {
            break Ok(steps.into());
        }
        if steps > fewest_steps[&tiles] {
            continue;
        }
        if fewest_steps.len().max(queue.len()) >= most_stored {
            break Err(Unsolved::OutOfMemory);
        }
        if expanded % 1024 == 1023
            && let Err(cause) = deadline.check()
        {
            break Err(cause);
        }
        expanded += 1;
        let board = start.with(tiles);
        for next in Step::ALL.into_iter().filter_map(|step| board.stepped(step)) {
            // An estimate may drop by more than a step costs, so a better way reopens a board.
            let fewest = fewest_steps.entry(next.tiles()).or_insert(u16::MAX);
            if steps + 1 < *fewest {
                *fewest = steps + 1;
                queue.push(waiting(next, steps + 1));
            }
        }
    };
    // The hash table has 8 slots for each 7 entries, and a control byte a slot.
    let slots = fewest_steps.capacity() * 8 / 7;
    Trial {
        estimate: estimate.of(&start),
        length,
        expanded,
        stored: fewest_steps.len(),
        bytes: slots * (size_of::<(Nibbles, u16)>() + 1) + queue.capacity() * size_of::<Waiting>(),
        time: (deadline.clock)().saturating_sub(started),
    }
}
