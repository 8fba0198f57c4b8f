use proptest::prelude::*;

use super::samples::{COMMENTED, board, document, ids, text_of};
use crate::pack::tests::samples::{COUNTRY, mutated_sample};
use crate::pack::*;

fn content(text: &str) -> Content {
    pasted_levels(text).expect(text).remove(0).content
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
    assert_eq!(
        document.insert(1, pasted_levels(COMMENTED).unwrap()),
        Ok(1..4)
    );
    let siding = COUNTRY
        .lines()
        .find(|line| line.contains("siding: true"))
        .unwrap();
    document.insert(0, pasted_levels(siding).unwrap()).unwrap();
    assert_eq!(ids(&document), "double a a-2 b-2 c-2 b c");
    assert_eq!(text_of(&document).matches("// Beside row 2.").count(), 2);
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
        assert_eq!(pasted_levels(text), Err(PasteError::NoLevel), "{text}");
    }
    for (text, cause) in [
        ("1.1\n.1\n1..", "row 2 has 2 cells"),
        ("Railway(id: \"a\")", "missing field `rows`"),
    ] {
        assert!(
            matches!(pasted_levels(text), Err(PasteError::Faulty(finding)) if finding.cause.starts_with(cause))
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(300))]

    #[test]
    fn fuzz_whatever_is_pasted_reads_back(text in prop_oneof![mutated_sample(), "[01.A/\"`\n ,]{0,20}", any::<String>()]) {
        let mut document = document(COMMENTED);
        if let Ok(levels) = pasted_levels(&text) {
            prop_assert!(!document.insert(0, levels).unwrap().is_empty());
            prop_assert_eq!(Pack::parse("a.ron", text_of(&document).as_bytes()), Ok(document.to_pack()));
        }
    }
}
