//! What progress remembers, and when it forgets.

use super::*;

fn place(level: &str) -> Place {
    Place::new("pack", level, "code")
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
    assert!(progress.is_half_played("pack", "a") && !progress.is_half_played("pack", "c"));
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
        progress.win("pack", "a", Stars::ALL, false);
        assert_eq!(progress.record("pack", "a").unwrap().unaided, medal);
        assert_eq!(
            (progress.unfinished(&a), progress.last_seen()),
            (None, None)
        );
    }
    progress.note_help(&a);
    progress.win("pack", "a", Stars::ALL, false);
    assert!(progress.record("pack", "a").unwrap().unaided);
}

#[test]
fn another_board_under_the_same_id_starts_afresh() {
    let mut progress = Progress::default();
    play(&mut progress, &place("a"), &["L"]);
    progress.note_help(&place("a"));
    let edited = Place::new("pack", "a", "edited");
    assert_eq!(progress.unfinished(&edited), None);
    progress.look_at(&edited);
    progress.win("pack", "a", Stars::ALL, false);
    assert!(progress.record("pack", "a").unwrap().unaided);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for (pack, day) in [(DAILY, "1"), (DAILY, "3"), (DAILY_JUNCTION, "4")] {
        progress.win(pack, day, Stars::at_most(0), true);
    }
    let streaks = [4, 5, 6].map(|today| progress.streak((0..=today).rev()));
    assert_eq!(streaks, [2, 2, 0]);
    progress.win(DAILY, "2", Stars::ALL, false);
    assert_eq!(progress.streak((0..=4).rev()), 4);
}

#[test]
fn an_endless_run_counts_each_board_once_and_the_best_stays() {
    let mut progress = Progress::default();
    for level in ["1", "2", "2"] {
        progress.win(ENDLESS, level, Stars::ALL, false);
    }
    for board in ["passed over", "won"] {
        assert_eq!(progress.endless_run().current, 2);
        progress.deal_endless(Place::new(ENDLESS, "3", board), 5);
    }
    progress.win(ENDLESS, "3", Stars::ALL, false);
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
