use std::time::Duration;

use super::*;
use crate::pack::Solver;
use crate::railway::Direction;
use crate::score::Stars;

pub fn study(board: &Reported) -> Study {
    Study::of(board, &Solver::new(None), Duration::MAX)
}

fn study_of(plays: impl IntoIterator<Item = Played>) -> Study {
    study(&pile_of(plays).boards()[0])
}

#[test]
fn a_wrong_turn_counts_each_player_once_even_if_it_was_undone() {
    let study = study_of([
        played(0, 1000, &["1 6 left", "1 6 left", "1 6 left", BEST]),
        played(0, 2000, &["2 4 left, 1 3 right, undo, 4 4 right"]),
        played(0, 3000, &["2 4 left, 1 3 right, 1 4 left, 4 4 right"]),
        played(0, 4000, &["2 4 left", ""]),
    ]);
    let (turn, stop) = (study.wrong_turn.unwrap(), study.stop.unwrap());
    assert_eq!((turn.players, &*turn.moves), (2, "2 4 left, 1 3 right"));
    assert_eq!(turn.marks[1], Mark::cell(0, 2, Some(Direction::Right)));
    assert_eq!(turn.picture[..2], ["1 1 1 . . 1 1", "1 . 1 . 1 1 1"]);
    assert_eq!((stop.players, &*stop.moves), (1, "2 4 left"));
    let it = study.figures;
    assert_eq!((it.players, it.won, it.gave_up), (4, 3, 1));
    assert_eq!(
        (it.stars, it.tries, it.moves, it.undos),
        ([0, 1, 0, 2], 8, 13, 1)
    );
}

#[test]
fn the_measured_difficulty_follows_time_stars_and_hints() {
    let measured = |seconds: u32, hints, moves| {
        let mut play = played(0, 0, &[moves]);
        (play.tries[0].ms, play.tries[0].hints) = (seconds * 1000, hints);
        study_of([play]).figures.measured
    };
    assert_eq!(measured(19, 0, BEST), Some(1));
    assert_eq!(measured(80, 0, BEST), Some(4));
    assert_eq!(measured(20, 3, "1 6 left, 2 4 left, 4 4 right"), Some(5));
    assert_eq!(measured(5, 0, "1 6 left"), Some(10));
    assert_eq!(measured(500, 0, ""), None);

    // One who gave up weighs as much as one who won.
    let both = [(BEST, 15_000), ("1 6 left", 40_000)].map(|(moves, ms)| {
        let mut play = played(0, ms, &[moves]);
        play.tries[0].ms = ms;
        play
    });
    let figures = study_of(both).figures;
    assert_eq!((figures.measured, figures.seconds), (Some(6), Some(28)));
}

#[test]
fn what_does_not_replay_is_named_and_counts_for_nothing() {
    let too_dear = ["1 6 left, 1 5 right"; 3].join(", ");
    let after_winning = format!("{BEST}, undo");
    let tries = [
        "1 1 left",
        "undo",
        "fly",
        &too_dear,
        &after_winning,
        "2 4 left",
    ];
    let mut play = played(0, 1, &tries);
    play.tries[5].won = true;
    let study = study_of([play]);
    let bad = |number, step: &str| End::BadStep(number, step.into());
    let ends = Vec::from_iter(study.tries[0].iter().map(|it| it.end.clone()));
    let first = [bad(1, "1 1 left"), bad(1, "undo"), bad(1, "fly")];
    let rest = [bad(6, "1 5 right"), bad(3, "undo"), End::FalseWin];
    assert_eq!(ends, [first, rest].concat());
    assert_eq!(
        (study.figures, study.wrong_turn),
        (Figures::default(), None)
    );
}

#[test]
fn the_side_puzzles_are_replayed_by_their_own_rules() {
    let yard = study_of([played(2, 1, &["D, undo, L"])]);
    let turn = yard.wrong_turn.unwrap();
    assert_eq!(turn.marks, [Mark::cell(1, 2, Some(Direction::Up))]);
    assert_eq!((yard.minimum, yard.computed), (Some(6), None));

    let field = study_of([played(3, 1, &["rs", "a:ssr\nb:sasaaab\nb", "s("])]);
    let ends = Vec::from_iter(field.tries[0].iter().map(|it| it.end.clone()));
    let unread = End::BadStep(1, "s(".into());
    assert_eq!(ends, [End::Lost, End::Won(Some(Stars::ALL)), unread]);
    assert_eq!(field.wrong_turn.unwrap().marks, [Mark::cell(21, 4, None)]);
}

#[test]
fn players_who_win_alike_are_still_two() {
    let pile = pile_of([1200, 1201, 1200].map(|ms| played(0, ms, &[BEST])));
    assert_eq!(pile.boards()[0].plays.len(), 2);
}

#[test]
fn players_for_whom_there_is_no_time_are_left_out() {
    let pile = pile_of([played(0, 1, &[BEST])]);
    let study = Study::of(&pile.boards()[0], &Solver::new(None), Duration::ZERO);
    assert!(study.tries.is_empty());
}

#[test]
fn a_board_is_current_changed_or_removed_in_its_pack_and_in_a_copy() {
    let pile = pile_of((0..4).map(|level| played(level, 1, &[""])));
    let mut levels = pack().levels;
    levels[1].content = crate::pack::LevelKind::Railway.blank();
    levels[2].id = "renamed".into();
    levels.pop();
    let expected = [
        (Some(0), Standing::Current),
        (Some(1), Standing::Changed),
        (Some(2), Standing::Current),
        (None, Standing::Removed),
    ];
    for id in ["format-one", "a-copy"] {
        assert_eq!(pile.placed_in(id, &levels), expected.map(Some));
    }
    assert_eq!(pile.placed_in("another", &levels[1..2]), [None; 4]);
}
