//! `via-libre import`, as its users call it.

use std::fs;

use serde_json::{Value, json};

use crate::calls::{case, cases_in, folder_with, run_in};

const MATRIX: &[u8] = b"1 1 0\n0 0 1\n";

/// Imports the files, and gives what `solve --json` says of each level.
fn imported(files: &[(&str, &[u8])]) -> Vec<Value> {
    let folder = folder_with(files);
    let mut call = vec!["import", "-o", "mine.ron"];
    call.extend(files.iter().map(|(name, _)| name));
    let run = run_in(folder.path(), &call);
    assert_eq!(
        (run.status, run.messages + &run.results),
        (0, String::new())
    );
    let solved = run_in(folder.path(), &["solve", "--json", "mine.ron"]).results;
    solved
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_matrix_is_the_same_level_however_it_was_saved() {
    for path in cases_in("typed") {
        let level = &imported(&[("a.txt", &fs::read(&path).unwrap())])[0];
        assert_eq!(
            json!([
                level["pack"],
                level["id"],
                level["minimum"],
                level["columns"]
            ]),
            json!(["mine", "a", 2, [4]]),
            "{path}"
        );
    }
}

#[test]
fn a_judges_file_becomes_a_robot_level_whose_grey_pads_reset() {
    let levels = imported(&[("stairs.txt", &case("robot/stairs.txt")), ("a.txt", MATRIX)]);
    assert_eq!(
        json!([
            levels[0]["kind"],
            levels[0]["grey"],
            levels[0]["bytes"],
            levels[1]["kind"]
        ]),
        json!(["robot", "resets", 13, "railway"])
    );
}

#[test]
fn a_judges_file_may_have_its_cells_on_one_line() {
    let level = &imported(&[("a.txt", &case("field/one-line-field.txt"))])[0];
    assert_eq!(
        json!([level["bytes"], level["rows"][12]]),
        json!([1, "............u............"])
    );
}

#[test]
fn packs_are_joined_whole_with_ids_that_differ() {
    let first = br#"(format: 1, id: "p", name: "First", author: "Ana", theme: "peru", levels: [
        Railway(id: "a", note: "Look.", rows: ["10"]), Slide(id: "b", siding: true, board: "1 2/0 3")])"#;
    let second = br#"(format: 1, id: "q", name: "Second", author: "Bo", levels: [Railway(id: "a", rows: ["01"])])"#;
    let folder = folder_with(&[
        ("p.ron", first),
        ("q.ron", second),
        ("b.txt", MATRIX),
        ("bad.ron", b"("),
    ]);
    let run = run_in(
        folder.path(),
        &["import", "p.ron", "q.ron", "b.txt", "-o", "all.ron"],
    );
    let note = "note: q.ron: level \"a\" becomes \"a-2\", since its id is taken\n";
    assert_eq!((run.status, &*run.messages), (0, note));
    let joined = fs::read_to_string(folder.path().join("all.ron")).unwrap();
    for kept in [
        "id: \"all\"",
        "\"First\"",
        "\"Ana, Bo\"",
        "\"peru\"",
        "\"Look.\"",
        "siding: true",
    ] {
        assert!(joined.contains(kept), "{kept}: {joined}");
    }
    let solved = run_in(folder.path(), &["solve", "all.ron"]).results;
    assert_eq!(solved, "a: 0 2\nb: 1 R\na-2: 0 1\nb-2: 1 2 3\n");

    let run = run_in(folder.path(), &["import", "p.ron", "bad.ron"]);
    assert!(run.status == 2 && run.results.is_empty() && run.messages.contains("bad.ron:1:"));
}

