//! A designer's own country, with junctions and sidings, in `check` and `solve`.

use serde_json::{Value, json};

use crate::calls::{Run, case, folder_with, run_in};
use crate::project_file;

fn on_country(call: &str) -> Run {
    let arguments = Vec::from_iter(call.split(' ').chain(["pack-1-country.ron"]));
    run_in(&project_file("tests/formats"), &arguments)
}

fn objects(run: &Run) -> Vec<Value> {
    let object = |line| serde_json::from_str(line).unwrap();
    run.results.lines().map(object).collect()
}

#[test]
fn check_tells_of_tracks_sidings_and_idle_pieces() {
    let run = on_country("check");
    assert_eq!((run.status, run.messages.as_str()), (0, ""));
    let words = Vec::from_iter(run.results.split_whitespace()).join(" ");
    assert!(
        words.contains("two-trains junction 2x5 5 3 4 6 "),
        "{words}"
    );
    assert!(words.contains("double junction siding 2x6 "), "{words}");

    let levels = &objects(&on_country("check --json"))[0]["levels"];
    let first = ["kind", "tracks", "columns", "deep", "siding"].map(|key| &levels[0][key]);
    assert_eq!(
        json!(first),
        json!(["junction", [3, 4], [3, 4], true, false])
    );
    assert_eq!(
        json!([levels[1]["siding"], levels[2]["lean"]]),
        json!([true, null])
    );
}

#[test]
fn check_names_each_idle_piece() {
    let text = br#"(format: 1, id: "p", levels: [
        Railway(id: "lean", rows: ["1.", ".1", ".1"]), Railway(id: "full", rows: ["1.", ".1", ".1", ".1"])])"#;
    let folder = folder_with(&[("a.ron", text)]);
    let table = run_in(folder.path(), &["check", "a.ron"]).results;
    assert!(
        table.contains("  Lean: 1 of 2. Idle pieces: 3 in full\n"),
        "{table}"
    );
    let levels = &objects(&run_in(folder.path(), &["check", "--json", "a.ron"]))[0]["levels"];
    assert_eq!(
        json!([levels[0]["lean"], levels[1]["lean"], levels[1]["idle"][0]]),
        json!([true, false, {"row": 2, "column": 2}])
    );
}

#[test]
fn a_pack_may_follow_a_neighbour_but_not_round_a_circle() {
    let pack = |id, after| {
        format!(
            r#"(format: 1, id: "{id}", after: "{after}", levels: [Slide(id: "a", board: "1 2/0 3")])"#
        )
    };
    for (last, warnings) in [("peru", 0), ("b", 1)] {
        let [a, b, c] = [pack("a", "b"), pack("b", "c"), pack("c", last)].map(String::into_bytes);
        let folder = folder_with(&[("a.ron", &a), ("b.ron", &b), ("c.ron", &c)]);
        let Run {
            status, messages, ..
        } = run_in(folder.path(), &["check", "a.ron"]);
        assert_eq!((status, messages.matches("warning").count()), (0, warnings));
        assert_eq!(messages.matches("round in a circle").count(), warnings);
    }
}

#[test]
fn solve_gives_the_minimum_and_a_best_order() {
    let drawn =
        "two-trains: 5 3 4\n. . . 1 1\n. . 2 2 .\n─────────\n    3 4\n3 then 4: 5\n4 then 3: 6\n";
    assert_eq!(
        on_country("solve --costs --level two-trains").results,
        drawn
    );

    let levels = objects(&on_country("solve --json"));
    let kinds = levels
        .iter()
        .map(|level| [&level["kind"], &level["siding"]]);
    assert_eq!(
        json!(Vec::from_iter(kinds)),
        json!([["junction", false], ["junction", true], ["slide", false]])
    );
    assert_eq!(
        json!([levels[1]["tracks"], levels[1]["gauge"], levels[1]["costs"]]),
        json!([[1, 4], 2, {"H": 3}])
    );
}

#[test]
fn a_train_whose_track_starts_empty_is_first_in_every_order() {
    let text =
        br#"(format: 1, id: "p", levels: [Junction(id: "a", rows: ["1.."], tracks: [1, 3])])"#;
    let folder = folder_with(&[("a.ron", text)]);
    assert_eq!(
        run_in(folder.path(), &["solve", "a.ron"]).results,
        "a: 1 3 1\n"
    );
    let level = &objects(&run_in(folder.path(), &["solve", "--json", "a.ron"]))[0];
    assert_eq!(level["orders"], json!([{"order": [3, 1], "cost": 1}]));
}

#[test]
fn one_level_is_picked_from_any_of_the_files() {
    let found = on_country("solve --level two-trains pack-1.ron");
    assert_eq!(
        (found.status, found.results + &found.messages),
        (0, "two-trains: 5 3 4\n".into())
    );
    let missed = on_country("solve --level two-train");
    assert_eq!((missed.status, missed.results.as_str()), (2, ""));
    assert!(missed.messages.contains("the nearest is \"two-trains\""));
}

#[test]
fn solve_equals_an_independent_judge() {
    let lines = String::from_utf8(case("junctions.jsonl")).unwrap();
    let cases = Vec::from_iter(
        lines
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    let levels = cases.iter().enumerate().map(|(id, case)| {
        let [rows, tracks, gauge] = ["rows", "tracks", "gauge"].map(|key| &case[key]);
        format!("Junction(id: \"{id}\", rows: {rows}, tracks: {tracks}, gauge: {gauge}),")
    });
    let text = format!(
        "(format: 1, id: \"p\", levels: [{}])",
        String::from_iter(levels)
    );
    let folder = folder_with(&[("a.ron", text.as_bytes())]);
    let solved = objects(&run_in(folder.path(), &["solve", "--json", "a.ron"]));
    assert_eq!(solved.len(), cases.len());
    for (found, case) in solved.iter().zip(&cases) {
        for key in ["rows", "tracks", "minimum"] {
            assert_eq!(found[key], case[key], "{case}");
        }
        let figures = found["orders"].as_array().unwrap().iter().map(|order| {
            json!({"order": order["order"], "cost": order.get("at_least").unwrap_or(&order["cost"])})
        });
        assert_eq!(Value::from_iter(figures), case["orders"], "{case}");
    }
}

#[test]
fn a_figure_that_cannot_be_played_is_only_a_bound() {
    let text =
        br#"(format: 1, id: "p", levels: [Junction(id: "a", rows: ["11.."], tracks: [1, 2])])"#;
    let folder = folder_with(&[("a.ron", text)]);
    let drawn = run_in(folder.path(), &["solve", "--costs", "a.ron"]).results;
    assert!(
        drawn.ends_with("1 then 2: at least 3\n2 then 1: 2\n"),
        "{drawn}"
    );
    assert_eq!(
        objects(&run_in(folder.path(), &["solve", "--json", "a.ron"]))[0]["orders"],
        json!([{"order": [1, 2], "cost": null, "at_least": 3}, {"order": [2, 1], "cost": 2}])
    );
    let table = run_in(folder.path(), &["check", "a.ron"]).results;
    assert!(table.contains("  at least 3  "), "{table}");
    let checked = &objects(&run_in(folder.path(), &["check", "--json", "a.ron"]))[0]["levels"][0];
    assert_eq!(
        [&checked["runner_up"], &checked["runner_up_is_bound"]],
        [&json!(3), &json!(true)]
    );
}
