//! `via-libre generate`, as its users call it.

use std::fs;
use std::process::Output;

use serde_json::Value;

use super::via_libre;

fn generate(flags: &str) -> assert_cmd::Command {
    let mut command = via_libre();
    command.arg("generate").args(flags.split(' '));
    command
}

fn run(mut command: assert_cmd::Command) -> (Option<i32>, String, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let [results, messages] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (status.code(), results, messages)
}

#[test]
fn a_pack_of_deep_levels_passes_check_with_no_warning() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new.ron");
    let flags = "--seed 4 --count 3 --size 6x11 --difficulty 7 --with tall,heavy,double -o";
    generate(flags).arg(&file).assert().success().stdout("");

    let checked = via_libre().args(["check", "--json"]).arg(&file).unwrap();
    let report: Value = serde_json::from_slice(&checked.stdout).unwrap();
    assert_eq!(report["findings"], Value::Array(Vec::new()));
    assert_eq!(report["pack"], "seed-4-difficulty-7-6x11-heavy-tall-double");
    let levels = report["levels"].as_array().unwrap();
    assert_eq!(levels.len(), 3);
    for level in levels {
        assert!(level["deep"] == true && level["height"] == 6 && level["width"] == 11);
    }
}

#[test]
fn a_pack_of_lean_junctions_passes_check_with_no_warning() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new.ron");
    let flags = "--seed 1 --count 3 --difficulty 7 --with tall --trains 2 --lean -o";
    generate(flags).arg(&file).assert().success().stdout("");
    let pack = fs::read_to_string(&file).unwrap();
    assert_eq!(pack.matches("Junction(").count(), 3);

    let checked = via_libre().args(["check", "--json"]).arg(&file).unwrap();
    let report: Value = serde_json::from_slice(&checked.stdout).unwrap();
    assert_eq!(report["findings"], Value::Array(Vec::new()));
    assert_eq!(report["pack"], "seed-1-difficulty-7-5x7-tall-2-trains-lean");
    for level in report["levels"].as_array().unwrap() {
        assert_eq!(level["deep"], true);
    }
}

#[test]
fn the_seed_alone_decides_the_pack() {
    let pack = |seed, threads| {
        let mut command = generate(&format!("--seed {seed} --count 6 --with long"));
        command.env("RAYON_NUM_THREADS", threads);
        let (status, pack, _) = run(command);
        assert_eq!(status, Some(0));
        pack.split_once("levels").unwrap().1.to_owned()
    };
    assert_eq!(pack(1, "1"), pack(1, "7"));
    assert_ne!(pack(1, "1"), pack(2, "1"));
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let call = |flags| generate(flags).arg(file.path()).assert();
    call("--seed 1 --count 1 -o").code(2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "");
    call("--seed 1 --count 1 --force -o").success();
    assert!(fs::read_to_string(&file).unwrap().contains("Railway("));
}

#[test]
fn a_board_too_small_for_the_rating_gets_a_note() {
    let (status, pack, messages) = run(generate("--seed 1 --count 1 --size 4x7 --difficulty 9"));
    assert!(status == Some(0) && pack.contains("Railway("));
    assert!(
        messages.contains("1 of 1 levels miss difficulty 9"),
        "{messages}"
    );
}

#[test]
fn impossible_requests_and_wrong_calls_name_the_cause() {
    for (flags, expected, cause) in [
        ("--count 5 --size 2x2", 1, "found 0 of 5"),
        ("--count 5 --size 1x9 --with tall", 1, "larger size"),
        ("--count 1 --trains 5", 2, "1..=4"),
        ("--count 1 --trains 1", 2, "2 to 4 tracks, not 1"),
        ("--count 1 --with stops,double", 2, "no double track"),
        ("--count 1 --with wagons --size 11x5", 2, "limit is 10x10"),
        ("--count 1 --trains 2 --size 17x9", 2, "limit is 16x16"),
        (
            "--count 1 --trains 4 --size 5x7 --with double",
            2,
            "4 trains need 8 columns",
        ),
        ("--count 1 --trains 2 --size 1x2", 1, "found 0 of 1"),
        ("--count 0", 2, "1..=10000"),
        ("--count 10001", 2, "1..=10000"),
        ("--count 1 --size 33x4", 2, "from 1 to 32"),
        ("--count 1 --size 6", 2, "as in 6x9"),
        ("--count 1 --difficulty 11", 2, "1..=10"),
        ("--count 1 --with tall,rock", 2, "rocks"),
    ] {
        let (status, pack, messages) = run(generate(&format!("--seed 1 {flags}")));
        assert_eq!((status, pack.as_str()), (Some(expected), ""), "{flags}");
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn stops_and_wagons_make_knots_that_check_accepts() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("knots.ron");
    let flags = "--seed 1 --count 3 --with stops,wagons --lean -o";
    generate(flags).arg(&file).assert().success();
    let mut check = via_libre();
    check.args(["check", "--json"]).arg(&file);
    let (status, report, _) = run(check);
    assert_eq!(status, Some(0));
    assert_eq!(report.matches(r#""knot":true"#).count(), 3, "{report}");
}
