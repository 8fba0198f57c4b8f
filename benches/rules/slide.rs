//! Benchmarks of the slide.

pub fn run() {}
