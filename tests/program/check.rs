//! `via-libre check`, as its users call it.

use std::fs;

use serde_json::{Value, json};

use crate::calls::{Run, folder_with, run_in};
use crate::project_file;

fn check(contents: impl AsRef<[u8]>) -> Run {
    run_in(
        folder_with(&[("a.ron", contents.as_ref())]).path(),
        &["check", "a.ron"],
    )
}

fn pack(levels: &str) -> String {
    format!("(format: 1, id: \"p\", levels: [\n{levels}\n])")
}

fn sample() -> String {
    fs::read_to_string(project_file("tests/formats/pack-1.ron")).unwrap()
}

/// `marked` has a `§` before the place where its one finding must point.
fn assert_finding(marked: &str, title: &str, fix: &str) {
    let before = marked.split_once('§').unwrap().0;
    let (line, column) = (
        before.split('\n').count(),
        before.rsplit('\n').next().unwrap().chars().count() + 1,
    );
    let Run {
        status, messages, ..
    } = check(marked.replace('§', ""));
    assert!(messages.starts_with(title), "{title}\n{messages}");
    assert!(
        messages.contains(&format!("--> a.ron:{line}:{column}\n")),
        "{line}:{column}\n{messages}"
    );
    assert!(
        messages.contains(&format!("= help: {fix}")),
        "{fix}\n{messages}"
    );
    assert_eq!(messages.matches("-->").count(), 1, "{messages}");
    assert_eq!(status, i32::from(title.starts_with("error")), "{messages}");
}

#[test]
fn every_faulty_level_is_reported_as_a_compiler_would() {
    let run = check(pack(
        r#"Railway(id: "a", rows: ["1 .", ". ?"]),
Railway(id: "b", rows: ["1.", ".1"]),
Railway(id: "c", rows: ["1.", "11"]),"#,
    ));
    let expected = r#"error: row 2 has the unknown cell '?'
 --> a.ron:2:35
  |
2 | Railway(id: "a", rows: ["1 .", ". ?"]),
  |                                   ^ in level `a`
  |
  = help: write `.` or `0` (free), `1` to `9`, an ASCII letter, `<`, `>` or `#`

error: Invalid row 2: it has no free cell
 --> a.ron:4:31
  |
4 | Railway(id: "c", rows: ["1.", "11"]),
  |                               ^^^^ in level `c`
  |
  = help: leave at least one cell of the row free

a.ron: 2 errors, 0 warnings
"#;
    assert_eq!(
        (run.status, run.results.as_str(), run.messages.as_str()),
        (1, "", expected)
    );
}

