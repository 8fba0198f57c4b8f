//! `via-libre solve`, as its users call it.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::calls::{self, Run, cases_in, outcome};
use crate::via_libre;

const MATRIX: &str = "4 7\n\n1 1 1 0 0 1 1\n1 0 0 1 1 1 1\n1 1 1 0 1 1 0\n1 0 1 1 0 1 1\n";

impl Run {
    #[track_caller]
    fn is(&self, status: i32, results: &str) {
        assert_eq!(
            (self.status, &*self.results),
            (status, results),
            "{}",
            self.messages
        );
    }

    fn objects(&self) -> Vec<Value> {
        let object = |line| serde_json::from_str(line).unwrap();
        self.results.lines().map(object).collect()
    }
}

/// Runs in a folder that holds `files`; the one named `-` goes to standard input.
fn solve(arguments: &[&str], files: &[(&str, &str)]) -> Run {
    let folder = TempDir::new().unwrap();
    let mut command = via_libre();
    for &(name, contents) in files {
        match name {
            "-" => _ = command.write_stdin(contents),
            _ => fs::write(folder.path().join(name), contents).unwrap(),
        }
    }
    command.current_dir(&folder).arg("solve").args(arguments);
    let (status, results, messages) = outcome(&mut command);
    Run {
        status,
        results,
        messages,
    }
}

fn solve_pack(options: &[&str], levels: &[String]) -> Run {
    let pack = format!("(format: 1, id: \"p\", levels: [{}])", levels.join(",\n"));
    solve(&[&["pack.ron"], options].concat(), &[("pack.ron", &pack)])
}

fn case(name: &str) -> String {
    String::from_utf8(calls::case(name)).unwrap()
}

fn stairs_rows() -> Value {
    case("robot/stairs.txt").lines().take(25).collect()
}

fn robot(id: &str, more: &str) -> String {
    format!(
        "Robot(id: {id:?}, rows: {}, bytes: 13, {more})",
        stairs_rows()
    )
}

fn slide(id: &str, board: &str) -> String {
    format!("Slide(id: {id:?}, board: {board:?}, goal: \"1 2 3/8 0 4/7 6 5\")")
}

#[test]
fn a_matrix_gives_its_minimum_and_every_best_column() {
    solve(&[], &[("-", MATRIX)]).is(0, "2 4\n");
    solve(&[], &[("-", "011\n110")]).is(0, "2 1 2 3\n");
    solve(&[], &[("-", "111\n101\n111")]).is(1, "Invalid row 1\nInvalid row 3\n");
    solve(&[], &[("-", "#0\n0#")]).is(1, "No solution\n");
}

#[test]
fn every_typed_case_reads_the_same() {
    let files = cases_in("typed");
    assert!(files.len() >= 7);
    for file in files {
        solve(&[&file], &[]).is(0, "2 4\n");
    }
}

#[test]
fn every_malformed_case_is_refused_with_its_line_and_cause() {
    let expected = [
        (
            "half-a-car.csv",
            "line 1: the cell `0.5` in column 2 has several",
        ),
        ("empty-cell.csv", "line 1: empty cell in column 2"),
        ("empty-cell.tsv", "line 1: empty cell in column 2"),
        ("half-a-bus.txt", "line 3: a vehicle of length 3"),
        (
            "huge-size.txt",
            "line 1: the matrix is past the limit of 100000",
        ),
        ("letter-o.txt", "line 3: unknown cell `O` in column 4"),
        ("row-extra.txt", "line 6: this is row 4, but the size line"),
        ("row-labels.csv", "line 1: unknown cell `a` in column 1"),
        ("row-missing.txt", "line 1: the size line says 5 rows"),
        ("row-short.txt", "line 4: the row has 6 cells"),
    ];
    for file in cases_in("malformed") {
        let (name, message) = expected
            .iter()
            .find(|(name, _)| file.ends_with(name))
            .unwrap();
        let output = solve(&[&file], &[]);
        output.is(2, "");
        assert!(
            output.messages.contains(&format!("{name}: {message}")),
            "{}",
            output.messages
        );
    }
}

