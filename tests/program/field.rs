//! Files in the forms that courses, papers, NumPy and the Herbert judge use.

use crate::calls::{case, run_in};
use crate::project_file;

#[test]
fn every_file_from_the_field_gives_its_answer() {
    let answers = String::from_utf8(case("field/answers.tsv")).unwrap();
    assert_eq!(answers.lines().count(), 18);
    for (call, answer) in answers.lines().map(|line| line.split_once('\t').unwrap()) {
        let run = run_in(
            &project_file("tests/cases/field"),
            &Vec::from_iter(call.split(' ')),
        );
        let expected = answer.replace("\\n", "\n") + "\n";
        assert_eq!(
            (run.status, run.results),
            (0, expected),
            "{call}: {}",
            run.messages
        );
    }
}

#[test]
fn solve_sends_a_robots_field_to_the_robot() {
    for file in ["field/one-line-field.txt", "robot/stairs.txt"] {
        let run = run_in(&project_file("tests/cases"), &["solve", file]);
        assert!(
            run.status == 2 && run.messages.contains("robot golf"),
            "{}",
            run.messages
        );
    }
}
