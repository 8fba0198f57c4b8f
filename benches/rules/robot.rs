//! Benchmarks of the robot.

pub fn run() {}