#[test]
fn a_bad_input_hides_no_other_and_sets_the_status() {
    let files = [
        ("a.txt", MATRIX),
        ("full.csv", "1,1,1\n1,1,1"),
        ("bad.txt", "1x"),
        ("bad.ron", "("),
        ("-", "01"),
    ];
    let results = "full: Invalid row 1\nfull: Invalid row 2\na: 2 4\n-: 0 1\n";
    solve(&["full.csv", "a.txt", "-"], &files).is(1, results);
    let output = solve(
        &["bad.txt", "full.csv", "absent", "bad.ron", "a.txt", "-"],
        &files,
    );
    output.is(2, results);
    for name in ["bad.txt: line 1", "absent: ", "bad.ron:1:"] {
        assert!(output.messages.contains(name), "{}", output.messages);
    }
}

#[test]
fn costs_are_drawn_under_their_columns() {
    let drawn = "2 4\n1 1 1 0 0 1 1\n1 0 0 1 1 1 1\n1 1 1 0 1 1 0\n1 0 1 1 0 1 1\n─────────────\n8 4 3 2 3 6 8\n";
    solve(&["--costs"], &[("-", MATRIX)]).is(0, drawn);
    let level = r##"Railway(id: "a", rows: ["H..#"], gauge: 2, costs: {'H': 12})"##;
    solve_pack(&["--costs"], &[level.into()]).is(0, "a: 0 2\n H  .  .  #\n───────────\n24  0  -\n");
}

#[test]
fn only_a_plain_answer_is_given_for_a_large_matrix() {
    let tall = "011\n".repeat(33);
    solve(&[], &[("-", &tall)]).is(0, "0 1\n");
    for option in ["--costs", "--json"] {
        let output = solve(&[option], &[("-", &tall)]);
        output.is(2, "");
        assert!(output.messages.contains("limit of 32"));
    }
}

#[test]
fn a_matrix_as_json_has_its_rows_as_written() {
    let expected = json!({
        "pack": null, "id": "-", "kind": "railway", "rows": ["11.", "0#1"], "gauge": 1, "costs": {},
        "siding": false, "depot": false, "code": "VL1-125340PVW",
        "minimum": 2, "columns": [1], "column_costs": [2, null, null],
        "moves": [{"row": 1, "column": 2, "direction": "right"}, {"row": 1, "column": 1, "direction": "right"}],
    });
    assert_eq!(
        solve(&["--json"], &[("-", "1,1,.\n0,#,1")]).objects(),
        [expected]
    );

    let output = solve(&["--json", "full.v2.txt"], &[("full.v2.txt", "111")]);
    let level = &output.objects()[0];
    let found = json!([
        output.status,
        level["id"],
        level["minimum"],
        level["columns"],
        level["moves"]
    ]);
    assert_eq!(found, json!([1, "full.v2", null, [], []]));
}

#[test]
fn a_pack_gives_a_line_for_each_kind_of_level() {
    let program = case("robot/stairs.h");
    let levels = [
        r#"Railway(id: "cars", rows: ["1 1 .", ". . 1"])"#.into(),
        slide("crates", "1 3 0/8 2 4/7 6 5"),
        robot("stairs", &format!("solution: {program:?}")),
        robot("open", "grey: Resets"),
    ];
    let lines = "cars: 1 2 3\ncrates: 2 LD\nstairs: Solved in 13 bytes\nopen: Par 13, with no program given\n";
    solve_pack(&[], &levels).is(0, lines);

    let objects = solve_pack(&["--json"], &levels).objects();
    assert_eq!(objects[0]["rows"], json!(["11.", "..1"]));
    let expected = [
        json!({"pack": "p", "id": "crates", "siding": false, "depot": false, "kind": "slide", "board": "1 3 0/8 2 4/7 6 5", "goal": "1 2 3/8 0 4/7 6 5", "minimum": 2, "moves": "LD"}),
        json!({"pack": "p", "id": "stairs", "siding": false, "depot": false, "kind": "robot", "rows": stairs_rows(), "grey": "fails", "bytes": 13, "solution": program}),
        json!({"pack": "p", "id": "open", "siding": false, "depot": false, "kind": "robot", "rows": stairs_rows(), "grey": "resets", "bytes": 13, "solution": null}),
    ];
    assert_eq!(objects[1..], expected);
}

