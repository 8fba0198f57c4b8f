//! The speed of the solvers and readers, each beside a baseline from the same run.
//!
//! Arguments name the groups to run; with none, all run.

mod growth;
mod ideas;
mod insight;
mod lsp;
mod matrix;
mod pack;
mod plain_loop;
mod railway;
mod robot;
mod slide;
mod station;

use std::time::{Duration, Instant};

const GROUPS: [(&str, fn()); 11] = [
    ("railway", railway::run),
    ("insight", insight::run),
    ("station", station::run),
    ("large-station", station::run_large),
    ("ideas", ideas::run),
    ("matrix", matrix::run),
    ("pack", pack::run),
    ("lsp", lsp::run),
    ("growth", growth::run),
    ("slide", slide::run),
    ("robot", robot::run),
];

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    println!("| Figure | Time | Baseline | Its time | Ratio |\n|---|---|---|---|---|");
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|group| group == name) {
            run();
        }
    }
}

/// The best of several runs, which other work on the machine disturbs least.
fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed()
    };
    (0..runs).map(timed).min().unwrap_or_default()
}

fn report(figure: &str, time: Duration, baseline: &str, baseline_time: Duration) {
    let ratio = time.div_duration_f64(baseline_time);
    println!("| {figure} | {time:.2?} | {baseline} | {baseline_time:.2?} | {ratio:.3} |");
}
