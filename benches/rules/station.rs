//! Benchmarks of stations: the solver, hints and the generator.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use via_libre::internals::railway::insight::advise;
use via_libre::internals::railway::{
    Board, Column, Heading, Move, Piece, Request, Train, exhaustive, fresh_station, solve,
};

use super::railway::{campaign, generation, request};
use super::{best_of, report};

pub fn run() {
    let mut small = campaign();
    small.retain(Board::is_station);
    small.extend((0..40).map(|seed| fresh_station(seed, 3 + seed as u8 % 8).expect("a station")));
    let timed = small
        .iter()
        .map(|level| (best_of(3, || solve(level)), level));
    let (time, level) = timed.max_by_key(|&(time, _)| time).expect("some stations");
    report(
        "Solve the slowest small station",
        time,
        "Dijkstra",
        best_of(1, || exhaustive(level, usize::MAX)),
    );

    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut hints = Vec::new();
    for level in &small {
        for moves in tries(level, &mut dice) {
            hints.push((best_of(2, || advise(level, &moves, None)), level));
        }
    }
    let figure = format!("The slowest of {} hints on those", hints.len());
    let (time, level) = hints
        .into_iter()
        .max_by_key(|&(time, _)| time)
        .expect("some hints");
    report(
        &figure,
        time,
        "solving that level",
        best_of(3, || solve(level)),
    );

    let knots = |with| Request {
        lean: true,
        ..request(40, 5, with)
    };
    generation("Generate 40 lean knots with stops", &knots(&[Piece::Stops]));
    generation("The same with wagons", &knots(&[Piece::Wagons]));
    let all = [Piece::Stops, Piece::Wagons, Piece::Long, Piece::Tall];
    generation(
        "The same with both, and long and tall vehicles",
        &knots(&all),
    );
}

/// Dijkstra's search takes many seconds on these, so they are a group of their own.
pub fn run_large() {
    for (number, line) in include_str!("../../tests/cases/stations-large.jsonl")
        .lines()
        .enumerate()
    {
        let level = read(line);
        let figure = format!("Solve large station {}", number + 1);
        let plain = best_of(1, || exhaustive(&level, usize::MAX));
        report(&figure, best_of(3, || solve(&level)), "Dijkstra", plain);
    }
}

/// Each beginning of a best solution, and the same followed by some moves at random.
fn tries(level: &Board, dice: &mut ChaCha8Rng) -> Vec<Vec<Move>> {
    let (solution, mut tries) = (solve(level), Vec::new());
    for made in 0..solution.moves().len() {
        let mut moves = solution.moves()[..made].to_vec();
        tries.push(moves.clone());
        for _ in 0..4 {
            let position = level.after_all(&moves).expect("they are legal");
            moves.extend(Vec::from_iter(position.legal_moves()).choose(dice));
        }
        tries.push(moves);
    }
    tries
}

fn read(line: &str) -> Board {
    let case: serde_json::Value = serde_json::from_str(line).expect("a case");
    let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).expect("rows");
    let wagons: Vec<char> = serde_json::from_value(case["wagons"].clone()).expect("letters");
    let trains = case["trains"]
        .as_array()
        .expect("trains")
        .iter()
        .map(|train| {
            let number = |field: &str| train[field].as_u64().map(|number| number as usize);
            Train {
                track: Column(number("track").expect("a track") - 1),
                heading: if train["heading"] == "up" {
                    Heading::Up
                } else {
                    Heading::Down
                },
                length: number("length").expect("a length"),
                from: number("from").map(|row| row - 1),
                to: number("to").map(|row| row - 1),
            }
        });
    let board = Board::parse(&rows, 1, &Default::default()).expect("a board");
    board
        .with_trains(&Vec::from_iter(trains), &wagons)
        .expect("a station")
}
