use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::pack::tests::samples::{SAMPLE, mutated_sample};
use crate::pack::tokens::{Token, tokens};

const COMMENTED: &str = r#"// Above the pack.
( format: 1, // Beside the format.
    id: "mine",
    /* Above the list. */
    levels: [ // Beside the bracket.
        // Above a.
        Railway(id: "a",   rows: ["1 0 1", "011"]), // Beside a.

        Railway( // Inside b.
            id: "b", // Beside the id.
            name: "// not a comment", /* Beside the name. */
            rows: [
                // Above row 1.
                "1H.",
                ".11", // Beside row 2.
            ],
            costs: {'H': 3, 'Z': 2},
            // Below the fields.
        ),
        Slide(board:"1 0/3 2",id:"c") // Beside c.
        // Below the levels.
    ],
) // After the pack."#;

fn document(text: &str) -> Document {
    Document::of(Source::new("a.ron", text.into()), Path::new("a.ron"), false).unwrap()
}

fn board(rows: &[&str]) -> Board {
    Board::parse(rows, 1, &BTreeMap::new()).unwrap()
}

fn findings(document: &Document, index: usize) -> Vec<Finding> {
    document.findings(index..index + 1).1.remove(0)
}

fn comments(text: &str) -> Vec<&str> {
    let comments = tokens(text).filter(|(token, _)| *token == Token::Comment);
    let mut comments: Vec<_> = comments.map(|(_, comment)| comment).collect();
    comments.sort_unstable();
    comments
}

#[test]
fn an_edited_level_is_tidied_around_its_comments_and_nothing_else_changes() {
    let mut document = document(COMMENTED);
    document.set_board(1, board(&["1.1"]));
    document.set_level_name(1, "en", "");
    let tidy = r#"Railway(
            // Inside b.
            id: "b", // Beside the id.
            /* Beside the name. */
            rows: [
                // Above row 1.
                "1.1",
                // Beside row 2.
            ],
            // Below the fields.
        )"#;
    let (start, end) = (
        COMMENTED.find("Railway( //").unwrap(),
        COMMENTED.find(",\n        Slide").unwrap(),
    );
    assert_eq!(
        document.text(),
        [&COMMENTED[..start], tidy, &COMMENTED[end..]].concat()
    );
}

#[test]
fn comments_travel_with_their_level() {
    let mut document = document(COMMENTED);
    document.delete(1).unwrap();
    document.reorder(1, 0);
    let list = r#"[ // Beside the bracket.
        Slide(board:"1 0/3 2",id:"c"), // Beside c.
        // Above a.
        Railway(id: "a",   rows: ["1 0 1", "011"]), // Beside a.
        // Below the levels.
    ],"#;
    assert!(document.text().contains(list), "{}", document.text());
}

#[test]
fn an_edited_head_is_tidied_around_its_comments() {
    let mut document = document(COMMENTED);
    document.set_name("es", "Mío");
    document.set_theme(Some("peru"));
    let head = r#"// Above the pack.
(
    format: 1, // Beside the format.
    id: "mine",
    name: {"es": "Mío"},
    theme: "peru",
    /* Above the list. */
    levels: "#;
    assert_eq!(
        document.text(),
        [head, &COMMENTED[COMMENTED.find('[').unwrap()..]].concat()
    );
}

#[test]
fn a_board_painted_back_is_untouched() {
    let mut document = document(COMMENTED);
    document.set_board(0, board(&["111", ".11"]));
    assert!(document.is_dirty());
    document.set_board(0, board(&["1.1", ".11"]));
    assert!(!document.is_dirty());
}

#[test]
fn edits_that_would_break_the_pack_are_refused() {
    let mut document = document(COMMENTED);
    assert_eq!(document.set_level_id(0, "b"), Err(EditError::RepeatedId));
    assert_eq!(document.set_level_id(0, " "), Err(EditError::EmptyId));
    assert_eq!(document.set_id(""), Err(EditError::EmptyId));
    assert_eq!(document.text(), COMMENTED);
    document.delete(0).unwrap();
    document.delete(0).unwrap();
    assert_eq!(document.delete(0), Err(EditError::LastLevel));
}

#[test]
fn findings_follow_the_edits_and_a_level_that_cannot_be_won_still_opens() {
    let mut edited = document(COMMENTED);
    let causes =
        |findings: Vec<Finding>| Vec::from_iter(findings.into_iter().map(|finding| finding.cause));
    assert_eq!(
        causes(findings(&edited, 1)),
        ["there is a cost for `Z`, which is not on the board"]
    );
    edited.set_board(1, board(&["1H.", "1.1"]));
    assert_eq!(findings(&edited, 1), []);
    edited.duplicate(0).unwrap();
    assert_eq!(edited.pack().levels[1].id, "a-2");
    assert_eq!(
        causes(findings(&edited, 1)),
        ["the board is a repeat or mirror image of level `a`"]
    );
    edited.set_theme(Some("mars"));
    assert_eq!(causes(edited.findings(0..0).0), ["unknown theme `mars`"]);

    edited.set_board(0, board(&["1.", "11"]));
    edited.set_board(1, board(&["#.", ".#"]));
    let reopened = document(edited.text());
    assert_eq!(
        causes(findings(&reopened, 0)),
        ["Invalid row 2: it has no free cell"]
    );
    assert_eq!(findings(&reopened, 0)[0].row, Some(1));
    assert_eq!(
        causes(findings(&reopened, 1)),
        ["No solution: no line can be cleared"]
    );
}

#[test]
fn undoing_past_a_save_is_unsaved_work_but_no_change_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("packs/new.ron");
    let before = Document::start(&path, "");
    assert!(!before.is_dirty() && !before.changed_on_disk());
    let mut after = before.clone();
    after.add(1).unwrap();
    assert!(after.is_dirty());
    after.save().unwrap();
    assert_eq!(Pack::read(&path).unwrap().levels[1].id, "level-2");
    assert!(!after.is_dirty());
    assert!(before.is_dirty() && !before.changed_on_disk());
}

