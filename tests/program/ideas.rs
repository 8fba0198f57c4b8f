//! `via-libre ideas`, and ideas in the other commands.

use std::fs;

use serde_json::{Value, json};

use super::via_libre;

fn check(pack: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pack.ron");
    fs::write(&file, pack).unwrap();
    let json = via_libre().args(["check", "--json"]).arg(&file).unwrap();
    let plain = via_libre().arg("check").arg(&file).unwrap();
    (
        serde_json::from_slice(&json.stdout).unwrap(),
        String::from_utf8(plain.stdout).unwrap(),
    )
}

fn teaching(idea: &str) -> String {
    format!(
        r#"(format: 1, id: "mine", levels: [
            Station(id: "signal", rows: ["11..", "..1.", "...."], teaches: "{idea}",
                    trains: [(track: 1), (track: 2, heading: Down, to: 2)]),
            Railway(id: "plain", rows: ["1.1", "11."]),
        ])"#
    )
}

#[test]
fn each_idea_has_a_line_with_its_name_and_a_sentence() {
    let listed = String::from_utf8(via_libre().arg("ideas").unwrap().stdout).unwrap();
    assert!(listed.lines().count() >= 24 && listed.contains("\nhold "));
    for line in listed.lines() {
        let (name, sentence) = line.split_once(' ').unwrap();
        assert!(
            name.chars().all(|it| it.is_ascii_lowercase() || it == '-'),
            "{line}"
        );
        assert!(
            sentence.ends_with('.') && !sentence.contains(char::is_numeric),
            "{line}"
        );
    }
}

#[test]
fn check_names_each_levels_ideas() {
    let (report, plain) = check(&teaching("wall"));
    assert_eq!(report["findings"], json!([]));
    assert_eq!(report["levels"][0]["ideas"], json!(["hold", "wall"]));
    assert_eq!(report["levels"][1]["ideas"], json!([]));
    assert!(
        plain.contains("\n  Ideas in signal: hold, wall\n  Lean"),
        "{plain}"
    );
}

#[test]
fn check_warns_of_an_idea_that_is_unknown_or_not_needed() {
    for (idea, cause, fix) in [
        ("hodl", "unknown idea `hodl`", "`hold`"),
        ("relay", "does not need the idea `relay`", "`hold`, `wall`"),
        ("queue", "does not need the idea `queue`", "`hold`, `wall`"),
    ] {
        let (report, _) = check(&teaching(idea));
        let finding = &report["findings"][0];
        assert!(
            finding["severity"] == "warning" && finding["line"] == 2,
            "{finding}"
        );
        assert!(
            finding["cause"].as_str().unwrap().contains(cause),
            "{finding}"
        );
        assert!(finding["fix"].as_str().unwrap().contains(fix), "{finding}");
    }
}

#[test]
fn a_pack_made_for_an_idea_teaches_it_with_no_warning() {
    let made = via_libre()
        .args("generate --seed 1 --count 2 --idea tuck-in".split(' '))
        .unwrap();
    let pack = String::from_utf8(made.stdout).unwrap();
    assert_eq!(pack.matches(r#"teaches: "tuck-in""#).count(), 2);
    let (report, _) = check(&pack);
    assert_eq!(report["findings"], json!([]));
    for level in report["levels"].as_array().unwrap() {
        let needs_it = level["ideas"]
            .as_array()
            .unwrap()
            .contains(&json!("tuck-in"));
        assert!(
            needs_it && level["lean"] == true && level["knot"] == true,
            "{level}"
        );
    }
}

#[test]
fn an_unknown_idea_or_one_of_another_kind_is_a_wrong_call() {
    for (flags, cause) in [
        ("--idea hodl", "hold"),
        ("--idea queue --trains 2", "leave out"),
    ] {
        let call = format!("generate --seed 1 --count 1 {flags}");
        let output = via_libre().args(call.split(' ')).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}
