//! What a long game costs: many moves on one level, and many records in the save.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};
use via_libre::internals::report::{Journal, Played, Recorder};

use via_libre::internals::attempt::Attempt;
use via_libre::internals::railway::Board;
use via_libre::internals::save::{Disk, Home, Place, Progress, Saver};
use via_libre::internals::score::{Energy, Stars};

use crate::{best_of, report};

const MOVES: usize = 10_000;
const RECORDS: usize = 10_000;

pub fn run() {
    long_attempt();
    let (full, empty) = (saving_a_move(RECORDS), saving_a_move(0));
    report(
        "The window's part in saving a move, with 10,000 records",
        full,
        "an empty save",
        empty,
    );
    assert!(full <= 2 * empty, "a large save slows a move");
    let baseline = "saving a move in an empty save";
    let (noted, handed_on) = recording_a_move();
    report("Recording a move", noted, baseline, empty);
    let figure = "The window's part in writing a full record of play";
    report(figure, handed_on, baseline, empty);
    assert!(noted <= empty / 2, "recording slows a move");
}

/// The median times to note a move, and to hand the journal on, which the game does at most once a second.
fn recording_a_move() -> (Duration, Duration) {
    let folder = tempfile::TempDir::new().unwrap();
    let mut saver = Saver::<Journal>::open(Disk::new(&Home::at(folder.path()))).0;
    let (moves, level) = (["1 1 left"; 41], |number: usize| Played {
        level: format!("level-{number}"),
        ..Played::default()
    });
    for number in 0..1000 {
        let mut recorder = Recorder::new(level(number));
        recorder.follow(&moves);
        saver.update(|journal| journal.keep(recorder.played().clone()));
    }
    let mut recorder = Recorder::new(level(1000));
    let times = (1..=moves.len()).map(|done| {
        let start = Instant::now();
        recorder.follow(&moves[..done]);
        let (noted, start) = (start.elapsed(), Instant::now());
        saver.update(|journal| journal.keep(recorder.played().clone()));
        let (write, before) = (saver.start_write().unwrap(), start.elapsed());
        let written = std::thread::spawn(|| write.run()).join().unwrap();
        let start = Instant::now();
        assert_eq!(saver.finish(written), None);
        (noted, before + start.elapsed())
    });
    let (mut noted, mut handed_on): (Vec<_>, Vec<_>) = times.unzip();
    noted.sort();
    handed_on.sort();
    (noted[moves.len() / 2], handed_on[moves.len() / 2])
}

/// The median time that the window's thread gives to a move's save, as the game does it. The write is another thread's.
fn saving_a_move(records: usize) -> Duration {
    let folder = tempfile::TempDir::new().unwrap();
    let open = || Saver::<Progress>::open(Disk::new(&Home::at(folder.path()))).0;
    let place = |level: usize| Place::in_pack("pack", &format!("level-{level}"), level as u64);
    open().update(|it| (0..records).for_each(|level| it.win(&place(level), Stars::ALL, false)));
    let (mut saver, place) = (open(), place(records));
    assert_eq!(saver.get().won_in("pack"), records);
    let mut times = Vec::from_iter((1..=41).map(|done| {
        let start = Instant::now();
        saver.update(|progress| {
            progress.look_at(&place);
            let moves = vec!["1 1 left".to_owned(); done];
            progress.edit_unfinished(&place, |left| (left.moves, left.done) = (moves, done));
        });
        let (write, before) = (saver.start_write().unwrap(), start.elapsed());
        let written = std::thread::spawn(|| write.run()).join().unwrap();
        // The next frame takes the result.
        std::thread::sleep(Duration::from_millis(16));
        let start = Instant::now();
        assert_eq!(saver.finish(written), None);
        before + start.elapsed()
    }));
    times.sort();
    times[times.len() / 2]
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
        assert!(added < 20.0, "a long game takes too much memory");
    }
    drop(black_box(boards));
    let undo = best_of(5, || attempt.step_back());
    let copy = best_of(5, || attempt.position().clone());
    report("Undoing the last of them", undo, "copying the board", copy);
}