#[test]
fn a_level_that_is_not_solved_says_why() {
    solve_pack(&[], &[slide("odd", "2 1 3/8 0 4/7 6 5")]).is(1, "odd: No solution\n");
    let hard = r#"Slide(id: "hard", board: "0 15 14 13 12 11 10 9/8 7 6 5 4 3 2 1")"#;
    let output = solve_pack(&["--json", "--seconds", "0.1"], &[hard.into()]);
    assert!(output.status == 1 && output.messages.ends_with("hard: Out of time\n"));
    assert_eq!(output.objects()[0]["minimum"], Value::Null);

    let output = solve_pack(&[], &[robot("idle", "solution: \"l\"")]);
    assert!(output.status == 1 && output.results.starts_with("idle: Not solved: "));
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let name = "a\u{9b}2J\u{7f}";
    solve(&[name, name], &[(name, "0")]).is(0, &"a\\u{9b}2J\\u{7f}: 0 1\n".repeat(2));
    let output = solve(&["--json", name], &[(name, "0")]);
    assert!(!output.results.trim_end().contains(char::is_control));
    assert_eq!(output.objects()[0]["id"], name);
}

#[test]
fn json_agrees_with_every_railway_case_and_its_moves_clear_the_line() {
    let cases: Vec<Value> = (case("railway.jsonl").lines())
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let level = |(id, case): (usize, &Value)| {
        let (rows, gauge) = (&case["rows"], &case["gauge"]);
        let costs = case["costs"].to_string().replace('"', "'");
        format!("Railway(id: \"{id}\", rows: {rows}, gauge: {gauge}, costs: {costs})")
    };
    let found = solve_pack(
        &["--json"],
        &Vec::from_iter(cases.iter().enumerate().map(level)),
    )
    .objects();
    assert_eq!(found.len(), cases.len());
    for (found, case) in found.iter().zip(&cases) {
        for field in ["rows", "gauge", "costs", "column_costs"] {
            assert_eq!(found[field], case[field], "{field} of {case}");
        }
        let costs = case["column_costs"].as_array().unwrap();
        let minimum = costs.iter().filter_map(Value::as_u64).min();
        let is_best = |&column: &usize| minimum.is_some_and(|least| costs[column - 1] == least);
        let columns = Vec::from_iter((1..=costs.len()).filter(is_best));
        assert_eq!(
            json!([found["minimum"], found["columns"]]),
            json!([minimum, columns])
        );

        let (spent, grid) = replay(found);
        assert_eq!(spent, minimum.unwrap_or(0), "{found}");
        if let Some(&first) = columns.first() {
            let line = first - 1..first - 1 + number(&found["gauge"]);
            assert!(
                grid.iter()
                    .flat_map(|row| &row[line.clone()])
                    .all(Option::is_none)
            );
        }
    }
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// A vehicle's symbol and the cell where it was first met.
type Owner = Option<(char, usize, usize)>;

/// Makes the moves by the rules, with none of the program's code. Gives their cost and the board after them.
fn replay(level: &Value) -> (u64, Vec<Vec<Owner>>) {
    let mut grid = owners(level["rows"].as_array().unwrap());
    let mut spent = 0;
    for step in level["moves"].as_array().unwrap() {
        let mover = grid[number(&step["row"]) - 1][number(&step["column"]) - 1];
        let symbol = mover.unwrap().0;
        let is_left = step["direction"] == "left";
        assert!(symbol != '#' && symbol != if is_left { '>' } else { '<' });
        let mut cells = 0;
        for row in grid.iter_mut().filter(|row| row.contains(&mover)) {
            let first = row.iter().position(|&cell| cell == mover).unwrap();
            let last = row.iter().rposition(|&cell| cell == mover).unwrap();
            let (tail, ahead) = if is_left {
                (last, first - 1)
            } else {
                (first, last + 1)
            };
            assert_eq!(row[ahead], None);
            row.swap(tail, ahead);
            cells += (last - first + 1) as u64;
        }
        spent += level["costs"][symbol.to_string()].as_u64().unwrap_or(cells);
    }
    (spent, grid)
}

fn owners(rows: &[Value]) -> Vec<Vec<Owner>> {
    let mut grid: Vec<Vec<Owner>> = Vec::new();
    for (row, text) in rows.iter().enumerate() {
        let mut cells: Vec<Owner> = Vec::new();
        for (column, symbol) in text.as_str().unwrap().chars().enumerate() {
            let alike = |cell: Option<&Owner>| cell?.filter(|owner| owner.0 == symbol);
            let left = alike(cells.last());
            let joined = match symbol.to_digit(10) {
                Some(length) => left.filter(|owner| column - owner.2 < length as usize),
                None if symbol.is_alphabetic() => {
                    left.or(alike(grid.last().map(|above| &above[column])))
                }
                None => None,
            };
            cells.push(
                joined
                    .or(Some((symbol, row, column)))
                    .filter(|_| !"0.".contains(symbol)),
            );
        }
        grid.push(cells);
    }
    grid
}
