//! The way in to the searches.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::a_star::{self, MOST_STORED, Trial};
use super::conflicts::Conflicts;
use super::heuristic::{Formula, Heuristic};
use super::ida_star::Search;
use super::limit::{Cancellation, Clock, Deadline, Unsolved};
use super::patterns::{CacheFolder, Library, Plan, TableCache, TableEvent};
use super::puzzle::{LargePuzzle, Puzzle, PuzzleOf};
use super::step::Step;
use super::tiles::Tiles;

/// Expanding a node takes about as long as reading and checking this much of a cached table.
const BYTES_PER_NODE: usize = 32;

/// Solves any puzzle. Its clones share their tables.
#[derive(Clone)]
pub struct Solver {
    library: Library,
    clock: Arc<Clock>,
    is_cancelled: Arc<Cancellation>,
}

impl Solver {
    /// With this machine's files and clock. Without a folder, tables last only as long as the solver.
    pub fn new(cache_folder: Option<PathBuf>) -> Self {
        let cache = cache_folder.map(|folder| Arc::new(CacheFolder(folder)) as _);
        let start = Instant::now();
        Self::with(cache, move || start.elapsed())
    }

    /// A solver that touches nothing of the machine itself. `clock` gives the time since any fixed moment.
    pub fn with(
        cache: Option<Arc<dyn TableCache>>,
        clock: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Self {
        Self {
            library: Library::new(cache),
            clock: Arc::new(clock),
            is_cancelled: Arc::new(|| false),
        }
    }

    /// A clone whose searches and builds end with [`Unsolved::Cancelled`] soon after `is_cancelled` holds.
    pub fn cancelled_when(&self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self {
            is_cancelled: Arc::new(is_cancelled),
            ..self.clone()
        }
    }

    /// Tells `watcher` of the work on tables.
    pub fn watched(mut self, watcher: impl Fn(TableEvent) + Send + Sync + 'static) -> Self {
        self.library.watch(watcher);
        self
    }

    /// A shortest solution, and always the same one. The limit covers building tables too.
    pub fn shortest(
        &self,
        puzzle: &Puzzle,
        limit: Option<Duration>,
    ) -> Result<Vec<Step>, Unsolved> {
        self.solve(puzzle, Heuristic::Patterns, limit)
    }

    /// IDA*. The solution is a shortest one if the heuristic is admissible.
    pub fn solve(
        &self,
        puzzle: &Puzzle,
        heuristic: Heuristic,
        limit: Option<Duration>,
    ) -> Result<Vec<Step>, Unsolved> {
        let deadline = self.deadline(limit);
        let formula = formula_for(puzzle, heuristic)?;
        let mut search = Search::new(&formula, puzzle, deadline);
        if heuristic != Heuristic::Patterns {
            return search.solve(puzzle);
        }
        let plan = Plan::new(&puzzle.goal());
        let missing = self.library.bytes_to_fetch(&plan);
        if missing > 0 {
            // Manhattan distance alone solves a short puzzle in less time than the tables take to read.
            search.allow((missing / BYTES_PER_NODE) as u64);
            if let Ok(steps) = search.solve(puzzle) {
                return Ok(steps);
            }
        }
        let patterns = self.library.patterns(&plan, deadline)?;
        let routes = self.library.routes(puzzle.goal().shape());
        Search::new(&patterns, puzzle, deadline)
            .along(routes)
            .solve(puzzle)
    }

    /// As [`Self::solve`]. Above 16 cells, linear conflicts stand in for the pattern tables.
    pub fn solve_large(
        &self,
        puzzle: &LargePuzzle,
        heuristic: Heuristic,
        limit: Option<Duration>,
    ) -> Result<Vec<Step>, Unsolved> {
        if let Ok(small) = puzzle.small() {
            return self.solve(&small, heuristic, limit);
        }
        let (formula, deadline) = (formula_for(puzzle, heuristic)?, self.deadline(limit));
        if heuristic != Heuristic::Patterns {
            return Search::new(&formula, puzzle, deadline).solve(puzzle);
        }
        Search::new(&Conflicts::new(&puzzle.goal()), puzzle, deadline).solve(puzzle)
    }

    /// A*, measured. The trial's time and memory leave out the tables.
    pub fn study(
        &self,
        puzzle: &Puzzle,
        heuristic: Heuristic,
        limit: Option<Duration>,
    ) -> Result<Trial, Unsolved> {
        let deadline = self.deadline(limit);
        let formula = formula_for(puzzle, heuristic)?;
        if heuristic != Heuristic::Patterns {
            return Ok(a_star::run(&formula, puzzle, deadline, MOST_STORED));
        }
        let plan = Plan::new(&puzzle.goal());
        let patterns = self.library.patterns(&plan, deadline)?;
        Ok(a_star::run(&patterns, puzzle, deadline, MOST_STORED))
    }

    fn deadline(&self, limit: Option<Duration>) -> Deadline<'_> {
        Deadline {
            clock: &*self.clock,
            end: limit.and_then(|limit| (self.clock)().checked_add(limit)),
            is_cancelled: &*self.is_cancelled,
        }
    }
}

fn formula_for<T: Tiles>(
    puzzle: &PuzzleOf<T>,
    heuristic: Heuristic,
) -> Result<Formula<T>, Unsolved> {
    if !heuristic.suits(&puzzle.goal()) {
        Err(Unsolved::NotApplicable)
    } else if !puzzle.is_solvable() {
        Err(Unsolved::NoSolution)
    } else {
        Ok(Formula::new(heuristic, &puzzle.goal()))
    }
}
