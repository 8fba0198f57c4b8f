use proptest::prelude::*;

use super::samples::{COMMENTED, board, document, ids, text_of};
use crate::pack::tests::samples::{COUNTRY, SAMPLE, STATIONS, mutated_sample};
use crate::pack::*;

/// What it makes of a plain level, or puts after one.
fn content(text: &str) -> Content {
    let mut document = document(COMMENTED);
    let added = document.paste(0, text).expect(text);
    document.levels()[added].content.clone()
}

fn refusal(text: &str) -> PasteError {
    let mut document = document(COMMENTED);
    let refusal = document.paste(0, text).expect_err(text);
    assert_eq!(text_of(&document), COMMENTED);
    refusal
}

#[test]
fn bare_rows_leave_a_levels_other_fields_as_they_are() {
    for (pack, index, old_rows, rows) in [
        (
            COUNTRY,
            0,
            "\"...11\",\n                \"..22.\"",
            "\"..1.\", \"...1\"",
        ),
        (COUNTRY, 1, r#"".H....", "...1..""#, r#""H.....", "....1.""#),
        (
            STATIONS,
            1,
            r#"".W...", ".W.22", ".22..", ".....", ".....""#,
            r#""W..1", "....""#,
        ),
        (
            SAMPLE,
            2,
            r#""1 3 0/6 2 4/8 7 5""#,
            r#""1 2 3/8 4 0/7 6 5""#,
        ),
    ] {
        let mut pasted = document(pack);
        assert_eq!(pasted.paste(index, rows), Ok(0), "{rows}");
        assert_eq!(pasted, document(&pack.replace(old_rows, rows)), "{rows}");
    }
}

#[test]
fn rows_that_the_tracks_do_not_fit_become_a_level_of_their_own() {
    let mut pasted = document(COUNTRY);
    assert_eq!(pasted.paste(0, "1.\n.1"), Ok(1));
    assert_eq!(ids(&pasted), "two-trains pasted double crates");
    assert_eq!(pasted.levels()[0], document(COUNTRY).levels()[0]);
}

#[test]
fn rows_are_read_however_they_were_copied() {
    let [cars, lettered] = [["1.1", ".11"], ["A.#", "A1."]]
        .map(|rows| Content::Railway(RailwayLevel::new(board(&rows))));
    for text in [
        "2 3\n\n1 0 1\n0 1 1\n",
        "1\t0\t1\r\n0\t1\t1",
        "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"1\"",
        "1.1/.11",
        "\"1.1\", \".11\"",
    ] {
        assert_eq!(content(text), cars, "{text}");
    }
    for text in [
        "  A . #\n  A 1 .",
        "rows: [\n\"A.#\", // It's \"A\".\n\"A1.\",\n],",
        "Try this:\n```text\nA.#\nA1.\n```",
    ] {
        assert_eq!(content(text), lettered, "{text}");
    }
    assert_eq!(content("1 2 3\n4 5 6\n7 0 8"), LevelKind::Slide.blank());
    let Content::Robot(robot) = LevelKind::Robot.blank() else {
        unreachable!()
    };
    assert_eq!(
        content(&robot.field.rows().join("\n")),
        Content::Robot(robot)
    );
}

#[test]
fn a_code_is_found_within_a_sentence() {
    let board = board(&["A.#", "A1."]);
    let sentence = format!("Can you beat `{}`? It took me 10 minutes.", board.code());
    assert_eq!(
        content(&sentence),
        Content::Railway(RailwayLevel::new(board))
    );
}

#[test]
fn levels_of_a_pack_get_free_ids_and_keep_their_comments() {
    let mut document = document(COMMENTED);
    assert_eq!(document.paste(0, COMMENTED), Ok(3));
    let siding = COUNTRY
        .lines()
        .find(|line| line.contains("siding: true"))
        .unwrap();
    let siding = format!("// Above it.\n{siding} // Beside it.");
    assert_eq!(document.paste(0, &siding), Ok(1));
    assert_eq!(ids(&document), "a double a-2 b-2 c-2 b c");
    let comments = [
        "Beside row 2.",
        "Above a.",
        "Beside c.",
        "Above it.",
        "Beside it.",
    ];
    let counts = comments.map(|comment| text_of(&document).matches(comment).count());
    assert_eq!(counts, [2, 2, 2, 1, 1]);
    assert_eq!(
        Pack::parse("a.ron", text_of(&document).as_bytes()),
        Ok(document.to_pack())
    );
}

#[test]
fn what_is_no_level_is_refused_with_its_reason() {
    for text in [
        "",
        "hello",
        "See you at noon.",
        "https://example.org/a.html",
    ] {
        assert_eq!(refusal(text), PasteError::NoLevel, "{text}");
    }
    for (text, cause) in [
        ("1.1\n.1\n1..", "row 2 has 2 cells"),
        ("Railway(id: \"a\")", "missing field `rows`"),
    ] {
        assert!(
            matches!(refusal(text), PasteError::Faulty(finding) if finding.cause.starts_with(cause))
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(300))]

    #[test]
    fn fuzz_whatever_is_pasted_reads_back(text in prop_oneof![mutated_sample(), "[01.A/\"`\n ,]{0,20}", any::<String>()]) {
        let mut document = document(COMMENTED);
        if let Ok(added) = document.paste(1, &text) {
            prop_assert_eq!(document.levels().len(), 3 + added);
            prop_assert_eq!(Pack::parse("a.ron", text_of(&document).as_bytes()), Ok(document.to_pack()));
        }
    }
}
