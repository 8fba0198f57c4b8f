use proptest::prelude::*;

use super::samples::{COMMENTED, board, document, ids, text_of};
use crate::pack::syntax::comments_in;
use crate::pack::tests::samples::{COUNTRY, SAMPLE, mutated_sample};
use crate::pack::*;
use crate::railway::Edge;

fn findings(document: &Document, index: usize) -> Vec<Finding> {
    document.findings(index..index + 1).1.remove(0)
}

fn comments(text: &str) -> Vec<&str> {
    let mut comments = Vec::from_iter(comments_in(text));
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
        text_of(&document),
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
    assert!(text_of(&document).contains(list), "{}", text_of(&document));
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
        text_of(&document),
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
    assert_eq!(text_of(&document), COMMENTED);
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
    assert_eq!(edited.to_pack().levels[1].id, "a-2");
    assert_eq!(
        causes(findings(&edited, 1)),
        ["the board is a repeat or mirror image of level `a`"]
    );
    edited.set_theme(Some("mars"));
    assert_eq!(causes(edited.findings(0..0).0), ["unknown theme `mars`"]);

    edited.set_board(0, board(&["1.", "11"]));
    edited.set_board(1, board(&["#.", ".#"]));
    let reopened = document(text_of(&edited));
    assert_eq!(
        causes(findings(&reopened, 0)),
        ["Invalid row 2: it has no free cell"]
    );

    assert_eq!(
        causes(findings(&reopened, 1)),
        ["No solution: no line can be cleared"]
    );
}

#[test]
fn deleting_a_level_keeps_the_comments_that_are_not_about_it() {
    let listed = |levels: &str| format!("(format: 1, id: \"p\", levels: [\n{levels}\n])");
    let [a, b] = ["a", "b"].map(|id| format!("Slide(id: \"{id}\", board: \"1 0/3 2\"),"));
    for unrelated in [
        "// To do.\n",
        "// --- The coast ---",
        "// Slide(id: \"old\"),",
    ] {
        let kept = unrelated.trim_end();
        let mut first = document(&listed(&format!("{unrelated}\n// About a.\n{a}\n{b}")));
        first.delete(0).unwrap();
        assert_eq!(text_of(&first), listed(&format!("{kept}\n\n{b}")));
        let mut last = document(&listed(&format!("{a}\n{unrelated}\n{b} // Beside b.")));
        last.delete(1).unwrap();
        assert_eq!(text_of(&last), listed(&format!("{a}\n{kept}\n")));
    }
}

#[test]
fn a_duplicate_has_the_comments_about_its_level_but_no_heading() {
    let mut document = document(&COMMENTED.replace("// Above a.", "// == Start ==\n// Above a."));
    for index in [2, 1, 0] {
        document.duplicate(index).unwrap();
    }
    assert_eq!(ids(&document), "a a-2 b b-2 c c-2");
    let count = |comment| text_of(&document).matches(comment).count();
    for comment in [
        "Above a.",
        "Beside a.",
        "Inside b.",
        "Above row 1.",
        "Beside c.",
    ] {
        assert_eq!(count(comment), 2, "{comment}");
    }
    assert_eq!([count("== Start"), count("Below the levels")], [1, 1]);
}

