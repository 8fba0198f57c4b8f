//! `via-libre report`.

use serde_json::Value;

use crate::calls::{Run, folder_with, run_in};

const PACK: &str = include_str!("../formats/pack-1.ron");
const FILE: &str = include_str!("../formats/report-1.json");
const WORD: &str = include_str!("../formats/report-1.txt");

fn report(call: &str) -> Run {
    let other = FILE.replace("\"first_ms\": ", "\"first_ms\": 1");
    let changed = PACK.replace("1.11.11", "1.1.111");
    let faulty = FILE.replacen("2 4 left", "\\u001b[2J", 1);
    let folder = folder_with(&[
        ("a.json", FILE.as_bytes()),
        ("a.txt", WORD.as_bytes()),
        ("b.json", other.as_bytes()),
        ("cut.txt", &WORD.as_bytes()[..200]),
        ("faulty.json", faulty.as_bytes()),
        ("changed.ron", changed.as_bytes()),
    ]);
    let call = ["report"].into_iter().chain(call.split(' '));
    run_in(folder.path(), &Vec::from_iter(call))
}

#[test]
fn each_level_has_its_figures_and_its_wrong_turn() {
    let run = report("a.json a.txt b.json");
    assert!(run.status == 0 && run.messages.contains("a.txt has play that another"));
    let words = Vec::from_iter(run.results.split_whitespace()).join(" ");
    for expected in [
        "first-line 2 2 2/0/0/0 0 4 8 2 2 ",
        "by 2 of 2 players, is move 1, row 1 column 6 left 1 1 1 . ← [1] 1",
        "crates: 2 gave up here, after 1 move",
        "is a program that ends at row 22 column 5",
    ] {
        assert!(words.contains(expected), "{expected}\n{}", run.results);
    }
}

#[test]
fn a_board_that_has_changed_is_marked() {
    assert!(
        report("a.json changed.ron")
            .results
            .contains("first-line (changed since)")
    );
    let lines = report("changed.ron a.json --json").results;
    let standing = |line| serde_json::from_str::<Value>(line).unwrap()["standing"].clone();
    let standings = Vec::from_iter(lines.lines().map(standing));
    assert_eq!(standings, ["changed", "current", "current", "current"]);
}

#[test]
fn a_levels_tries_are_listed_and_replayed() {
    let listed = report("a.json --level first-line").results;
    assert!(listed.contains("2. player 1 (a.json): won with 3 stars; 2 moves"));
    assert!(listed.contains("#replay=2-4-left/4-4-right_VL1-"));
    let replayed = report("a.json --level first-line --replay 2").results;
    assert!(replayed.contains("2. 4 4 right") && replayed.ends_with("1  .  1  .  1  1  1\n"));
}

#[test]
fn a_fault_is_named_and_the_rest_is_reported() {
    for (call, cause, has_results) in [
        ("cut.txt a.json", "cut.txt: the report was cut short", true),
        ("faulty.json", "step 1, `\\u{1b}[2J`, does not replay", true),
        ("none.json", "none.json: it cannot be read", false),
        ("changed.ron", "there is no play here", false),
        ("a.json --level other", "no report has a level", false),
        ("a.json --level crates --replay 9", "no try 9", false),
    ] {
        let run = report(call);
        assert!(run.messages.contains(cause), "{call}: {}", run.messages);
        assert_eq!((run.status, !run.results.is_empty()), (2, has_results));
    }
}
