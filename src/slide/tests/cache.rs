//! Tables on disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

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
