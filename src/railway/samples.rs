//! Boards for the tests.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde::Deserialize;

use super::{Board, Cell, Column, Direction, Heading, Kind, Move, Train, Vehicle};
use crate::score::Energy;

/// A line of a file in tests/cases.
#[derive(Deserialize)]
pub struct Case {
    rows: Vec<String>,
    gauge: usize,
    costs: BTreeMap<char, u32>,
    pub column_costs: Vec<Option<u32>>,
    #[serde(flatten)]
    pub verdicts: BTreeMap<String, bool>,
}

pub fn cases(lines: &str) -> impl Iterator<Item = (Board, Case)> {
    lines.lines().map(|line| {
        let case: Case = serde_json::from_str(line).unwrap();
        let board = Board::parse(&case.rows, case.gauge, &case.costs).unwrap();
        (board, case)
    })
}

/// A single-track board from rows with `/` between them.
pub fn board(rows: &str) -> Board {
    let rows: Vec<_> = rows.split('/').collect();
    Board::parse(&rows, 1, &BTreeMap::new()).unwrap()
}

/// Boards up to this size with every kind of piece, from fewer than `tries` dropped at random.
pub fn boards(height: usize, width: usize, tries: usize) -> impl Strategy<Value = Board> {
    let piece = (0..10, 0..height, 0..width, 1..4usize, 1..4usize, 0..9u32);
    let pieces = prop::collection::vec(piece, 0..tries);
    let gauge = prop::sample::select(&[1, 1, 1, 2, 2, 3, 4][..]);
    (1..=height, 1..=width, gauge, pieces).prop_map(|(height, width, gauge, pieces)| {
        let mut vehicles: Vec<Vehicle> = Vec::new();
        for (kind, row, column, wide, high, cost) in pieces {
            let letter = (kind >= 6).then_some(if kind < 8 { 'A' } else { 'b' });
            let (kind, wide, high) = match kind {
                0 => (Kind::Rock, 1, 1),
                1 => (Kind::OneWay(Direction::SIDEWAYS[wide % 2]), 1, 1),
                2 => (Kind::Plain, wide.max(2), 1),
                3..6 => (Kind::Plain, 1, 1),
                6..8 => (Kind::Plain, 1, high),
                _ => (Kind::Plain, wide, high),
            };
            let (row, column) = (row % height, column % width);
            let mut vehicle = Vehicle::new(kind, Cell { row, column }, wide, high);
            vehicle.letter = letter;
            if letter.is_some() && cost > 3 {
                vehicle.step_cost = Energy(cost - 3);
            }
            let taken = |cell| vehicles.iter().any(|other| other.covers(cell));
            if row + high <= height && column + wide <= width && !vehicle.cells().any(taken) {
                vehicles.push(vehicle);
            }
        }
        Board::new(height, width, gauge.min(width), vehicles).unwrap()
    })
}

/// A line of tests/cases/junctions.jsonl.
#[derive(Deserialize)]
pub struct JunctionCase {
    rows: Vec<String>,
    gauge: usize,
    tracks: Vec<usize>,
    pub minimum: u32,
    pub orders: Vec<OrderCase>,
    pub deceptive: bool,
    pub deep: bool,
}

#[derive(Deserialize)]
pub struct OrderCase {
    pub order: Vec<usize>,
    pub cost: Option<u32>,
}

pub fn junction_cases() -> impl Iterator<Item = (Board, JunctionCase)> {
    let lines = include_str!("../../tests/cases/junctions.jsonl").lines();
    lines.map(|line| {
        let case: JunctionCase = serde_json::from_str(line).unwrap();
        let board = Board::parse(&case.rows, case.gauge, &BTreeMap::new()).unwrap();
        (board.with_tracks(&columns(&case.tracks)).unwrap(), case)
    })
}

/// Columns as a player counts them, from 1.
pub fn columns(numbers: &[usize]) -> Vec<Column> {
    numbers.iter().map(|number| Column(number - 1)).collect()
}

/// As [`board`], with tracks that count from 1.
pub fn junction(rows: &str, tracks: &[usize]) -> Board {
    board(rows).with_tracks(&columns(tracks)).unwrap()
}

