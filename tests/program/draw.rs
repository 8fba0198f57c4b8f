//! `via-libre draw`.

use std::fs;

use crate::calls::{folder_with, run_in};

const PACK: &[u8] = include_bytes!("../formats/pack-1.ron");

#[test]
fn the_name_of_the_picture_chooses_its_kind() {
    let folder = folder_with(&[("a.ron", PACK), ("m.txt", b"1 0 1\n0 1 1")]);
    for (call, start) in [
        ("draw a.ron --solution -o sheet.svg", &b"<svg "[..]),
        ("draw a.ron --level roller -o roller.PNG", b"\x89PNG"),
        ("draw m.txt -o matrix.svg", b"<svg "),
        ("draw a.ron --level crates --solution -o a.gif", b"GIF89a"),
    ] {
        let call: Vec<_> = call.split(' ').collect();
        let run = run_in(folder.path(), &call);
        assert_eq!((run.status, run.results + &run.messages), (0, "".into()));
        let picture = fs::read(folder.path().join(call[call.len() - 1])).unwrap();
        assert!(picture.starts_with(start), "{call:?}");
    }
    let sheet = fs::read_to_string(folder.path().join("sheet.svg")).unwrap();
    for words in [
        "Format one",
        "1. First line",
        "4. stairs",
        "Minimum 2: column 4",
    ] {
        assert!(sheet.contains(&format!(">{words}<")), "{words}");
    }
}

#[test]
fn a_wrong_call_names_its_cause_and_writes_nothing() {
    let folder = folder_with(&[("a.ron", PACK), ("mine.svg", b"mine")]);
    for (call, cause) in [
        ("draw a.ron -o mine.svg", "--force"),
        ("draw a.ron -o a.ron --force", ".svg or .png"),
        ("draw a.ron --level roler -o b.svg", "\"roller\""),
        ("draw a.ron -o nowhere/b.svg", "folder does not exist"),
        ("draw b.ron -o b.svg", "b.ron"),
        ("draw a.ron --level roller -o b.gif", "add --solution"),
        ("draw a.ron --solution -o b.gif", "--level first-line"),
    ] {
        let run = run_in(folder.path(), &Vec::from_iter(call.split(' ')));
        assert!(
            run.status == 2 && run.messages.contains(cause),
            "{call}: {}",
            run.messages
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read(folder.path().join("mine.svg")).unwrap(), b"mine");
}

#[test]
fn a_level_with_no_solution_is_drawn_and_says_so() {
    let folder = folder_with(&[("full.txt", b"111\n101"), ("a.svg", b"old")]);
    let call = ["draw", "full.txt", "--solution", "--force", "-o", "a.svg"];
    assert_eq!(run_in(folder.path(), &call).status, 1);
    let picture = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(picture.contains(">No solution<"));
}

#[test]
fn a_drawing_that_the_game_lacks_is_warned_of() {
    let pack = br#"(format: 1, id: "a", look: (cars: "tank"), levels: [Railway(id: "a", rows: ["1.", ".1"])])"#;
    let folder = folder_with(&[("a.ron", pack)]);
    let run = run_in(folder.path(), &["draw", "a.ron", "-o", "a.svg"]);
    assert_eq!(run.status, 0);
    assert!(
        run.messages
            .contains("warning: the game has no drawing `tank`")
    );
}

#[test]
fn the_look_has_every_picture_that_the_pack_names() {
    let folder = folder_with(&[
        ("a.ron", include_bytes!("../formats/pack-1-look.ron")),
        (
            "pack-1-look.svg",
            include_bytes!("../formats/pack-1-look.svg"),
        ),
    ]);
    let run = run_in(folder.path(), &["draw", "a.ron", "--look", "-o", "a.svg"]);
    assert_eq!((run.status, &*run.messages), (0, ""));
    let sheet = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let pack = fs::read_to_string(folder.path().join("a.ron")).unwrap();
    let drawings = Vec::from_iter(
        pack.split('"')
            .filter(|it| it.contains('/') && !it.contains(' ')),
    );
    assert!(drawings.len() > 15 && sheet.contains("data:image/png"));
    for name in drawings {
        let used = format!("xlink:href=\"#{}", name.replace('/', "-"));
        assert!(sheet.contains(&used), "{name}");
    }
}