#[test]
fn a_file_changed_by_someone_else_is_replaced_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, COMMENTED).unwrap();
    let mut document = Document::open(&path).unwrap();
    document.set_id("other").unwrap();
    fs::write(&path, "theirs").unwrap();
    assert!(matches!(document.save(), Err(SaveError::ChangedOnDisk)));
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");

    // A file cannot be a folder, so this save fails.
    assert!(matches!(
        document.save_over(&path.join("b.ron")),
        Err(SaveError::Io(_))
    ));
    assert!(document.is_dirty());
    document.save_over(&document.path()).unwrap();
    assert_eq!(Pack::read(&path).unwrap().id, "other");
}

/// One edit, chosen by `choice`, of the level that `place` picks.
fn apply(document: &mut Document, choice: u8, place: usize, words: &str) -> Result<(), EditError> {
    let count = document.pack().levels.len();
    let (index, language) = (place % count, ["en", "es"][place % 2]);
    let boards = [board(&["1.1"]), board(&["AA.", "AA.", "#.<", "333"])];
    match choice {
        0 => document.set_id(words)?,
        1 => document.set_name(language, words),
        2 => document.set_theme(Some(words)),
        3 => document.set_level_id(index, words)?,
        4 => document.set_level_name(index, language, words),
        5 => document.set_level_note(index, language, words),
        6 => document.set_board(index, boards[words.len() % 2].clone()),
        7 => document.add(place % (count + 1))?,
        8 => document.duplicate(index)?,
        9 => document.reorder(index, words.len() % count),
        _ => document.delete(index)?,
    }
    Ok(())
}

fn layouts() -> impl Strategy<Value = String> {
    let one_line = r#"#![enable(implicit_some)] Pack(levels:[/*1*/Railway(id:r"[a",rows:["1.",".1"])/*2*/,/*3*/Slide(id:"b",board:"1 0/3 2")/*4*/],id:"p",format:1/*5*/)"#;
    let fixed = prop::sample::select(vec![COMMENTED, SAMPLE, one_line]).prop_map(String::from);
    prop_oneof![fixed, mutated_sample()]
}

proptest! {
    #![proptest_config(crate::seeded::seeded(600))]

    #[test]
    fn fuzz_edits_come_back_as_made_and_keep_the_rest(
        text in layouts(),
        is_crlf: bool,
        edits in prop::collection::vec((0..11_u8, 0..60_usize, r#"(?s)(["\\/*\n\u{fffd}a]|.){0,6}"#), 0..6),
    ) {
        let text = if is_crlf { text.replace('\n', "\r\n") } else { text };
        let Ok(original) = Pack::parse("a.ron", text.as_bytes()) else { return Ok(()) };
        let mut document = document(&text);
        prop_assert_eq!(document.text(), &text);
        for (choice, place, words) in &edits {
            let before = document.clone();
            if apply(&mut document, *choice, *place, words).is_err() {
                prop_assert_eq!(document.text(), before.text());
            }
        }
        let saved = document.text();
        let reread = Pack::parse("a.ron", saved.as_bytes());
        prop_assert_eq!(reread.as_ref(), Ok(document.pack()), "{}", saved);
        if edits.iter().all(|(choice, ..)| *choice < 10) {
            prop_assert_eq!(comments(saved), comments(&text));
        }
        if is_crlf && text.contains('\n') {
            prop_assert!(!saved.replace("\r\n", "").contains('\n'));
        }
        for (level, entry) in document.pack().levels.iter().zip(&document.entries) {
            let unchanged = original.levels.iter().find(|old| old.is_written_like(level) && entry.original() == Some(level));
            if let Some(old) = unchanged {
                prop_assert!(saved.contains(old.origin.as_ref().unwrap().text()));
            }
        }
    }
}
