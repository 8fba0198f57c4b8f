//! Benchmarks of reasons, hints and simulated players.

use via_libre::internals::railway::insight::{ladder, reasons, trials};
use via_libre::internals::railway::{Board, Solution, solve};

use super::railway::campaign;
use super::{best_of, report};

const RUNS: usize = 5;

pub fn run() {
    let mut boards = campaign();
    boards.retain(|board| !board.is_station());
    slowest(
        "All reasons of the slowest campaign level",
        &boards,
        reasons,
    );
    slowest("The slowest ladder of hints", &boards, |board, _| {
        ladder(board)
    });
    slowest("The slowest trial of every player", &boards, trials);
}

fn slowest<T>(figure: &str, boards: &[Board], work: impl Fn(&Board, &Solution) -> T) {
    let timed = boards.iter().map(|board| {
        let solution = solve(board);
        (best_of(RUNS, || work(board, &solution)), board)
    });
    let (time, board) = timed.max_by_key(|&(time, _)| time).expect("some boards");
    report(
        figure,
        time,
        "solving that level",
        best_of(RUNS, || solve(board)),
    );
}
