//! Stations in `solve` and `check`.

use serde_json::{Value, json};

use crate::calls::{Run, case, folder_with, run_in};

const EXAMPLE: &str = r#"Station(id: "hold", rows: [".T...", "1T...", ".....", "..22."],
    trains: [(track: 1, heading: Down, to: 4), (track: 2, to: 1)])"#;

fn on_levels(levels: &str, call: &str) -> Run {
    let text = format!(r#"(format: 1, id: "p", levels: [{levels}])"#);
    let folder = folder_with(&[("a.ron", text.as_bytes())]);
    run_in(
        folder.path(),
        &Vec::from_iter(call.split(' ').chain(["a.ron"])),
    )
}

fn objects(text: &str) -> Vec<Value> {
    let object = |line| serde_json::from_str(line).unwrap();
    text.lines().map(object).collect()
}

#[test]
fn the_plain_line_is_the_minimum_and_the_tracks_as_their_trains_go() {
    assert_eq!(on_levels(EXAMPLE, "solve").results, "hold: 8 1 2\n");
}

#[test]
fn a_full_row_is_no_fault_of_a_station() {
    let level = |to| {
        format!(
            r#"Station(id: "a", rows: [".W", "11", ".."], trains: [(track: 1, length: 1, to: {to})], wagons: ['W'])"#
        )
    };
    let [shut, open] = [1, 3].map(|to| on_levels(&level(to), "solve"));
    assert_eq!((shut.status, &*shut.results), (1, "a: No solution\n"));
    assert_eq!((open.status, &*open.results), (0, "a: 0 1\n"));
}

#[test]
fn solve_equals_an_independent_judge() {
    let cases = objects(&String::from_utf8(case("stations.jsonl")).unwrap());
    let levels = cases.iter().enumerate().map(|(id, case)| {
        let trains = case["trains"].as_array().unwrap().iter().map(|train| {
            let fields = train
                .as_object()
                .unwrap()
                .iter()
                .filter(|(_, it)| !it.is_null());
            format!(
                "({}),",
                String::from_iter(fields.map(|(key, it)| format!("{key}: {it},")))
            )
        });
        let trains = String::from_iter(trains)
            .replace("\"up\"", "Up")
            .replace("\"down\"", "Down");
        let (rows, wagons) = (&case["rows"], case["wagons"].to_string().replace('"', "'"));
        format!("Station(id: \"{id}\", rows: {rows}, trains: [{trains}], wagons: {wagons}),")
    });
    let solved = objects(&on_levels(&String::from_iter(levels), "solve --json").results);
    assert_eq!(solved.len(), cases.len());
    for (found, case) in solved.iter().zip(&cases) {
        assert_eq!(
            (&found["kind"], found.get("gauge")),
            (&json!("station"), None)
        );
        for key in ["rows", "wagons", "trains", "minimum"] {
            assert_eq!(found[key], case[key], "{case}");
        }
    }
    let mut moves = solved
        .iter()
        .flat_map(|level| level["moves"].as_array().unwrap());
    assert!(moves.any(|step| step["direction"] == "up"));
}

#[test]
fn check_tells_a_knot_and_its_idle_pieces() {
    let crowded = EXAMPLE.replace("hold", "crowded").replace(".T...", ".T..#");
    let plain = r#"Station(id: "plain", rows: ["1."], trains: [(track: 1)])"#;
    let levels = [EXAMPLE, &crowded, plain].join(",");
    let checked = &objects(&on_levels(&levels, "check --json").results)[0]["levels"];
    let told =
        |at: usize| ["knot", "lean", "deceptive", "deep", "columns"].map(|key| &checked[at][key]);
    assert_eq!(json!(told(0)), json!([true, true, false, false, [1, 2]]));
    assert_eq!(checked[1]["idle"], json!([{"row": 1, "column": 5}]));
    assert_eq!(json!(told(2)), json!([false, true, false, false, [1]]));
    assert_eq!(
        on_levels(&levels, "check")
            .results
            .matches(" knot ")
            .count(),
        2
    );
}

#[test]
fn a_station_is_explained_in_words_that_name_trains_by_their_tracks() {
    let said = on_levels(EXAMPLE, "solve --explain").results;
    assert!(
        said.contains("the train on track 2") && !said.contains("train B"),
        "{said}"
    );
    let explained = &objects(&on_levels(EXAMPLE, "solve --json --explain").results)[0];
    assert_eq!(explained["reasons"], json!([]));
}
