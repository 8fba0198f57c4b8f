//! Benchmarks of the matrix.

pub fn run() {}
