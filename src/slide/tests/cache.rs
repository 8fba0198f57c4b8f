//! Tables on disk, and a solver that is given its storage and its clock.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use proptest::prelude::*;

use super::*;

/// Solves with a new solver, and gives the length and the kinds of event that it caused.
fn solve_in(folder: &Path, puzzle: &Puzzle) -> (usize, Vec<&'static str>) {
    let events = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&events);
    let solver = Solver::new(Some(folder.into())).watched(move |event| {
        let kind = match event {
            TableEvent::Building { done, total } => {
                assert!(done <= total);
                "built"
            }
            TableEvent::Stopped { .. } => return,
            TableEvent::Damaged(_) => "damaged",
            TableEvent::NotCached(..) => "not cached",
        };
        let mut heard = heard.lock().unwrap();
        if !heard.contains(&kind) {
            heard.push(kind);
        }
    });
    let steps = solver.shortest(puzzle, None).unwrap();
    assert_solves(puzzle, &steps);
    (steps.len(), events.lock().unwrap().clone())
}

fn solve_hardest_in(folder: &Path) -> Vec<&'static str> {
    let (length, events) = solve_in(folder, &puzzle(HARDEST_3X3, None));
    assert_eq!(length, 31);
    events
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn tables_are_built_once_for_all_goals_that_turn_into_each_other() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(solve_hardest_in(folder.path()), ["built"]);
    assert!(solve_hardest_in(folder.path()).is_empty());
    let turned_and_renumbered = puzzle("8 0 6/5 4 7/2 3 1", Some("0 1 2/3 4 5/6 7 8"));
    assert_eq!(
        solve_in(folder.path(), &turned_and_renumbered),
        (31, vec![])
    );
}

#[test]
fn a_sound_table_in_the_wrong_file_is_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    solve_hardest_in(folder.path());
    let files = files_in(folder.path());
    fs::copy(&files[0], &files[1]).unwrap();
    assert_eq!(solve_hardest_in(folder.path()), ["damaged", "built"]);
}

#[test]
fn a_cache_that_cannot_be_written_costs_only_time() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let events = solve_hardest_in(&file.path().join("cache"));
    assert_eq!(events, ["built", "not cached"]);
}

#[test]
fn a_short_puzzle_needs_no_tables() {
    let folder = tempfile::tempdir().unwrap();
    let goal = board("1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    assert_eq!(solve_in(folder.path(), &shuffle(goal, 28, 1)), (28, vec![]));
}

#[derive(Default)]
struct InMemory(Mutex<HashMap<String, Vec<u8>>>);

impl TableCache for InMemory {
    fn read(&self, name: &str, _: usize) -> Option<Vec<u8>> {
        self.0.lock().unwrap().get(name).cloned()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }
}

#[test]
fn the_callers_cache_spares_a_second_build() {
    let cache = Arc::new(InMemory::default());
    let solver = || Solver::with(Some(cache.clone()), Duration::default);
    let hardest = puzzle(HARDEST_3X3, None);
    let steps = solver().shortest(&hardest, None);
    let second = solver().watched(|event| panic!("{event:?}"));
    assert_eq!(second.shortest(&hardest, None), steps);
}

#[test]
fn time_runs_out_by_the_callers_clock() {
    let hardest = puzzle(HARDEST_3X3, None);
    let stopped = Solver::with(None, Duration::default);
    let steps = stopped.shortest(&hardest, Some(Duration::from_nanos(1)));
    assert_eq!(steps.unwrap().len(), 31);

    let hours = AtomicU64::new(0);
    let racing = Solver::with(None, move || {
        Duration::from_hours(hours.fetch_add(1, Relaxed))
    });
    let steps = racing.shortest(&hardest, Some(Duration::from_hours(2)));
    assert_eq!(steps, Err(Unsolved::OutOfTime));
}

#[test]
fn cancelling_stops_searches_and_builds_of_that_clone_alone() {
    let solver = Solver::new(None);
    let hard = puzzle("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1", None);
    let soon_cancelled = || {
        let asked = AtomicU64::new(0);
        solver.cancelled_when(move || asked.fetch_add(1, Relaxed) > 3)
    };
    for heuristic in [Heuristic::Manhattan, Heuristic::Patterns] {
        let steps = soon_cancelled().solve(&hard, heuristic, None);
        assert_eq!(steps, Err(Unsolved::Cancelled));
        let trial = soon_cancelled().study(&hard, heuristic, None);
        assert_eq!(
            trial.and_then(|trial| trial.length),
            Err(Unsolved::Cancelled)
        );
    }
    assert!(solver.shortest(&puzzle(HARDEST_3X3, None), None).is_ok());
}

proptest! {
    #![proptest_config(crate::seeded::seeded(12))]

    #[test]
    fn fuzz_a_damaged_table_is_rebuilt(at: prop::sample::Index, flip in 1..=255u8, resize: bool) {
        let folder = tempfile::tempdir().unwrap();
        solve_hardest_in(folder.path());
        let file = &files_in(folder.path())[0];
        let sound = fs::read(file).unwrap();
        let mut damaged = sound.clone();
        if resize {
            damaged.resize(at.index(sound.len()) * 2 + 1, flip);
        } else {
            *at.get_mut(&mut damaged) ^= flip;
        }
        fs::write(file, damaged).unwrap();
        prop_assert_eq!(solve_hardest_in(folder.path()), ["damaged", "built"]);
        prop_assert!(fs::read(file).unwrap() == sound);
    }
}
