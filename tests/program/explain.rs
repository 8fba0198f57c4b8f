//! `solve --explain`, and what `check` says of the simulated players.

use serde_json::{Value, json};

use crate::calls::{folder_with, run_in};

const MATRIX: &str = "111..11\n1..1111\n111.11.\n1.11.11\n";
const PACK: &str = r#"(format: 1, id: "p", levels: [
    Railway(id: "plain", rows: ["11.11", "1.1.1", "11.11"]),
    Junction(id: "two-trains", rows: ["...11", "..22."], tracks: [3, 4]),
    Slide(id: "crates", board: "1 2/0 3"),
])"#;

fn results(arguments: &[&str]) -> String {
    let folder = folder_with(&[("m.txt", MATRIX.as_bytes()), ("p.ron", PACK.as_bytes())]);
    let run = run_in(folder.path(), arguments);
    assert_eq!(run.status, 0, "{}", run.messages);
    run.results
}

fn objects(arguments: &[&str]) -> Vec<Value> {
    let lines = results(arguments);
    let object = |line| serde_json::from_str(line).unwrap();
    lines.lines().map(object).collect()
}

#[test]
fn the_reasons_follow_the_answer_in_words() {
    let start = "2 4
  Clearing column 4 costs 2, the minimum.
  Clearing column 1 costs 8, and 3 with only these 3 pieces:
    row 1: the car in column 1, the car in column 2, the car in column 3
";
    let said = results(&["solve", "--explain", "m.txt"]);
    assert!(said.starts_with(start), "{said}");
    assert_eq!(said.matches("Clearing").count(), 7);
}

#[test]
fn json_has_reasons_only_when_asked() {
    let explained = &objects(&["solve", "--json", "--explain", "m.txt"])[0];
    let pieces = [1, 2, 3].map(|column| json!({"row": 1, "column": column}));
    let first = json!({"line": 1, "cost": 3, "pieces": pieces});
    assert_eq!(explained["reasons"][0], first);
    assert_eq!(explained["reasons"].as_array().unwrap().len(), 6);
    assert_eq!(
        objects(&["solve", "--json", "m.txt"])[0].get("reasons"),
        None
    );
}

#[test]
fn a_junction_is_explained_by_where_the_cheapest_first_player_goes_wrong() {
    let said = results(&["solve", "--explain", "p.ron"]);
    for part in [
        "Taking the cheapest train first fails: it would clear track 3",
        "Sending the van right clears track 3 for 2, but you pay 7 from here, not 5.",
    ] {
        assert!(said.contains(part), "{said}");
    }
    let levels = objects(&["solve", "--json", "--explain", "p.ron"]);
    assert_eq!(levels[1]["reasons"], json!([]));
    assert_eq!(levels[2].get("reasons"), None);
}

#[test]
fn check_says_which_players_fail_and_where() {
    let said = results(&["check", "p.ron"]);
    let failure =
        "Finding the best order fails: it would start with track 4, and pay 6 instead of 5.";
    assert!(
        said.contains("Rating 3 for plain: no simulated player goes wrong"),
        "{said}"
    );
    assert!(said.contains(failure), "{said}");

    let levels = &objects(&["check", "--json", "p.ron"])[0]["levels"];
    assert_eq!(levels[0]["rating"], 3);
    assert_eq!(
        levels[1]["players"][1],
        json!({"player": "best-order", "verdict": "fails", "line": 4, "total": 6, "text": failure})
    );
    assert_eq!(levels[2]["rating"], Value::Null);
}
