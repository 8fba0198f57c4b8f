//! What a long game costs: many moves on one level.

use std::collections::BTreeMap;
use std::hint::black_box;

use via_libre::internals::attempt::Attempt;
use via_libre::internals::railway::Board;
use via_libre::internals::score::Energy;

use crate::{best_of, report};

const MOVES: usize = 10_000;

pub fn run() {
    long_attempt();
}

/// Resident memory in megabytes, as Linux tells it.
fn resident() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let (_, rest) = status.split_once("VmRSS:")?;
    Some(rest.split_whitespace().next()?.parse::<f64>().ok()? / 1000.0)
}

fn long_attempt() {
    let rows = (0..32).map(|row| format!("{}.{}", "1".repeat(row), "1".repeat(31 - row)));
    let board = Board::parse(&Vec::from_iter(rows), 1, &BTreeMap::new()).unwrap();
    let mut attempt = Attempt::new(board, Energy(MOVES as u32));
    let before = resident();
    for _ in 0..MOVES {
        let step = attempt.position().legal_moves().next().unwrap();
        attempt.play(step).unwrap();
    }
    let after = resident();
    let boards = Vec::from_iter((0..MOVES).map(|_| attempt.position().clone()));
    if let (Some(before), Some(after), Some(last)) = (before, after, resident()) {
        let (added, baseline) = (after - before, last - after);
        let ratio = added / baseline;
        println!(
            "| Memory of 10,000 moves on 32 × 32 | {added:.1} MB | a board for each | {baseline:.0} MB | {ratio:.3} |"
        );
    }
    drop(black_box(boards));
    let undo = best_of(5, || attempt.step_back());
    let copy = best_of(5, || attempt.position().clone());
    report("Undoing the last of them", undo, "copying the board", copy);
}
