//! Shortest solutions.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::{SeedableRng, seq::IndexedRandom};

use super::{Board, Puzzle, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("No solution")]
    NoSolution,
    #[error("Out of time")]
    OutOfTime,
    #[error("Out of memory")]
    OutOfMemory,
}

#[derive(Clone, Debug)]
pub struct Solver;

impl Solver {
    pub fn new(_cache_folder: Option<PathBuf>) -> Self {
        Self
    }

    pub fn shortest(
        &self,
        puzzle: &Puzzle,
        limit: Option<Duration>,
    ) -> Result<Vec<Step>, Unsolved> {
        if !puzzle.is_solvable() {
            return Err(Unsolved::NoSolution);
        }
        let (start, mut path, mut bound) = (Instant::now(), Vec::new(), 0);
        while !descend(puzzle, bound, &mut path) {
            if limit.is_some_and(|limit| start.elapsed() > limit) {
                return Err(Unsolved::OutOfTime);
            }
            bound += 1;
        }
        Ok(path)
    }
}

fn descend(puzzle: &Puzzle, left: usize, path: &mut Vec<Step>) -> bool {
    let shape = puzzle.board().shape();
    let tiles = (0..shape.cells()).filter(|&cell| puzzle.board().at(cell) != 0);
    let estimate: usize = tiles
        .map(|cell| shape.distance(cell, puzzle.home(cell)))
        .sum();
    if estimate == 0 || estimate > left {
        return estimate == 0;
    }
    let back = path.last().map(|step| step.opposite());
    for step in Step::ALL.into_iter().filter(|&step| Some(step) != back) {
        path.push(step);
        if puzzle
            .stepped(step)
            .is_some_and(|next| descend(&next, left - 1, path))
        {
            return true;
        }
        path.pop();
    }
    false
}

pub fn shuffle(goal: Board, depth: usize, seed: u64) -> Puzzle {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let mut puzzle = Puzzle::solved(goal);
    for _ in 0..depth {
        let next: Vec<_> = Step::ALL
            .into_iter()
            .filter_map(|step| puzzle.stepped(step))
            .collect();
        puzzle = *next.choose(&mut random).unwrap_or(&puzzle);
    }
    puzzle
}
