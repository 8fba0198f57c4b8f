//! `slide solve` on a hundred fifteen-puzzles, run as a program so that its memory is its own.
//!
//! `KORF100` names Korf's file: a line a board, with its number, 16 tiles and optimal length. Without it
//! the boards are seeded. `SLIDY_PEER` names a program to compare with, which reads a board a line, for
//! the default goal, and starts each line of its output with the length. Without it the baseline is
//! Manhattan distance, on the shortest boards only, since it takes many minutes for all.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use rand::{SeedableRng, seq::SliceRandom};
use via_libre::internals::slide::Puzzle;

use crate::report;

const BOARDS: usize = 100;
const SHORTEST: usize = 20;

struct Run {
    time: Duration,
    lengths: Vec<usize>,
    /// Known on Linux only.
    peak_memory: Option<String>,
}

pub fn run() {
    let (boards, optimal) = match env::var_os("KORF100") {
        Some(path) => korf(path.as_ref()),
        None => (seeded(), Vec::new()),
    };
    let home = tempfile::tempdir().expect("a folder for the tables");
    let ours = |boards: &[String], threads: usize, heuristic| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_via-libre"));
        program.args(["slide", "solve", "--heuristic", heuristic]);
        program.env("VIA_LIBRE_HOME", home.path());
        solve(
            program.env("RAYON_NUM_THREADS", threads.to_string()),
            boards,
        )
    };
    let cores = rayon::current_num_threads();
    let [cold, cached, parallel] = [1, 1, cores].map(|threads| ours(&boards, threads, "patterns"));
    assert!(
        optimal.is_empty() || optimal == cold.lengths,
        "a length is not Korf's"
    );
    assert!(cached.lengths == cold.lengths && parallel.lengths == cold.lengths);

    let moves: usize = cold.lengths.iter().sum();
    let figure = |run: &Run, how: &str| {
        let memory = run.peak_memory.as_deref().unwrap_or("unknown");
        format!(
            "{} fifteen-puzzles of {moves} moves, {how} (peak memory {memory})",
            boards.len()
        )
    };
    let cached_figure = figure(&cached, "one thread, tables cached");
    let cold_figure = figure(&cold, "one thread, from cold");
    if let Some(peer) = env::var_os("SLIDY_PEER") {
        let peer = solve(&mut Command::new(peer), &boards);
        assert_eq!(peer.lengths, cold.lengths);
        report(&cached_figure, cached.time, "slidy", peer.time);
        report(&cold_figure, cold.time, "slidy", peer.time);
    } else {
        let mut by_length: Vec<_> = cold.lengths.iter().zip(&boards).collect();
        by_length.sort();
        let shortest = by_length.into_iter().take(SHORTEST);
        let shortest: Vec<String> = shortest.map(|(_, board)| board.clone()).collect();
        let [tables, plain] = ["patterns", "manhattan"].map(|name| ours(&shortest, 1, name));
        assert_eq!(tables.lengths, plain.lengths);
        let subset = format!("The {SHORTEST} shortest fifteen-puzzles, one thread, tables cached");
        report(&subset, tables.time, "Manhattan IDA*", plain.time);
        report(&cached_figure, cached.time, "from cold", cold.time);
        report(&cold_figure, cold.time, "tables cached", cached.time);
    }
    let parallel_figure = figure(&parallel, &format!("{cores} threads, tables cached"));
    report(&parallel_figure, parallel.time, "one thread", cached.time);
}

fn solve(program: &mut Command, boards: &[String]) -> Run {
    let start = Instant::now();
    program.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = program
        .stderr(Stdio::null())
        .spawn()
        .expect("the solver starts");
    let mut input = child.stdin.take().expect("it is piped");
    writeln!(input, "{}", boards.join("\n")).expect("the solver reads");
    let answers = BufReader::new(child.stdout.take().expect("it is piped")).lines();
    let length = |answer: String| answer.split(' ').next()?.parse().ok();
    let lengths = answers
        .take(boards.len())
        .map(|answer| length(answer.ok()?));
    let lengths = lengths
        .collect::<Option<_>>()
        .expect("each answer starts with a length");
    let time = start.elapsed();
    // The open input keeps the program alive to be measured.
    let peak_memory = peak_memory(child.id());
    drop(input);
    assert!(child.wait().is_ok_and(|status| status.success()));
    Run {
        time,
        lengths,
        peak_memory,
    }
}

fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(format!("{} MiB", peak.parse::<u64>().ok()? / 1024))
}

fn written(tiles: &[usize]) -> String {
    let row = |tiles: &[usize]| {
        tiles
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    tiles.chunks(4).map(row).collect::<Vec<_>>().join("/")
}

/// Korf's goal has the gap first. Half a turn and new numbers give the same puzzles for the default goal.
fn korf(path: &Path) -> (Vec<String>, Vec<usize>) {
    let text = fs::read_to_string(path).expect("KORF100 names a text file");
    let numbers: Result<Vec<usize>, _> = text.split_whitespace().map(str::parse).collect();
    let numbers = numbers.expect("Korf's file holds only numbers");
    assert_eq!(
        numbers.len(),
        18 * BOARDS,
        "Korf's file has 18 numbers a board"
    );
    let instance = |line: &[usize]| {
        let tiles: Vec<usize> = line[1..17]
            .iter()
            .rev()
            .map(|tile| (16 - tile) % 16)
            .collect();
        (written(&tiles), line[17])
    };
    numbers.chunks(18).map(instance).unzip()
}

fn seeded() -> Vec<String> {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut tiles: Vec<usize> = (0..16).collect();
    let boards = std::iter::repeat_with(|| {
        tiles.shuffle(&mut random);
        written(&tiles)
    });
    let is_solvable = |board: &String| {
        let puzzle = board.parse().and_then(|board| Puzzle::new(board, None));
        puzzle.is_ok_and(|puzzle| puzzle.is_solvable())
    };
    boards.filter(is_solvable).take(BOARDS).collect()
}
