use std::sync::Arc;

use proptest::prelude::*;

use super::edits::{apply, layouts};
use super::samples::{COMMENTED, Edit, board, document, edited, ids, text_of};
use crate::pack::tests::samples::{COUNTRY, with_levels};
use crate::pack::*;
use crate::railway::Column;

/// The base with `here` done to it, and a reading of its file with `there` done to that.
fn sides(base: &str, here: Edit, there: Edit) -> (Document, Document) {
    let theirs = document(text_of(&edited(&document(base), there)));
    (edited(&document(base), here), theirs)
}

fn six_levels() -> String {
    let level = |id| format!("Railway(id: \"{id}\", rows: [\"{id}.\"]),");
    with_levels(&String::from_iter(('a'..='f').map(level)))
}

fn redraw(document: &mut Document, index: usize, change: fn(&RailwayLevel) -> RailwayLevel) {
    let changed = change(document.levels()[index].content.railway().unwrap());
    document.set_board(index, changed.board().clone());
}

fn widen_gauge(level: &RailwayLevel) -> RailwayLevel {
    level.board().with_gauge(2).unwrap().into()
}

fn move_tracks(level: &RailwayLevel) -> RailwayLevel {
    level.with_tracks(&[Column(0), Column(4)]).unwrap()
}

#[test]
fn changes_to_different_things_merge() {
    let ours = edited(&document(COMMENTED), |it| {
        it.set_board(0, board(&["1."]));
        it.set_author("Somebody");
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
        "Somebody",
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
fn changes_to_different_fields_of_one_level_merge_whoever_made_which() {
    let six = six_levels();
    #[rustfmt::skip]
    let cases: [(&str, Edit, Edit); 9] = [
        (COMMENTED, |it| it.set_board(0, board(&["1."])), |it| it.set_level_name(0, "en", "A")),
        (COMMENTED, |it| it.set_level_name(1, "en", "B"), |it| it.set_level_name(1, "es", "Be")),
        (COMMENTED, |it| it.set_name("en", "Mine"), |it| it.set_author("Somebody")),
        (COMMENTED, |it| it.set_level_note(0, "en", "A"), |it| it.set_level_id(0, "z").unwrap()),
        (COMMENTED, |it| it.set_depot(1, true), |it| it.set_teaches(1, "hold")),
        // The rows of this level are spelt otherwise than the editor spells them.
        (COMMENTED, |it| it.set_board(0, board(&["11.", "..1"])), |it| redraw(it, 0, widen_gauge)),
        (COUNTRY, |it| assert_eq!(it.paste(0, "1...1"), Ok(0)), |it| redraw(it, 0, move_tracks)),
        (&six, |it| it.reorder(0, 2), |it| it.reorder(3, 5)),
        (&six, |it| it.reorder(0, 3), |it| it.delete(5).unwrap()),
    ];
    for (index, (base, one, other)) in cases.into_iter().enumerate() {
        let both = edited(&edited(&document(base), one), other);
        for (here, there) in [(one, other), (other, one)] {
            let (ours, theirs) = sides(base, here, there);
            assert_eq!(
                ours.merged_with(&theirs).as_ref(),
                Ok(&both),
                "case {index}"
            );
        }
    }
}

#[test]
fn costs_merge_by_letter_and_comments_never_clash() {
    let base = |costs| {
        let first = "\n// == Part ==\nSlide(id: \"a\", board: \"1 0/3 2\"),";
        with_levels(&format!(
            "{first}\n// Old.\nRailway(id: \"b\", rows: [\"A.B\"], costs: {costs}),\n"
        ))
    };
    let mut ours = document(&base("{'A': 2}"));
    let priced = document(&base("{'A': 3}")).levels()[1].content.clone();
    ours.set_content(1, priced);
    ours.delete(0).unwrap();
    let theirs = document(&base("{'A': 2, 'B': 4}").replace("Old.", "New."));
    let merged = ours.merged_with(&theirs).unwrap();
    let text = text_of(&merged);
    let parts = ["{'A': 3, 'B': 4}", "== Part ==", "New.", "Old."];
    assert_eq!(
        parts.map(|part| text.matches(part).count()),
        [1, 1, 1, 0],
        "{text}"
    );
}

#[test]
fn levels_that_each_side_added_under_one_id_are_both_kept() {
    let slide: Edit = |it| it.add_content(3, LevelKind::Slide.blank()).unwrap();
    let (ours, theirs) = sides(COMMENTED, |it| it.add(0).unwrap(), slide);
    assert_eq!(
        ids(&ours.merged_with(&theirs).unwrap()),
        "level-4-2 a b c level-4"
    );
}

#[test]
fn only_a_change_to_one_thing_clashes_and_either_answer_keeps_the_other_work() {
    let field = |level: &str, field| Clash::LevelField {
        level: level.into(),
        field,
    };
    let (a, six) = (Clash::Level("a".into()), six_levels());
    #[rustfmt::skip]
    let cases: [(&str, Edit, Edit, _); 9] = [
        (COMMENTED, |it| it.set_board(0, board(&["1."])), |it| it.set_board(0, board(&[".1"])), field("a", "rows")),
        (COMMENTED, |it| it.set_level_name(0, "en", "A"), |it| it.set_level_name(0, "en", "B"), field("a", "name")),
        (COMMENTED, |it| it.set_siding(1, true), |it| it.set_depot(1, true), field("b", "siding")),
        (COMMENTED, |it| it.set_board(0, board(&["1."])), |it| it.set_content(0, LevelKind::Robot.blank()), field("a", "rows")),
        (COUNTRY, |it| assert_eq!(it.paste(0, "1..1"), Ok(0)), |it| redraw(it, 0, move_tracks), field("two-trains", "rows")),
        (COMMENTED, |it| it.delete(0).unwrap(), |it| it.set_level_name(0, "en", "A"), a.clone()),
        (COMMENTED, |it| it.set_level_name(0, "en", "A"), |it| it.delete(0).unwrap(), a),
        (COMMENTED, |it| it.set_author("One"), |it| it.set_author("Another"), Clash::PackField("author")),
        (&six, |it| it.reorder(0, 2), |it| it.reorder(0, 4), Clash::List),
    ];
    fn mark(document: &mut Document, language: &str) {
        document.set_level_note(document.levels().len() - 1, language, "Unrelated");
    }
    for (base, here, there, clash) in cases {
        for winner in [Side::Ours, Side::Theirs] {
            let (mut ours, mut theirs) = sides(base, here, there);
            let mut expected = [ours.clone(), theirs.clone()][winner as usize].clone();
            mark(&mut ours, "es");
            mark(&mut theirs, "en");
            let theirs = document(text_of(&theirs));
            assert_eq!(ours.merged_with(&theirs), Err(vec![clash.clone()]));
            assert!(ours.file().holds(base));
            mark(&mut expected, "en");
            mark(&mut expected, "es");
            assert_eq!(ours.settled_with(&theirs, winner), expected, "{clash:?}");
        }
    }
}

#[test]
fn deletions_that_together_leave_no_level_clash() {
    let first_two: Edit = |it| (0..2).for_each(|_| it.delete(0).unwrap());
    let (ours, theirs) = sides(COMMENTED, first_two, |it| it.delete(2).unwrap());
    assert_eq!(ours.merged_with(&theirs), Err(vec![Clash::List]));
    assert_eq!(ids(&ours.settled_with(&theirs, Side::Ours)), "c");
}

#[test]
fn a_reading_shares_the_levels_that_it_left_alone() {
    let before = document(COMMENTED);
    let theirs = document(&COMMENTED.replace("\".11\"", "\"..1\""));
    let after = before.merged_with(&theirs).unwrap();
    let is_shared = |index: usize| Arc::ptr_eq(&before.levels()[index], &after.levels()[index]);
    assert_eq!([0, 1, 2].map(is_shared), [true, false, true]);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(400))]

    #[test]
    fn fuzz_a_merge_reads_back_and_keeps_what_either_side_changed(
        text in layouts(),
        sides in prop::array::uniform2(prop::collection::vec((0..19_u8, 0..60_usize, "[a-c]{0,3}"), 0..4)),
        winner in prop::sample::select(vec![Side::Ours, Side::Theirs]),
    ) {
        let Ok(base) = Pack::parse("a.ron", text.as_bytes()) else { return Ok(()) };
        let edited = |edits: &Vec<(u8, usize, String)>| {
            let mut side = document(&text);
            for (choice, place, words) in edits {
                apply(&mut side, *choice, *place, words).ok();
            }
            side
        };
        let ([ours, theirs], again) = (sides.each_ref().map(edited), edited(&sides[0]));
        let has_clashes = again.merged_with(&document(text_of(&theirs))).is_err();
        prop_assert!(!has_clashes || sides.iter().all(|edits| !edits.is_empty()));
        let merged = ours.settled_with(&document(text_of(&theirs)), winner);
        let pack = merged.to_pack();
        prop_assert_eq!(&Pack::parse("a.ron", text_of(&merged).as_bytes()).unwrap(), &pack);

        let facts = |level: &Level| {
            let words = level.texts().map(|(_, text)| ["en", "es"].map(|it| Some(text?.exactly(it)?.to_owned())));
            Vec::from_iter(words.into_iter().flatten().flatten().chain([level.content.fingerprint().to_string()]))
        };
        let [old, kept] = [&base, &pack].map(|pack| Vec::from_iter(pack.levels.iter().flat_map(facts)));
        for (side, version) in [(Side::Ours, &ours), (Side::Theirs, &theirs)] {
            let new = version.levels().iter().flat_map(|level| facts(level)).filter(|fact| !old.contains(fact));
            for fact in new.filter(|_| side == winner || !has_clashes) {
                prop_assert!(kept.contains(&fact), "{} in {}", fact, text_of(&merged));
            }
        }
        match &sides {
            [here, _] if here.is_empty() => prop_assert!(!merged.is_dirty()),
            [_, there] if there.is_empty() => prop_assert_eq!(merged, ours),
            _ => {}
        }
    }
}
