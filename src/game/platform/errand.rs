//! Work that may take seconds. A browser has no threads that share memory, so an errand is plain data, which can be
//! sent to a worker.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::slide::Solver;

pub trait Errand: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// The solver keeps its tables from errand to errand, and gives up once nobody waits for this one.
    fn run(self, solver: &Solver) -> Self::Answer;
}
