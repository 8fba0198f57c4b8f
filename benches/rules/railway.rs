//! Benchmarks of the railway's solver and generator.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use via_libre::internals::pack::{Content, Pack, SHIPPED};
use via_libre::internals::railway::{
    Board, Cell, Column, Kind, MAX_JUNCTION_SIDE, MAX_SIDE, Piece, Request, TRAINS, Vehicle,
    generate, solve,
};
use via_libre::internals::score::Energy;

use super::{best_of, report};

pub fn run() {
    slowest("Solve the slowest campaign board", &campaign(), 20);
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut large = Vec::new();
    for gauge in [1, 2, 4] {
        for (width, band) in [
            (1, 10),
            (1, 16),
            (1, 24),
            (2, 16),
            (4, 16),
            (8, 16),
            (2, 32),
        ] {
            large.extend(
                [2, 3, 6].map(|height| tangle(MAX_SIDE, gauge, (width, height), band, &mut dice)),
            );
        }
    }
    slowest("Solve the slowest of 63 tangled 32×32 boards", &large, 3);
    let junctions = four_trains(&mut dice);
    let figure = format!(
        "Solve the slowest of {} 16×16 junctions with four trains",
        junctions.len()
    );
    slowest(&figure, &junctions, 2);

    generation("Generate 100 levels of difficulty 5", &request(100, 5, &[]));
    let every = Vec::from_iter(
        Piece::ALL
            .into_iter()
            .filter(|piece| !piece.makes_stations()),
    );
    generation("The same with every piece", &request(100, 5, &every));
    let deep = request(40, 7, &[Piece::Tall]);
    generation("Generate 40 deep levels", &deep);
    let lean = |trains| Request {
        trains,
        lean: true,
        ..deep.clone()
    };
    generation("The same, lean", &lean(None));
    for trains in TRAINS {
        generation(
            &format!("Generate 40 deep lean junctions with {trains} trains"),
            &lean(Some(trains)),
        );
    }
}

fn slowest(figure: &str, boards: &[Board], runs: usize) {
    let timed = (boards.iter()).map(|board| (best_of(runs, || solve(board)), board));
    let (time, board) = timed.max_by_key(|&(time, _)| time).expect("some boards");
    let (rows, costs) = (board.rows(), board.costs());
    let reading = best_of(runs, || Board::parse(&rows, board.gauge(), &costs));
    report(figure, time, "reading that board", reading);
}

pub fn request(count: usize, difficulty: u8, with: &[Piece]) -> Request {
    Request {
        seed: 1,
        count,
        size: None,
        difficulty,
        with: with.to_vec(),
        trains: None,
        lean: false,
    }
}

pub fn generation(figure: &str, request: &Request) {
    let time = || best_of(1, || generate(request, &|| {}).expect("a possible request"));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    let alone = one_thread.expect("a thread").install(time);
    report(figure, time(), "one thread", alone);
}

pub fn campaign() -> Vec<Board> {
    let packs = (SHIPPED.files()).filter_map(|file| Pack::parse("shipped", file.contents()).ok());
    let boards = packs
        .flat_map(|pack| pack.levels)
        .filter_map(|level| match level.content {
            Content::Railway(railway) => Some(railway.board().clone()),
            _ => None,
        });
    boards.collect()
}

/// Tangles with their tracks close together and far apart, on every gauge that leaves room to park.
fn four_trains(dice: &mut ChaCha8Rng) -> Vec<Board> {
    let mut junctions = Vec::new();
    for (gauge, first, pitch) in [
        (1, 6, 1),
        (1, 4, 2),
        (1, 1, 4),
        (1, 0, 5),
        (2, 4, 2),
        (2, 1, 4),
        (3, 2, 3),
        (4, 0, 4),
    ] {
        let tracks = [0, 1, 2, 3].map(|number| Column(first + number * pitch));
        for band in [4, 6, 8, 10, 12] {
            for largest in [(1, 1), (1, 2), (1, 4), (2, 2), (3, 3)] {
                let board = tangle(MAX_JUNCTION_SIDE, gauge, largest, band, dice);
                junctions.push(board.with_tracks(&tracks).expect("the tracks fit"));
            }
        }
    }
    junctions
}

/// The solver's hard case: vehicles that span rows, packed into the middle `band` columns, so that every
/// blocker can leave both ways and drags many others with it.
fn tangle(
    side: usize,
    gauge: usize,
    (width, height): (usize, usize),
    band: usize,
    dice: &mut ChaCha8Rng,
) -> Board {
    let columns = (side - band) / 2..(side + band) / 2;
    let mut vehicles: Vec<Vehicle> = Vec::new();
    for _ in 0..band * (side - band / 2) * 2 {
        let (width, height) = (dice.random_range(1..=width), dice.random_range(1..=height));
        let corner = Cell {
            row: dice.random_range(0..=side - height),
            column: dice.random_range(columns.start..=columns.end - width),
        };
        let mut new = Vehicle::new(Kind::Plain, corner, width, height);
        new.step_cost = Energy(dice.random_range(1..=6u32).pow(2));
        if !new
            .cells()
            .any(|cell| vehicles.iter().any(|old| old.covers(cell)))
        {
            vehicles.push(new);
        }
    }
    Board::new(side, side, gauge, vehicles).expect("the vehicles stand on free cells")
}