/// As [`boards`], with two to four tracks.
pub fn junctions(height: usize, width: usize, tries: usize) -> impl Strategy<Value = Board> {
    let places = prop::collection::vec(any::<prop::sample::Index>(), 2..=6);
    (boards(height, width, tries), places).prop_filter_map("no room", |(board, places)| {
        let mut tracks: Vec<Column> = Vec::new();
        for place in places {
            let new = place.index(board.lines().count());
            if (tracks.iter()).all(|track| track.0.abs_diff(new) >= board.gauge()) {
                tracks.push(Column(new));
            }
        }
        tracks.truncate(4);
        board.with_tracks(&tracks).ok().filter(|it| !it.is_won())
    })
}

/// A train two cells long, with its track and rows counting from 1.
pub fn train(track: usize, heading: Heading, from: Option<usize>, to: Option<usize>) -> Train {
    let [from, to] = [from, to].map(|row| row.map(|row| row - 1));
    Train {
        heading,
        from,
        to,
        ..Train::new(Column(track - 1))
    }
}

/// As [`board`], with trains, and the letters of its wagons.
pub fn station(rows: &str, trains: &[Train], wagons: &str) -> Board {
    board(rows)
        .with_trains(trains, &Vec::from_iter(wagons.chars()))
        .unwrap()
}

/// The manual's station, whose minimum is 8.
pub fn hold_the_signal() -> Board {
    let trains = [
        train(1, Heading::Down, None, Some(4)),
        train(2, Heading::Up, None, Some(1)),
    ];
    station(".T.../1T.../...../..22.", &trains, "")
}

/// The position after moves such as `1 2 right, 4 3 up`, which name a row and a column from 1.
pub fn play(board: &Board, moves: &str) -> Board {
    moves.split(", ").fold(board.clone(), |position, step| {
        let words = Vec::from_iter(step.split(' '));
        let [row, column] = [0, 1].map(|at| words[at].parse::<usize>().unwrap() - 1);
        let vehicle = position.at(Cell { row, column }).unwrap();
        let direction = Direction::ALL
            .into_iter()
            .find(|way| way.name() == words[2])
            .unwrap();
        position.after(Move { vehicle, direction }).unwrap()
    })
}

/// As [`boards`], with wagons and one to four trains of every sort.
pub fn stations(height: usize, width: usize, tries: usize) -> impl Strategy<Value = Board> {
    let front = |chance| prop::option::weighted(chance, 0..height);
    let run = (0..width, any::<bool>(), 1..4usize, front(0.3), front(0.6));
    let parts = (
        boards(height, width, tries),
        prop::collection::vec(run, 1..8),
        any::<bool>(),
    );
    parts.prop_filter_map("no train waits", |(board, runs, has_wagons)| {
        let wagons = if has_wagons { &['A'][..] } else { &[] };
        let mut level: Option<Board> = None;
        for (track, is_down, length, from, to) in runs {
            let heading = [Heading::Up, Heading::Down][usize::from(is_down)];
            let mut trains = level.as_ref().map_or(Vec::new(), |it| it.trains().to_vec());
            trains.push(Train {
                track: Column(track % board.width()),
                heading,
                length,
                from,
                to,
            });
            level = board.with_trains(&trains, wagons).ok().or(level);
        }
        level.filter(|level| !level.is_won())
    })
}

/// A line of tests/cases/stations.jsonl.
#[derive(Deserialize)]
pub struct StationCase {
    rows: Vec<String>,
    wagons: Vec<char>,
    trains: Vec<TrainCase>,
    pub minimum: Option<Energy>,
    #[serde(default)]
    pub knot: bool,
    #[serde(default)]
    pub hold: bool,
}

#[derive(Deserialize)]
struct TrainCase {
    track: usize,
    heading: String,
    length: usize,
    from: Option<usize>,
    to: Option<usize>,
}

pub fn station_cases() -> impl Iterator<Item = (Board, StationCase)> {
    stations_in(include_str!("../../tests/cases/stations.jsonl"))
}

pub fn stations_in(lines: &str) -> impl Iterator<Item = (Board, StationCase)> {
    lines.lines().map(|line| {
        let case: StationCase = serde_json::from_str(line).unwrap();
        let trains = Vec::from_iter(case.trains.iter().map(|it| {
            let heading = [Heading::Up, Heading::Down][usize::from(it.heading == "down")];
            Train {
                length: it.length,
                ..train(it.track, heading, it.from, it.to)
            }
        }));
        (
            board(&case.rows.join("/"))
                .with_trains(&trains, &case.wagons)
                .unwrap(),
            case,
        )
    })
}
