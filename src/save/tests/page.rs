//! In a browser, where moves are written apart from the rest.

use std::sync::atomic::Ordering;

use proptest::prelude::*;

use super::memory::{Memory, play};
use super::*;

const RECENT: &str = "progress.recent.ron";

fn save(saver: &mut Saver<Progress>, change: impl FnOnce(&mut Progress)) -> Option<Notice> {
    saver.update(change);
    saver.flush()
}

fn win(progress: &mut Progress, level: &str) {
    progress.win(&at("pack", level), Stars::ALL, false);
}

/// With a win in the file, and two moves on `b` beside it.
fn begun() -> Memory {
    let page = Memory::page();
    let mut saver = page.saver();
    save(&mut saver, |progress| win(progress, "a"));
    let whole = page.read("progress.ron").unwrap();
    save(&mut saver, |progress| play(progress, "b", 2));
    assert_eq!(page.read("progress.ron").unwrap(), whole);
    page
}

fn done(page: &Memory, level: &str) -> Option<usize> {
    Some(page.progress().unfinished(&at("pack", level))?.done)
}

#[test]
fn moves_outlast_closing_the_tab_and_join_the_file_at_the_next_win() {
    let page = begun();
    assert_eq!(done(&page, "b"), Some(2));
    assert_eq!(page.progress().last_seen(), Some(&at("pack", "b")));
    save(&mut page.saver(), |progress| win(progress, "c"));
    let file = page.read("progress.ron").unwrap().unwrap();
    assert_eq!(document::parse(&file), Ok(page.progress()));
    save(&mut page.saver(), |progress| win(progress, "b"));
    assert_eq!((done(&page, "b"), page.won()), (None, 3));
}

#[test]
fn a_released_save_is_whole_after_a_move_and_after_a_win() {
    for released in [
        include_str!("../../../tests/formats/progress-1.ron"),
        include_str!("../../../tests/formats/progress-2.ron"),
        include_str!("../../../tests/formats/progress-3.ron"),
    ] {
        let page = Memory::page();
        page.write("progress.ron", released).unwrap();
        let mut expected: Progress = document::parse(released).unwrap();
        let changes: [fn(&mut Progress); 2] = [|it| play(it, "new", 1), |it| win(it, "other")];
        for change in changes {
            change(&mut expected);
            assert_eq!(save(&mut page.saver(), change), None);
            assert_eq!(page.progress(), expected);
        }
    }
}

#[test]
fn damage_to_either_part_spares_the_other_and_is_kept() {
    let page = begun();
    page.write("progress.ron", "(format: 3, rec").unwrap();
    assert_eq!((done(&page, "b"), page.won()), (Some(2), 1));

    let page = begun();
    page.write(RECENT, "(form").unwrap();
    save(&mut page.saver(), |progress| play(progress, "c", 1));
    assert_eq!((done(&page, "c"), page.won()), (Some(1), 1));
    let kept = page.read("progress.recent.damaged-1.ron").unwrap();
    assert_eq!(kept.as_deref(), Some("(form"));
}

#[test]
fn a_move_that_cannot_be_saved_is_told_of_and_waits() {
    let page = begun();
    let mut saver = page.saver();
    page.is_full.store(true, Ordering::Relaxed);
    let notice = save(&mut saver, |progress| play(progress, "b", 3));
    assert!(matches!(notice, Some(Notice::NotSaved { .. })) && saver.is_failing());
    page.is_full.store(false, Ordering::Relaxed);
    assert_eq!((saver.flush(), done(&page, "b")), (None, Some(3)));

    page.write("progress.ron", "(format: 99)").unwrap();
    let (mut saver, recent) = (page.saver(), page.read(RECENT).unwrap());
    save(&mut saver, |progress| play(progress, "b", 4));
    assert!(saver.is_failing() && page.read(RECENT).unwrap() == recent);
}

#[test]
fn moves_go_with_a_save_that_is_deleted() {
    let page = begun();
    page.texts.lock().unwrap().remove("progress.ron");
    save(&mut page.saver(), |progress| play(progress, "c", 1));
    assert_eq!((done(&page, "b"), done(&page, "c")), (None, Some(1)));
}

proptest! {
    #![proptest_config(crate::seeded::seeded(64))]

    /// Each tab has two boards of its own.
    #[test]
    fn fuzz_two_tabs_lose_nothing_of_each_other(acts in prop::collection::vec((0..4usize, 0..7usize), 0..24)) {
        let page = Memory::page();
        let (mut tabs, mut expected) = ([page.saver(), page.saver()], Progress::default());
        for (board, act) in acts {
            let level = board.to_string();
            let change = |progress: &mut Progress| match act {
                0 => win(progress, &level),
                1 => progress.note_help(&at("pack", &level)),
                _ => play(progress, &level, act - 2),
            };
            change(&mut expected);
            prop_assert_eq!(save(&mut tabs[board % 2], change), None);
            if act == 6 {
                tabs[board % 2] = page.saver();
            }
            let found = page.progress();
            for place in (0..4).map(|board| at("pack", &board.to_string())) {
                prop_assert_eq!(found.record(&place), expected.record(&place));
                prop_assert_eq!(found.unfinished(&place), expected.unfinished(&place));
            }
        }
    }
}
