//! What progress remembers, and when it forgets.

use super::*;

fn place(level: &str) -> Place {
    at("pack", level)
}

fn play(progress: &mut Progress, place: &Place, moves: &[&str]) {
    progress.look_at(place);
    progress.edit_unfinished(place, |left| {
        left.moves = moves.iter().map(|&step| step.into()).collect();
        left.done = moves.len();
    });
}

#[test]
fn every_half_played_level_is_kept_with_its_marks() {
    let folder = Folder::new();
    let untouched = Place::new(ENDLESS, "1", "dealt");
    folder.store().update(|progress| {
        play(progress, &place("a"), &["L"]);
        play(progress, &place("b"), &["R", "R"]);
        progress.edit_unfinished(&place("c"), |left| {
            for line in [1, 2, 1] {
                left.marks.toggle_cross(line);
            }
            left.marks.pencil(0, Some(5));
            left.marks.pencil(3, Some(6));
            left.marks.pencil(0, None);
        });
        progress.look_at(&untouched);
    });
    let progress: Progress = folder.saved();
    let left = |level| progress.unfinished(&place(level)).unwrap();
    assert_eq!(["a", "b", "c"].map(|level| left(level).done), [1, 2, 0]);
    assert!(progress.is_half_played(&place("a")) && !progress.is_half_played(&place("c")));
    let marks = Marks {
        crossed_out: [2].into(),
        pencilled: [(3, 6)].into(),
    };
    assert_eq!(left("c").marks, marks);
    assert_eq!(progress.last_seen(), Some(&untouched));
    assert_eq!(progress.unfinished(&untouched), None);
}

#[test]
fn help_outlasts_a_restart_but_not_a_win() {
    let (mut progress, a) = (Progress::default(), place("a"));
    progress.note_help(&a);
    for medal in [false, true] {
        play(&mut progress, &a, &[]);
        play(&mut progress, &a, &["L"]);
        progress.win(&at("pack", "a"), Stars::ALL, false);
        assert_eq!(progress.record(&at("pack", "a")).unwrap().unaided, medal);
        assert_eq!(
            (progress.unfinished(&a), progress.last_seen()),
            (None, None)
        );
    }
    progress.note_help(&a);
    progress.win(&at("pack", "a"), Stars::ALL, false);
    assert!(progress.record(&at("pack", "a")).unwrap().unaided);
}

#[test]
fn boards_under_the_same_ids_share_nothing_and_wipe_nothing() {
    let (mut progress, old, new) = (
        Progress::default(),
        place("a"),
        Place::in_pack("pack", "a", 2),
    );
    progress.win(&old, Stars::at_most(1), false);
    progress.solve_with(&old, 2, "ss");
    play(&mut progress, &old, &["L"]);
    progress.note_help(&old);
    let before = progress.clone();
    assert_eq!(
        (progress.record(&new), progress.programs(&new)),
        (None, None)
    );
    assert_eq!(progress.unfinished(&new), None);

    play(&mut progress, &new, &["R", "R"]);
    progress.win(&new, Stars::ALL, false);
    assert!(progress.record(&new).unwrap().unaided);
    assert_eq!(progress.record(&old), before.record(&old));
    assert_eq!(progress.unfinished(&old), before.unfinished(&old));
}

#[test]
fn a_daily_result_stays_with_its_date_whatever_board_the_date_gives() {
    let mut progress = Progress::default();
    let day = |board| Place::new(DAILY_STATION, "2027-01-31", board);
    progress.win(&day("old"), Stars::ALL, false);
    progress.win(&day("new"), Stars::at_most(1), false);
    assert_eq!(progress.record(&day("newer")).unwrap().stars, Stars::ALL);
    assert_eq!(progress.won_in(DAILY_STATION), 1);
}

#[test]
fn the_notebook_counts_each_fresh_board_once_and_forgets_those_passed_over() {
    let mut progress = Progress::default();
    let fresh = |board| Place::new(NOTEBOOK, "hold", board);
    play(&mut progress, &fresh("passed over"), &["L"]);
    for board in ["a", "b", "a"] {
        play(&mut progress, &fresh(board), &["L"]);
        progress.win(&fresh(board), Stars::ALL, false);
    }
    assert_eq!(
        ["hold", "airlock"].map(|idea| progress.fresh_boards_won(idea)),
        [2, 0]
    );
    assert_eq!(progress.half_played(NOTEBOOK, "hold"), None);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for (pack, day) in [(DAILY, "1"), (DAILY_STATION, "3"), (DAILY_JUNCTION, "4")] {
        progress.win(&at(pack, day), Stars::at_most(0), true);
    }
    let streaks = [4, 5, 6].map(|today| progress.streak((0..=today).rev()));
    assert_eq!(streaks, [2, 2, 0]);
    progress.win(&at(DAILY, "2"), Stars::ALL, false);
    assert_eq!(progress.streak((0..=4).rev()), 4);
}

#[test]
fn an_endless_run_counts_each_board_once_and_the_best_stays() {
    let mut progress = Progress::default();
    for level in ["1", "2"] {
        progress.deal_endless(at(ENDLESS, level), 5);
        progress.win(&at(ENDLESS, level), Stars::ALL, false);
        progress.win(&at(ENDLESS, level), Stars::ALL, false);
    }
    for board in ["passed over", "won"] {
        assert_eq!(progress.endless_run().current, 2);
        progress.deal_endless(Place::new(ENDLESS, "3", board), 5);
    }
    progress.win(&Place::new(ENDLESS, "3", "won"), Stars::ALL, false);
    assert_eq!(
        progress.endless_run(),
        Run {
            current: 1,
            best: 2
        }
    );
}

#[test]
fn no_two_packs_and_no_mode_share_a_key() {
    let keys = ["daily", "pack:daily", "canada", "pack:canada"].map(progress_key);
    assert_eq!(
        keys,
        ["pack:daily", "pack:pack:daily", "canada", "pack:canada"]
    );
}
