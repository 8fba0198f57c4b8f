//! The yard's solver, with this machine's disk and clock.

use std::path::PathBuf;

use crate::slide::Solver;

/// It keeps its tables in `cache`.
pub fn yard_solver(cache: PathBuf) -> Solver {
    Solver::new(Some(cache))
}