#[test]
fn ids_come_from_the_file_names_and_differ() {
    let mut names = vec![
        ("a.txt", "a"),
        ("a-2.txt", "a-2"),
        ("a.csv", "a-3"),
        (" .txt", "level"),
        ("vía 線.txt", "vía 線"),
    ];
    if cfg!(unix) {
        names.push(("\"), \\ \n\u{1b}.txt", "\"), \\ \n\u{1b}"));
    }
    let levels = imported(&Vec::from_iter(
        names.iter().map(|&(name, _)| (name, MATRIX)),
    ));
    let ids = levels.iter().map(|level| level["id"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(ids),
        Vec::from_iter(names.iter().map(|&(_, id)| id))
    );
}

#[test]
fn every_bad_file_is_named_and_no_pack_is_written() {
    let field = String::from_utf8(case("robot/stairs.txt")).unwrap();
    let (no_par, wide) = (field.replace("13", ""), "10".repeat(17));
    let folder = folder_with(&[
        ("a.txt", MATRIX),
        ("no-par.txt", no_par.as_bytes()),
        ("wide.txt", wide.as_bytes()),
    ]);
    let malformed = cases_in("malformed");
    let mut faults = vec![
        ("no-par.txt", "the level has no par"),
        ("wide.txt", "32"),
        ("gone.txt", ""),
    ];
    faults.extend(malformed.iter().map(|path| (path.as_str(), "line ")));
    let mut call = vec!["import", "a.txt"];
    call.extend(faults.iter().map(|(file, _)| file));

    let run = run_in(folder.path(), &call);
    assert_eq!((run.status, run.results.as_str()), (2, ""));
    assert_eq!(
        run.messages.lines().count(),
        faults.len() + 1,
        "{}",
        run.messages
    );
    for (line, (file, cause)) in run.messages.lines().zip(faults) {
        assert!(
            line.starts_with(&format!("error: {file}: ")) && line.contains(cause),
            "{line}"
        );
    }
}

#[test]
fn a_level_that_cannot_be_won_is_imported_with_a_warning() {
    let run = run_in(
        folder_with(&[("full.txt", b"101\n111")]).path(),
        &["import", "full.txt", "--id", "mine"],
    );
    assert_eq!(
        (run.status, run.messages.as_str()),
        (0, "warning: full.txt: Invalid row 2: it has no free cell\n")
    );
    assert!(run.results.contains("id: \"mine\"") && run.results.contains("\"111\""));
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let folder = folder_with(&[("a.txt", MATRIX), ("b.ron", b"mine")]);
    let contents = || fs::read_to_string(folder.path().join("b.ron")).unwrap();
    assert_eq!(
        run_in(folder.path(), &["import", "a.txt", "-o", "b.ron"]).status,
        2
    );
    assert_eq!(contents(), "mine");
    assert_eq!(
        run_in(
            folder.path(),
            &["import", "a.txt", "-o", "b.ron", "--force"]
        )
        .status,
        0
    );
    assert!(contents().contains("\"110\""));
}

#[test]
fn a_destination_that_cannot_hold_a_pack_is_named() {
    let folder = folder_with(&[("a.txt", MATRIX)]);
    for (destination, status, message) in [
        (".", 2, "error: .: this is a folder"),
        ("gone/a.ron", 2, "its folder does not exist"),
        ("a.pack", 0, "once its name ends in .ron"),
    ] {
        let run = run_in(folder.path(), &["import", "a.txt", "-o", destination]);
        assert!(
            run.status == status && run.messages.contains(message),
            "{}",
            run.messages
        );
    }
    let piped = run_in(folder.path(), &["import", "a.txt", "-o", "-"]);
    assert!(piped.results.contains("\"110\"") && !folder.path().join("-").exists());
}

#[test]
fn packs_on_standard_output_get_ids_of_their_own() {
    let id = |matrix: &[u8]| {
        let pack = run_in(
            folder_with(&[("a.txt", matrix)]).path(),
            &["import", "a.txt"],
        )
        .results;
        pack.split('"').nth(1).unwrap().to_owned()
    };
    assert!(id(MATRIX).starts_with("imported-"));
    assert_eq!(id(MATRIX), id(MATRIX));
    assert_ne!(id(MATRIX), id(b"1 0 1\n0 1 0\n"));
}
