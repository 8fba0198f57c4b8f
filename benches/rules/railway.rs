//! Benchmarks of the railway.

pub fn run() {}
