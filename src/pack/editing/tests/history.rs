use std::sync::Arc;

use proptest::prelude::*;

use super::edits::{apply, layouts};
use super::samples::{COMMENTED, board, document, ids, text_of};
use crate::pack::tests::samples::COUNTRY;
use crate::pack::*;

type Edit = fn(&mut Document);

fn edited(document: &Document, edit: Edit) -> Document {
    let mut edited = document.clone();
    edit(&mut edited);
    edited
}

#[test]
fn a_step_knows_what_it_changed_and_where() {
    use Changed::*;
    let before = document(COUNTRY);
    #[rustfmt::skip]
    let steps: [(Edit, _, _, _); 9] = [
        (|it| it.set_author("Eva"), PackField("author"), None, None),
        (|it| it.set_board(1, board(&["1."])), LevelField("rows"), Some("double"), Some([1, 1])),
        (|it| it.set_siding(2, true), LevelField("siding"), Some("crates"), Some([2, 2])),
        (|it| it.set_level_id(2, "yard").unwrap(), LevelField("id"), Some("yard"), Some([2, 2])),
        (|it| it.add(3).unwrap(), Added(1), Some("level-4"), Some([2, 3])),
        (|it| it.delete(0).unwrap(), Deleted(1), Some("two-trains"), Some([0, 0])),
        (|it| it.reorder(0, 2), Moved, Some("two-trains"), Some([0, 2])),
        (|it| it.reorder(2, 0), Moved, Some("crates"), Some([2, 0])),
        (|_| (), Layout, None, None),
    ];
    for (edit, what, level, indices) in steps {
        let expected = Change {
            what,
            level: level.map(String::from),
            indices,
            from_disk: false,
        };
        assert_eq!(edited(&before, edit).change_since(&before), expected);
    }
    let theirs = document(&COUNTRY.replace("Go round", "Go").replace("Ana", "Eva"));
    let change = theirs.succeeding(&before).change_since(&before);
    assert_eq!(
        (change.what, change.indices, change.from_disk),
        (Several(2), Some([2, 2]), true)
    );
}

#[test]
fn changes_to_different_things_merge() {
    let ours = edited(&document(COMMENTED), |it| {
        it.set_board(0, board(&["1."]));
        it.set_author("Ana");
        it.reorder(2, 0);
        it.add(1).unwrap();
    });
    let theirs = COMMENTED
        .replace("Above a.", "Theirs.")
        .replace("\".11\"", "\"..1\"")
        .replace("\"mine\"", "\"ours\"")
        .replace(
            "// Beside a.",
            "// Beside a.\nSlide(id: \"d\", board: \"1 2/0 3\"),",
        )
        .replace('\n', "\r\n");
    let merged = ours.merged_with(&document(&theirs)).unwrap();
    assert_eq!(ids(&merged), "c level-4 a d b");
    let text = text_of(&merged);
    for part in [
        "\"1.\"",
        "\"Ana\"",
        "// Theirs.",
        "\"..1\"",
        "\"ours\"",
        "// Beside c.",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert!(!text.replace("\r\n", "").contains('\n'));
    assert!(merged.is_dirty() && merged.change_since(&ours).from_disk);
}

#[test]
fn changes_to_one_thing_clash_and_change_nothing() {
    let a = || Clash::Level("a".into());
    #[rustfmt::skip]
    let cases: [(Edit, Edit, _); 6] = [
        (|it| it.set_board(0, board(&["1."])), |it| it.set_level_name(0, "en", "A"), a()),
        (|it| it.delete(0).unwrap(), |it| it.set_level_name(0, "en", "A"), a()),
        (|it| it.set_level_name(0, "en", "A"), |it| it.delete(0).unwrap(), a()),
        (|it| it.set_author("Ana"), |it| it.set_author("Eva"), Clash::PackField("author")),
        (|it| it.reorder(0, 1), |it| it.reorder(0, 2), Clash::List),
        (|it| (0..2).for_each(|_| it.delete(0).unwrap()), |it| it.delete(2).unwrap(), Clash::List),
    ];
    for (here, there, clash) in cases {
        let base = document(COMMENTED);
        let theirs = document(text_of(&edited(&base, there)));
        assert_eq!(edited(&base, here).merged_with(&theirs), Err(vec![clash]));
        assert!(!base.is_dirty());
    }
}

#[test]
fn a_reading_shares_the_levels_that_it_left_alone() {
    let before = document(COMMENTED);
    let after = before
        .merged_with(&document(&COMMENTED.replace("\".11\"", "\"..1\"")))
        .unwrap();
    let is_shared = |index: usize| Arc::ptr_eq(&before.levels()[index], &after.levels()[index]);
    assert_eq!([0, 1, 2].map(is_shared), [true, false, true]);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(300))]

    #[test]
    fn fuzz_a_merge_keeps_what_either_side_changed(
        text in layouts(),
        sides in prop::array::uniform2(prop::collection::vec((0..19_u8, 0..60_usize, "[a-c]{0,3}"), 0..3)),
    ) {
        let Ok(base) = Pack::parse("a.ron", text.as_bytes()) else { return Ok(()) };
        let [ours, theirs] = sides.each_ref().map(|edits| {
            let mut side = document(&text);
            for (choice, place, words) in edits {
                apply(&mut side, *choice, *place, words).ok();
            }
            side
        });
        let Ok(merged) = ours.merged_with(&document(text_of(&theirs))) else {
            prop_assert!(sides.iter().all(|edits| !edits.is_empty()));
            return Ok(());
        };
        let pack = merged.to_pack();
        prop_assert_eq!(&Pack::parse("a.ron", text_of(&merged).as_bytes()).unwrap(), &pack);
        for level in ours.levels().iter().chain(theirs.levels()).filter(|level| !base.levels.contains(level)) {
            prop_assert!(pack.levels.iter().any(|kept| (&kept.id, kept.texts(), &kept.content) == (&level.id, level.texts(), &level.content)));
        }
        match &sides {
            [here, _] if here.is_empty() => prop_assert!(!merged.is_dirty()),
            [_, there] if there.is_empty() => prop_assert_eq!(merged, ours),
            _ => {}
        }
    }
}