#[test]
fn comments_stay_with_their_rows_as_the_board_is_resized() {
    let mut document = document(COMMENTED);
    let mut resize = |edge, by| {
        let Content::Railway(level) = &document.levels()[1].content else {
            unreachable!()
        };
        document.set_board(1, level.board().resized(edge, by).unwrap());
        Vec::from_iter(text_of(&document).split_whitespace()).join(" ")
    };
    assert!(
        resize(Edge::Top, 1)
            .contains(r#"[ "...", // Above row 1. "1H.", ".11", // Beside row 2. ]"#)
    );
    resize(Edge::Left, 1);
    assert!(
        resize(Edge::Bottom, 1)
            .contains(r#"// Above row 1. ".1H.", "..11", // Beside row 2. "....", ]"#)
    );
    assert!(
        resize(Edge::Top, -2).contains(r#"[ "..11", // Beside row 2. "....", // Above row 1. ]"#)
    );
}

#[test]
fn a_siding_that_becomes_the_first_level_joins_the_main_line() {
    let mut document = document(COUNTRY);
    document.reorder(1, 0);
    document.set_siding(0, true);
    assert_eq!(
        (ids(&document).as_str(), document.levels()[0].siding),
        ("double two-trains crates", false)
    );
}

#[test]
fn a_pass_over_the_whole_pack_holds_on_to_no_board() {
    let document = document(COMMENTED);
    document.findings(0..1);
    let is_held = |index: usize| matches!(&document.levels()[index].content, Content::Railway(level) if matches!(level.passing_board(), std::borrow::Cow::Borrowed(_)));
    assert_eq!([0, 1].map(is_held), [true, false]);
}

/// One edit, chosen by `choice`, of the level that `place` picks.
pub fn apply(
    document: &mut Document,
    choice: u8,
    place: usize,
    words: &str,
) -> Result<(), EditError> {
    let count = document.levels().len();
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
        10 => document.set_author(words),
        11 => document.set_landscape(words),
        12 => document.set_after(words),
        13 if words.len().is_multiple_of(2) => document.set_line(Line::Survey),
        13 => document.set_in_order(true),
        14 if words.len().is_multiple_of(2) => document.set_teaches(index, words),
        15 if words.len().is_multiple_of(2) => document.set_depot(index, true),
        14 => document.set_level_idea(index, language, words),
        15 => document.set_siding(index, true),
        16 => document.set_content(
            index,
            LevelKind::ALL[words.len() % LevelKind::ALL.len()].blank(),
        ),
        _ => document.delete(index)?,
    }
    Ok(())
}

pub fn layouts() -> impl Strategy<Value = String> {
    let one_line = r#"#![enable(implicit_some)] Pack(levels:[/*1*/Railway(id:r"[a",rows:["1.",".1"])/*2*/,/*3*/Slide(id:"b",board:"1 0/3 2")/*4*/],id:"p",format:1/*5*/)"#;
    let fixed = prop::sample::select(vec![COMMENTED, SAMPLE, one_line]).prop_map(String::from);
    prop_oneof![fixed, mutated_sample()]
}

proptest! {
    #![proptest_config(crate::seeded::seeded(400))]

    #[test]
    fn fuzz_edits_come_back_as_made_and_keep_the_rest(
        text in layouts(),
        is_crlf: bool,
        edits in prop::collection::vec((0..19_u8, 0..60_usize, r#"(?s)(["\\/*\n\u{fffd}a]|.){0,6}"#), 0..6),
    ) {
        let text = if is_crlf { text.replace('\n', "\r\n") } else { text };
        let Ok(original) = Pack::parse("a.ron", text.as_bytes()) else { return Ok(()) };
        let mut document = document(&text);
        prop_assert_eq!(text_of(&document), &text);
        for (choice, place, words) in &edits {
            let before = document.clone();
            if apply(&mut document, *choice, *place, words).is_err() {
                prop_assert_eq!(text_of(&document), text_of(&before));
            }
        }
        let saved = text_of(&document);
        let pack = document.to_pack();
        let reread = Pack::parse("a.ron", saved.as_bytes());
        prop_assert_eq!(reread.as_ref(), Ok(&pack), "{}", saved);
        if edits.iter().all(|(choice, ..)| *choice < 17 && *choice != 8) {
            prop_assert_eq!(comments(saved), comments(&text));
        }
        if is_crlf && text.contains('\n') {
            prop_assert!(!saved.replace("\r\n", "").contains('\n'));
        }
        for (level, entry) in pack.levels.iter().zip(document.contents().entries.iter()) {
            let unchanged = original.levels.iter().find(|old| old.is_written_like(level) && entry.original.as_deref() == Some(level));
            if let Some(old) = unchanged {
                prop_assert!(saved.contains(old.origin.as_ref().unwrap().text()));
            }
        }
    }
}