#[test]
fn each_fault_in_a_level_has_its_place_cause_and_fix() {
    #[rustfmt::skip]
    let cases = [
        (r#"Railway(id: §“a”, rows: ["1."])"#, "error: syntax error: `“` is a curly quote", "type a straight quote"),
        (r#"Railway(id: "a§”, rows: ["1."])"#, "error: syntax error: `”` is a curly quote", "type a straight quote"),
        ("Railway(id: §\"a,\nrows: [\"1.\"])", "error: syntax error: this string is never closed", "end it with \""),
        (r#"Railway(id: "a" §rows: ["1."])"#, "error: syntax error: expected a comma", "put a comma after each field"),
        ("§\u{a0}Railway(id: \"a\")", "error: syntax error: `\\u{a0}` is a no-break space", "replace it"),
        ("Railway(id: \"a\",§\u{200b} rows: [])", "error: syntax error: `\\u{200b}` is a no-break space or another", "replace it"),
        (r#"Railway(id: "a", §# Mine."#, "error: syntax error: `#` stands outside a row", "start a comment with //"),
        (r#"Railway(id §= "a")"#, "error: syntax error: expected a colon", "write each field as name: value"),
        (r#"Railway(id: "C:§\dir")"#, "error: syntax error: this is not an escape", r"write \\ for a backslash"),
        (r#"Railway(id: "V§\u00eda")"#, "error: syntax error: this is not an escape", r"write \u{ed}, or type the character"),
        (r#"Railway(id: "a", rows: ["1.", ".1"], siding: §true)"#, "error: the first level cannot be a siding", "put a main level before it"),
        (r#"Railway(id: "a", rows: ["1.", ".1"], §idea: {"es": "a"})"#, "warning: missing translation: the idea has no `en`", "add it"),
        (r#"§Junction(id: "a", rows: ["11."])"#, "error: missing field `tracks`", "add it, like this: tracks: [3, 4]"),
        (r#"Junction(id: "a", rows: ["11."], tracks: §[0, 1])"#, "error: expected a list of columns, counted from 1", "write it like this"),
        (r#"Junction(id: "a", rows: ["11."], tracks: §[])"#, "error: a junction has 2 to 4 tracks, not 0", "name each track"),
        (r#"Junction(id: "a", rows: ["11."], tracks: [1, §4])"#, "error: track 4 does not fit", "write a column from 1 to 3"),
        (r#"Junction(id: "a", rows: ["11."], tracks: [2, 1, §2])"#, "error: track 2 is given twice", "give each train"),
        (r#"Junction(id: "a", §rows: ["11..............."], tracks: [1, 2])"#, "error: the board is 1x17", "keep to 16"),
        (r##"Junction(id: "a", §rows: ["1#."], tracks: [1, 2])"##, "error: No solution: the trains cannot all leave", "take away a rock"),
        (r#"Junction(id: "a", rows: ["11."], §tracks: [1, 3])"#, "warning: track 3 starts empty", "put a vehicle on it"),
        (r#"§Railwya(id: "a")"#, "error: unknown kind of level `Railwya`", "did you mean `Railway`?"),
        (r#"Railway(id: "a", §row: ["1."])"#, "error: unknown field `row`", "did you mean `rows`?"),
        (r#"Slide(id: "a", board: "1 0/3 2", §minimum: 1)"#, "error: unknown field `minimum`", "use one of `id`, `name`, `note`, `board`, `goal`"),
        (r#"§Railway(rows: ["1."])"#, "error: missing field `id`", "add it"),
        (r#"Railway(id: §" ", rows: ["1."])"#, "error: the id is empty", "give it a short name"),
        (r#"Railway(id: "a", rows: ["1."], §id: "b")"#, "error: repeated key `id`", "keep only one"),
        (r#"Railway(id: "a", rows: ["H."], costs: {'H': 2, §'H': 3})"#, "error: repeated key `H`", "keep only one"),
        (r#"Railway(id: "a", rows: ["1."], name: {"en": "a", §"en": "b"})"#, "error: repeated key `en`", "keep only one"),
        (r#"Railway(id: "a", rows: ["1.", §"1.."])"#, "error: row 2 has 3 cells", "give every row 2 cells"),
        (r#"Railway(id: "ñ", rows: ["\u{31}\t.§O"])"#, "error: row 1 has the letter 'O'", "write `0` or `.`"),
        (r##"Railway(id: "a", rows: [r#"1.§\"#])"##, "error: row 1 has the unknown cell", "write `.` or `0`"),
        (r#"Railway(id: "a", rows: [".§AA", "..A"])"#, "error: the vehicle 'A' that starts in row 1 is not a rectangle", "fill the rectangle"),
        (r#"Railway(id: "a", rows: ["1."], gauge: §5)"#, "error: the gauge is 5", "write 1 for single track"),
        (r#"Railway(id: "a", rows: ["1."], gauge: §"2")"#, "error: expected a whole number", "write it like this: 2"),
        (r#"Railway(id: "a", rows: ["H."], costs: {'H': §100})"#, "error: the step cost of 'H' is 100", "write 1 to 99"),
        (r#"Railway(id: "a", rows: ["H."], costs: {§"H": 2})"#, "error: expected a letter in single quotes", "write it like this: 'H'"),
        (r##"Railway(id: "a", §rows: ["#.", ".#"])"##, "error: No solution: no line can be cleared", "take away a rock"),
        (r#"Slide(id: "a", §board: "2 1/3 0")"#, "error: No solution: no moves lead", "swap any two tiles"),
        (r#"Slide(id: "a", board: §"1 1/3 0")"#, "error: tile 1 is repeated", "write each tile once"),
        (r#"Slide(id: "a", board: "1 0/3 2"), Slide(id: §"a", board: "0 1/3 2")"#, "error: repeated id `a`: the level on line 2", "give each level its own id"),
        (r#"Railway(id: "a", §rows: ["1."])"#, "warning: the level starts won", "put a vehicle on column 2"),
        (r#"Slide(id: "a", §board: "1 2/3 0")"#, "warning: the level starts won", "move some tiles"),
        (r#"Railway(id: "a", rows: ["AA.", "..1"]), Railway(§id: "b", rows: [".BB", "1.."])"#, "warning: the board is a repeat or mirror image of level `a`", "change one"),
        (r#"Railway(id: "a", rows: ["H.", ".1"], costs: {§'h': 2})"#, "warning: there is a cost for `h`", "remove the cost"),
        (r#"Railway(id: "a", rows: ["1.", ".1"], §note: {"en": "a", "es": "b", "Icelandic": "c"})"#, "warning: `Icelandic` is not a language's code", "write a code such as"),
        (r#"Railway(id: "a", rows: ["1.", ".1"], §note: {"en": "a"})"#, "warning: missing translation: the note has no `es`", "add it"),
    ];
    for (level, title, fix) in cases {
        assert_finding(&pack(level), title, fix);
    }
}

#[test]
fn each_fault_in_a_station_has_its_place_cause_and_fix() {
    #[rustfmt::skip]
    let cases = [
        (r#"rows: ["1."], trains: §3"#, "error: expected a list of trains", "write it like this"),
        (r#"rows: ["1."], trains: [§1]"#, "error: expected a train", "write it like this"),
        (r#"rows: ["1."], trains: §[]"#, "error: a station has 1 to 4 trains, not 0", "list each train"),
        (r#"rows: ["1."], trains: [(§to: 1)]"#, "error: missing field `track`", "add it"),
        (r#"rows: ["1."], trains: [(track: 1, §form: 1)]"#, "error: unknown field `form`", "did you mean `from`?"),
        (r#"rows: ["1."], trains: [(track: §0)]"#, "error: expected a column, counted from 1", "write it like this"),
        (r#"rows: ["1."], trains: [(track: §3)]"#, "error: track 3 is not on the board", "write a column from 1 to 2"),
        (r#"rows: ["1."], trains: [(track: 1), (track: §1)]"#, "error: track 1 has two trains", "give each train"),
        (r#"rows: ["1."], trains: [(track: 1, heading: §down)]"#, "error: unknown heading `down`", "did you mean `Down`?"),
        (r#"rows: ["1."], trains: [(track: 1, length: §5)]"#, "error: a train is 1 to 4 cells long", "give it another"),
        (r#"rows: ["1."], trains: [(track: 1, to: §0)]"#, "error: expected a row, counted from 1", "write it like this"),
        (r#"rows: ["1."], trains: [(track: 1, to: §1)]"#, "error: the train on track 1 is 2 cells long", "give it another"),
        (r#"rows: ["1.", ".."], trains: [(track: 1, to: §2)]"#, "error: the train on track 1 does not lie wholly", "write the row of its front, from 1 to 1"),
        (r#"rows: ["..", ".."], trains: [(track: 1, from: 1, to: §1)]"#, "error: `to` is not ahead of `from`", "it heads up"),
        (r#"rows: ["..", ". §1"], trains: [(track: 2, from: 1)]"#, "error: the train on track 2 stands on the piece in row 2", "write `.`"),
        (r#"rows: [".§WW"], trains: [(track: 2)], wagons: ['W']"#, "error: the wagon 'W' is wider than one column", "draw it in one column"),
        (r#"rows: ["1."], trains: [(track: 1)], wagons: §"W""#, "error: expected a list of letters", "write it like this"),
        (r#"rows: ["1."], trains: [(track: 1)], §gauge: 2"#, "error: unknown field `gauge`", "use one of"),
        (r#"§rows: ["1.........."], trains: [(track: 1)]"#, "error: the board is 1x11", "keep to 10"),
        (r##"rows: ["1§#"], trains: [(track: 2)]"##, "error: No solution: this rock is on the way of the train on track 2", "take it away"),
        (r#"rows: ["..", ".§W"], trains: [(track: 2)], wagons: ['W']"#, "error: No solution: this wagon can never leave", "leave it room"),
        (r#"§rows: ["11"], trains: [(track: 2)]"#, "error: No solution: no moves let every train go", "take away a piece"),
        (r#"rows: ["1.."], trains: [(track: 1), §(track: 3)]"#, "warning: the way of the train on track 3 starts empty", "put a vehicle on it"),
        (r#"rows: ["..", ".."], trains: [§(track: 1, from: 1)]"#, "warning: the train on track 1 has no cells ahead of it", "move `from` back"),
        (r#"rows: ["1."], trains: [(track: 1)], wagons: [§'W']"#, "warning: `wagons` has `W`, which is not on the board", "remove it"),
        (r#"rows: ["1."], trains: [(track: 1)], depot: §true"#, "error: the first level cannot be in the depot", "put a main level before it"),
        (r#"rows: ["1."], trains: [(track: 1)], teaches: §hold"#, "error: expected an idea's name", "write it like this"),
    ];
    for (fields, title, fix) in cases {
        assert_finding(&pack(&format!("Station(id: \"a\", {fields})")), title, fix);
    }
    let both = r#"Slide(id: "a", board: "1 0/3 2"), Slide(id: "b", siding: true, depot: §true, board: "1 2/0 3")"#;
    assert_finding(&pack(both), "error: a level cannot be both", "keep one");
    let full_row = r#"Station(id: "a", rows: ["1.", "11"], trains: [(track: 1, length: 1, heading: Down, to: 1)])"#;
    assert_eq!(check(pack(full_row)).messages, "");
}

#[test]
fn each_fault_in_the_head_or_a_robot_level_has_its_place_cause_and_fix() {
    #[rustfmt::skip]
    let cases = [
        ("format: 1,", "format: §2, novelty: <>,", "error: format 2 is newer than this program", "update Vía Libre"),
        ("theme: ", "§teme: ", "error: unknown field `teme`", "did you mean `theme`?"),
        ("\"peru\"", "§\"perú\"", "warning: unknown theme `perú`", "did you mean `peru`?"),
        ("\"format-one\"", "§\"shuffle\"", "warning: the game uses the id `shuffle` itself", "choose another id"),
        ("theme: \"peru\"", "landscape: §\"hills.svg\"", "warning: the picture `hills.svg` cannot be read", "put it in the pack's folder"),
        ("theme: \"peru\"", "after: §\"chili\"", "warning: the pack follows `chili`, which is no pack", "did you mean `chile`?"),
        ("theme: \"peru\"", "after: §\"format-one\"", "warning: following `after` from `format-one` leads round", "let one"),
        ("Yard", "§\"yard\"", "error: unknown line", "did you mean `Yard`?"),
        ("    ],\n)", "    ],§", "error: syntax error: the file ends before the pack does", "close every"),
        ("bytes: 13", "§bytes: 12", "warning: the solution takes 13 bytes, but the par is 12", "write bytes: 13, or show"),
        ("bytes: 13", "§bytes: 14", "warning: the solution takes 13 bytes, but the par is 14", "write bytes: 13\n"),
        (r#"solution: "a:ssr"#, r#"§solution: "a:ssl"#, "error: the solution does not solve the level", "correct the program"),
        ("b:sasa", "b:sa§?a", "error: the solution is no H program", "correct it"),
    ];
    for (sound, faulty, title, fix) in cases {
        assert_finding(&sample().replacen(sound, faulty, 1), title, fix);
    }
    assert_finding("§", "error: the file is empty", "a pack looks like this");
    assert_finding(
        "§{\"format\": 1}",
        "error: syntax error: a pack starts with `(`",
        "a pack looks like this",
    );
    assert_finding(
        "(format: 1, id: \"p\", §levels: [])",
        "error: the pack has no levels",
        "add one",
    );
}

#[test]
fn another_encoding_is_named_once() {
    let latin1 = Vec::from_iter(sample().chars().map(|c| c as u8));
    let unmarked_utf16 = Vec::from_iter(sample().encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [latin1, unmarked_utf16] {
        let Run {
            status, messages, ..
        } = check(bytes);
        assert!(
            messages.contains("--> a.ron:11:") && messages.contains("save the file as UTF-8"),
            "{messages}"
        );
        assert_eq!((status, messages.matches("-->").count()), (1, 1));
    }
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let filler = "x".repeat(5000);
    let level = format!(r#"Railway(id: "a", name: "{filler}", rows: ["1§?"], note: "{filler}")"#);
    assert_finding(&pack(&level), "error: row 1 has the unknown cell", "write");
    let messages = check(pack(&level.replace('§', ""))).messages;
    let lines = Vec::from_iter(messages.lines());
    assert!(
        lines[3].starts_with("2 | …x") && lines[3].ends_with("x…") && lines[3].len() < 120,
        "{messages}"
    );
    assert_eq!(lines[3].chars().position(|c| c == '?'), lines[4].find('^'));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let text =
        pack("Railway(id: \"\u{1b}[2J\u{9b}\", rows: [\"1.\"], name: {\"\u{7}\": \"\u{202e}\"})");
    let folder = folder_with(&[("a.ron", text.as_bytes())]);
    for arguments in [&["check", "a.ron"][..], &["check", "a.ron", "--json"]] {
        let run = run_in(folder.path(), arguments);
        let shown = run.results + &run.messages;
        assert!(
            shown.contains("[2J") && !shown.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']),
            "{shown:?}"
        );
    }
}

#[test]
fn a_clean_pack_gets_a_table() {
    let run = check(sample());
    assert_eq!((run.status, run.messages.as_str()), (0, ""));
    let lines = Vec::from_iter(
        run.results
            .lines()
            .map(|line| Vec::from_iter(line.split_whitespace()).join(" ")),
    );
    assert_eq!(lines[0], "a.ron: pack format-one, 4 levels, clean");
    assert!(
        lines[2].starts_with("first-line railway 4x7 2 4 3 "),
        "{}",
        lines[2]
    );
    assert!(
        lines[3].ends_with("unique H 1x1 costs 3, T 2x1 costs 2"),
        "{}",
        lines[3]
    );
    assert_eq!(
        lines[4..6],
        [
            "crates slide 3x3 6 - - - - -",
            "stairs robot 25x25 par 13 - - - - -"
        ]
    );
}

#[test]
fn json_has_the_findings_and_the_levels_of_each_file_in_a_folder() {
    let deep = pack(
        r#"Railway(id: "deep", rows: ["F1....AA.", "FG.I..AAE", "FG1I...DE", ".H.I1B.D.", ".H..JBC1.", "....J1C.."])"#,
    );
    let folder = folder_with(&[("1.ron", deep.as_bytes()), ("2.ron", deep.as_bytes())]);
    let run = run_in(folder.path(), &["check", "--json", "."]);
    assert_eq!((run.status, run.messages.as_str()), (1, ""));
    let files: Vec<Value> = run
        .results
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let level = &files[0]["levels"][0];
    assert_eq!(
        json!([
            files[0]["ok"],
            level["minimum"],
            level["columns"],
            level["deep"]
        ]),
        json!([true, 6, [6], true])
    );
    assert_eq!(
        level["lettered"][0],
        json!({"letter": "F", "height": 3, "width": 1, "cost": 3})
    );
    let repeated = json!({
        "severity": "error", "line": 1, "column": 17, "level": null,
        "cause": "repeated id `p`: the pack in 1.ron has it too",
        "fix": "give each pack its own id; progress is kept by it",
    });
    assert_eq!(
        (&files[1]["ok"], &files[1]["findings"]),
        (&json!(false), &json!([repeated]))
    );
}

#[test]
fn what_is_no_pack_is_bad_input_and_hides_nothing_else() {
    let folder = folder_with(&[("a.ron", sample().as_bytes()), ("m.txt", b"1 0")]);
    fs::create_dir(folder.path().join("empty")).unwrap();
    for (path, cause) in [
        ("gone.ron", "cannot read the file"),
        ("m.txt", "use `solve` or `import`"),
        ("empty", "has no packs"),
    ] {
        let run = run_in(folder.path(), &["check", path, "a.ron"]);
        assert!(
            run.messages.contains(path) && run.messages.contains(cause),
            "{}",
            run.messages
        );
        assert!(run.results.contains("clean"));
        assert_eq!(run.status, 2);
    }
}

#[test]
fn a_slide_level_that_takes_too_long_is_a_warning() {
    let text = pack(r#"Slide(id: "a", board: "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")"#);
    let run = run_in(
        folder_with(&[("a.ron", text.as_bytes())]).path(),
        &["check", "a.ron", "--seconds", "0"],
    );
    assert!(
        run.messages
            .starts_with("warning: the minimum was not found: out of time"),
        "{}",
        run.messages
    );
    assert_eq!(run.status, 0);
}

#[test]
fn a_shipped_id_is_a_warning_only_outside_the_project() {
    let shipped = "levels/11-freight-yard.ron";
    let at_home = run_in(&project_file(""), &["check", shipped]);
    assert_eq!((at_home.status, at_home.messages.as_str()), (0, ""));
    let copied = check(fs::read(project_file(shipped)).unwrap());
    assert!(
        copied.messages.contains("share their progress"),
        "{}",
        copied.messages
    );
    assert_eq!(copied.status, 0);
}

/// A fenced block with a file name after its language is written to that file, and a `console` block is run.
#[test]
fn the_examples_in_the_manual_run_as_shown() {
    let pages = ["docs/level-packs.md", "docs/countries.md"].map(project_file);
    let page = String::from_iter(pages.map(|page| fs::read_to_string(page).unwrap()));
    let folder = folder_with(&[(
        "stairs.txt",
        &fs::read(project_file("tests/cases/robot/stairs.txt")).unwrap(),
    )]);
    let mut commands = 0;
    for block in page.split("```").skip(1).step_by(2) {
        let (heading, body) = block.split_once('\n').unwrap();
        if let Some((_, file)) = heading.split_once(' ') {
            fs::write(folder.path().join(file), body).unwrap();
        }
        assert_ne!(heading, "ron", "an example that is no file is never run");
        for example in body
            .split("$ via-libre ")
            .skip(1)
            .filter(|_| heading == "console")
        {
            let (call, expected) = example.split_once('\n').unwrap();
            let run = run_in(folder.path(), &Vec::from_iter(call.split(' ')));
            assert_eq!(
                (run.messages + &run.results).trim_end(),
                expected.trim_end(),
                "{call}"
            );
            commands += 1;
        }
    }
    assert!(commands >= 5);
}
