//! Benchmarks of the pack.

pub fn run() {}
