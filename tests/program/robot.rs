//! `via-libre robot`, as its users call it.

use std::fs;

use crate::calls::outcome;
use crate::{project_file, via_libre};

const STAIRS: &str = "tests/cases/robot/stairs.txt";
const SURVEY: &str = "levels/12-survey.ron";

/// The exit status, standard output and standard error of a call from the project's folder.
fn robot(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = via_libre();
    command
        .current_dir(project_file(""))
        .arg("robot")
        .args(arguments);
    outcome(command.write_stdin(input))
}

#[test]
fn trace_prints_the_first_commands_of_a_program_saved_as_utf16() {
    let saved = "\u{feff}a(X):Xra(Xs)\r\na()\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    let result = robot(&["trace", "-", "--limit", "7"], saved.collect::<Vec<u8>>());
    assert_eq!(result, (0, "rsrssrs\n".into(), String::new()));
}

#[test]
fn trace_says_when_the_step_limit_cut_it_short() {
    let (status, out, errors) = robot(&["trace", "-"], "a:a\nssa");
    assert_eq!((status, out.as_str()), (1, "ss\n"));
    assert!(errors.contains("limit of 1000000 steps"), "{errors}");
}

#[test]
fn a_fault_in_a_program_is_shown_under_its_character() {
    let expected =
        "error: standard input: line 2, column 3: no procedure `b` is defined\n  sabs\n    ^\n";
    assert_eq!(
        robot(&["trace", "-"], "a:s\nsabs"),
        (2, String::new(), expected.into())
    );
}

#[test]
fn unreadable_programs_are_refused_by_their_cause() {
    for (input, cause) in [
        (b"s\x1b[2J".to_vec(), "unexpected character '\\u{1b}'"),
        (b"s\xe9".to_vec(), "save the file as UTF-8"),
        (vec![b's'; 10_001], "limit of 10000 characters"),
        (vec![b's'; 99_000], "limit of 10000 characters"),
    ] {
        let (status, _, errors) = robot(&["trace", "-"], input);
        assert_eq!(status, 2);
        assert!(
            errors.contains(cause) && !errors.contains('\x1b'),
            "{errors}"
        );
    }
}

#[test]
fn run_gives_the_bytes_of_a_solution() {
    let result = robot(
        &[
            "run",
            STAIRS,
            "tests/cases/robot/stairs.h",
            "--grey",
            "fails",
        ],
        "",
    );
    assert_eq!(result, (0, "Solved in 13 bytes\n".into(), String::new()));
}

#[test]
fn grey_resets_in_a_judges_file_unless_the_call_says_otherwise() {
    let detour = "a:ssr\nb:sasaaab\nlsllslb";
    let (status, out, errors) = robot(&["run", STAIRS, "-"], detour);
    assert_eq!((status, out.as_str()), (0, "Solved in 19 bytes\n"));
    assert_eq!(errors, "That is 6 over the par of 13.\n");
    let (status, out, _) = robot(&["run", STAIRS, "-", "--grey", "fails"], detour);
    assert_eq!(status, 1);
    assert_eq!(
        out,
        "Not solved: the robot stepped on the grey pad at row 22, column 3\n"
    );
}

#[test]
fn a_packs_level_is_chosen_by_id_and_keeps_its_grey_rule() {
    let (status, out, _) = robot(&["run", SURVEY, "-", "--level", "stairs"], "ls");
    assert!(status == 1 && out.contains("grey pad"), "{out}");
    let (status, _, errors) = robot(&["run", SURVEY, "-"], "s");
    assert!(status == 2 && errors.contains("--level"), "{errors}");
}

#[test]
fn golf_prints_the_program_alone_and_names_what_it_exhausted() {
    let (status, out, errors) = robot(&["golf", SURVEY, "--level", "long-straight"], "");
    assert_eq!((status, out.as_str()), (0, "a:sa\na\n"));
    assert!(
        errors.contains("without parameters: none is shorter"),
        "{errors}"
    );
}

#[test]
fn golf_out_of_time_prints_a_working_program_and_claims_nothing() {
    let (status, program, errors) =
        robot(&["golf", STAIRS, "--grey", "fails", "--seconds", "0"], "");
    assert!(
        status == 0 && !errors.contains("none is shorter"),
        "{errors}"
    );
    assert_eq!(
        robot(&["run", STAIRS, "-", "--grey", "fails"], program).0,
        0
    );
}

#[test]
fn golf_refuses_a_pad_that_cannot_be_reached() {
    let field = fs::read_to_string(project_file(STAIRS))
        .unwrap()
        .replacen('.', "o", 1);
    let (status, out, errors) = robot(&["golf", "-"], field);
    assert!(
        status == 1 && out.is_empty() && errors.contains("no walk"),
        "{errors}"
    );
}
