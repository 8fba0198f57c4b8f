use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::railway::{Board, Cell, Column, Direction, Move, Train, solve};
use crate::score::{Energy, Outcome, Stars};
use crate::slide::{self, Step};

fn attempt(rows: &[&str]) -> Attempt<Board> {
    let board = Board::parse(rows, 1, &BTreeMap::new()).unwrap();
    let minimum = solve(&board).minimum().unwrap();
    Attempt::new(board, minimum)
}

fn push(
    attempt: &mut Attempt<Board>,
    (row, column): (usize, usize),
    direction: Direction,
) -> Result<(), Refused<crate::railway::Refusal>> {
    let vehicle = attempt.position().at(Cell { row, column }).unwrap();
    attempt.play(Move { vehicle, direction })
}

fn history(moves: &[&str], done: usize) -> History {
    let moves = moves.iter().map(|&step| step.into()).collect();
    History { moves, done }
}

/// One move of a van, and the energy for another is gone.
fn lost() -> Attempt<Board> {
    let vans = Board::parse(&["22..", "#..#", ".22."], 1, &BTreeMap::new()).unwrap();
    let mut attempt = Attempt::new(vans, Energy(0));
    push(&mut attempt, (0, 0), Direction::Right).unwrap();
    attempt
}

const FIRST_LINE: [&str; 4] = ["111..11", "1..1111", "111.11.", "1.11.11"];

#[test]
fn undo_gives_the_energy_back_and_a_new_move_ends_redo() {
    let mut attempt = attempt(&FIRST_LINE);
    push(&mut attempt, (0, 5), Direction::Left).unwrap();
    assert_eq!(attempt.energy(), Energy(4));
    assert!(attempt.step_back());
    assert_eq!((attempt.energy(), attempt.can_redo()), (Energy(5), true));
    push(&mut attempt, (1, 3), Direction::Left).unwrap();
    assert!(!attempt.step_forward());
}

#[test]
fn undo_brings_a_train_back() {
    let board = Board::parse(&["...11", "..22."], 1, &BTreeMap::new()).unwrap();
    let tracks = [Column(2), Column(3)];
    let mut attempt = Attempt::new(board.with_tracks(&tracks).unwrap(), Energy(5));
    push(&mut attempt, (1, 2), Direction::Right).unwrap();
    assert_eq!(attempt.position().departed(), [Column(2)]);
    assert!(attempt.step_back());
    assert_eq!(attempt.position().waiting(), tracks);
    for cell in [(1, 2), (1, 1), (0, 3)] {
        assert_eq!(attempt.outcome(), None);
        push(&mut attempt, cell, Direction::Left).unwrap();
    }
    assert_eq!(attempt.outcome(), Some(Outcome::Won(Stars::ALL)));
}

#[test]
fn a_wagons_moves_and_the_trains_that_they_send_outlast_leaving() {
    let rows = Board::parse(&["..", "W1", ".1", ".."], 1, &BTreeMap::new()).unwrap();
    let station = rows.with_trains(&[Train::new(Column(1))], &['W']).unwrap();
    let mut attempt = Attempt::new(station, Energy(3));
    push(&mut attempt, (1, 0), Direction::Down).unwrap();
    for cell in [(2, 0), (1, 0)] {
        push(&mut attempt, cell, Direction::Up).unwrap();
    }
    push(&mut attempt, (1, 1), Direction::Left).unwrap();
    let saved = attempt.history().unwrap();
    assert_eq!(
        saved,
        history(&["2 1 down", "3 1 up", "2 1 up", "2 2 left"], 4)
    );
    let mut resumed = attempt.resumed(&saved).unwrap();
    push(&mut resumed, (2, 1), Direction::Left).unwrap();
    assert_eq!(resumed.outcome(), Some(Outcome::Won(Stars::at_most(1))));
}

#[test]
fn a_move_dearer_than_the_energy_left_is_refused() {
    let board = Board::parse(&["4444.", ".1..#"], 1, &BTreeMap::new()).unwrap();
    let mut attempt = Attempt::new(board, Energy(0));
    let refused = push(&mut attempt, (0, 0), Direction::Right);
    assert_eq!(refused, Err(Refused::TooCostly));
    assert_eq!((attempt.energy(), attempt.outcome()), (Energy(3), None));
}

#[test]
fn with_no_affordable_move_the_try_is_lost() {
    let mut attempt = lost();
    assert_eq!(attempt.energy(), Energy(1));
    assert_eq!(attempt.outcome(), Some(Outcome::Lost));
    let refused = push(&mut attempt, (0, 1), Direction::Left);
    assert_eq!(refused, Err(Refused::Ended));
}

#[test]
fn history_resumes_with_its_undone_moves() {
    let mut attempt = attempt(&FIRST_LINE);
    push(&mut attempt, (0, 5), Direction::Left).unwrap();
    push(&mut attempt, (0, 6), Direction::Left).unwrap();
    attempt.step_back();
    let saved = attempt.history().unwrap();
    assert_eq!(saved, history(&["1 6 left", "1 7 left"], 1));

    let mut resumed = attempt.resumed(&saved).unwrap();
    assert_eq!(resumed.position(), attempt.position());
    assert!(resumed.step_forward() && attempt.step_forward());
    assert_eq!(resumed.position(), attempt.position());
    assert!(attempt.resumed(&history(&["1 6 left"], 2)).is_none());
    for illegal in ["1 1 left", "1 4 left", "0 6 left", "1 6", "1 6 left left"] {
        assert!(attempt.resumed(&history(&[illegal], 1)).is_none());
    }
}

#[test]
fn a_detour_in_the_yard_costs_one_star() {
    let puzzle = slide::Puzzle::new("1 2 3/4 0 5".parse().unwrap(), None).unwrap();
    let mut attempt = Attempt::new(puzzle, Energy(1));
    assert_eq!(attempt.energy(), Energy(7));
    for step in [Step::Left, Step::Right, Step::Right] {
        attempt.play(step).unwrap();
    }
    assert_eq!(attempt.outcome(), Some(Outcome::Won(Stars::at_most(2))));
}

#[test]
fn a_lost_try_opens_at_its_start_with_its_moves_an_undo_away() {
    let attempt = lost();
    let mut resumed = attempt.resumed(&attempt.history().unwrap()).unwrap();
    assert_eq!((resumed.energy(), resumed.outcome()), (Energy(3), None));
    assert_eq!(resumed.position(), attempt.start());
    assert!(resumed.step_back());
    assert_eq!(resumed.position(), attempt.position());
    assert!(resumed.step_back());
    assert_eq!((resumed.energy(), resumed.outcome()), (Energy(3), None));
}

#[test]
fn moves_on_both_sides_of_a_restart_outlast_leaving() {
    let mut attempt = lost();
    attempt.restart();
    push(&mut attempt, (2, 1), Direction::Right).unwrap();
    attempt.step_back();
    attempt.step_back();
    let resumed = attempt.resumed(&attempt.history().unwrap()).unwrap();
    let all = ["1 1 right", "restart", "3 2 right"];
    assert_eq!(resumed.history(), Some(history(&all, 2)));
}

#[test]
fn a_restart_is_undone_and_redone_like_a_move_and_keeps_the_hint() {
    let mut attempt = attempt(&FIRST_LINE);
    push(&mut attempt, (0, 5), Direction::Left).unwrap();
    let before = attempt.clone();
    attempt.hinted = true;
    attempt.restart();
    attempt.restart();
    assert_eq!(
        (attempt.position(), attempt.spent()),
        (before.start(), Energy(0))
    );
    push(&mut attempt, (1, 3), Direction::Left).unwrap();
    assert_eq!((attempt.moves().len(), attempt.hinted), (1, true));

    assert!(attempt.step_back() && attempt.step_back());
    assert_eq!(attempt.position(), before.position());
    assert_eq!(attempt.energy(), before.energy());
    assert!(attempt.step_forward());
    let all = ["1 6 left", "restart", "2 4 left"];
    assert_eq!(attempt.history(), Some(history(&all, 2)));
}

#[test]
fn a_win_is_left_only_by_going_back_to_a_move_or_by_a_fresh_try() {
    let mut attempt = attempt(&FIRST_LINE);
    push(&mut attempt, (0, 6), Direction::Left).unwrap_err();
    push(&mut attempt, (0, 5), Direction::Left).unwrap();
    attempt.restart();
    push(&mut attempt, (1, 3), Direction::Left).unwrap();
    push(&mut attempt, (3, 3), Direction::Right).unwrap();
    attempt.hinted = true;
    assert!(!attempt.step_back() && !attempt.starts_won() && !attempt.rehearse());
    assert_eq!(attempt.history(), None);

    let mut again = attempt.clone();
    again.restart();
    assert!(!again.hinted && !again.can_step_back());

    attempt.go_back_to(1);
    assert_eq!((attempt.spent(), attempt.outcome()), (Energy(1), None));
    let saved = attempt.history().unwrap();
    let mut resumed = attempt.resumed(&saved).unwrap();
    resumed.step_forward();
    assert_eq!(resumed.outcome(), Some(Outcome::Won(Stars::ALL)));
    assert!(attempt.resumed(&History { done: 4, ..saved }).is_none());
}

#[test]
fn a_board_with_an_empty_column_starts_won() {
    assert!(attempt(&["1.", "1."]).starts_won());
}

#[test]
fn a_rehearsal_plays_on_from_a_loss_without_limit_and_wins_nothing() {
    let vans = Board::parse(&["22..", ".22."], 1, &BTreeMap::new()).unwrap();
    let junction = vans.with_tracks(&[Column(0), Column(1)]).unwrap();
    let mut attempt = Attempt::new(junction, Energy(0));
    push(&mut attempt, (1, 1), Direction::Left).unwrap();
    let real = attempt.history();
    assert_eq!(attempt.outcome(), Some(Outcome::Lost));

    assert!(attempt.rehearse() && !attempt.rehearse());
    for cell in [(1, 0), (1, 1), (0, 0), (0, 1)] {
        assert_eq!(attempt.rehearsal_cost(), None);
        push(&mut attempt, cell, Direction::Right).unwrap();
        assert_eq!((attempt.outcome(), attempt.energy_limit()), (None, None));
        assert_eq!((attempt.history(), attempt.hinted), (real.clone(), false));
    }
    assert_eq!(attempt.rehearsal_cost(), Some(Energy(10)));
    let refused = push(&mut attempt, (0, 2), Direction::Left);
    assert_eq!(refused, Err(Refused::Ended));

    for _ in 0..4 {
        assert!(attempt.is_rehearsing() && attempt.step_back());
    }
    assert_eq!(attempt.outcome(), Some(Outcome::Lost));
    assert!(!attempt.can_redo());
}

#[test]
fn however_a_rehearsal_ends_the_real_moves_are_left_and_no_others() {
    let mut real = attempt(&FIRST_LINE);
    push(&mut real, (0, 5), Direction::Left).unwrap();
    push(&mut real, (0, 6), Direction::Left).unwrap();
    real.step_back();
    let ended = |moves: usize, end: fn(&mut Attempt<Board>)| {
        let mut attempt = real.clone();
        attempt.rehearse();
        for cell in [(1, 3), (1, 4)].into_iter().take(moves) {
            push(&mut attempt, cell, Direction::Left).unwrap();
        }
        end(&mut attempt);
        assert!(!attempt.is_rehearsing());
        attempt.history().unwrap()
    };
    let both = ["1 6 left", "1 7 left"];
    assert_eq!(ended(0, |it| assert!(it.step_back())), history(&both, 1));
    assert_eq!(ended(1, |it| assert!(it.step_back())), history(&both, 1));
    assert_eq!(ended(2, |it| it.go_back_to(0)), history(&both, 0));
    let restarted = history(&["1 6 left", "restart"], 2);
    assert_eq!(ended(2, Attempt::restart), restarted);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(128))]

    /// The oracle keeps a board for each turn.
    #[test]
    fn undo_and_redo_return_to_the_very_positions(acts in prop::collection::vec(0..16usize, 0..60)) {
        let board = Board::parse(&["1.1.1..", ".22.1.1", "..1>.1."], 1, &BTreeMap::new()).unwrap();
        let board = board.with_tracks(&[Column(1), Column(2), Column(4)]).unwrap();
        let mut attempt = Attempt::new(board.clone(), Energy(999));
        let (mut seen, mut at) = (vec![(board, Energy(0))], 0);
        for act in acts {
            match act {
                0..3 => at -= usize::from(attempt.step_back()),
                3..5 => at += usize::from(attempt.step_forward()),
                _ if attempt.outcome().is_some() => break,
                5 if attempt.last_move().is_some() && !attempt.can_redo() => {
                    attempt.restart();
                    seen.push(seen[0].clone());
                    at += 1;
                }
                _ => {
                    let (mut next, spent) = seen[at].clone();
                    let moves = Vec::from_iter(next.legal_moves());
                    let step = moves[act % moves.len()];
                    next.apply(step).unwrap();
                    attempt.play(step).unwrap();
                    at += 1;
                    let spent = spent + next.cost(step);
                    seen.splice(at.., [(next, spent)]);
                }
            }
            prop_assert_eq!((attempt.position(), attempt.spent()), (&seen[at].0, seen[at].1));
            if let Some(saved) = attempt.history() {
                let resumed = attempt.resumed(&saved).unwrap();
                prop_assert_eq!(resumed.position(), attempt.position());
                prop_assert_eq!(resumed.history(), Some(saved));
            }
        }
    }
}

#[test]
fn a_move_adds_under_two_kilobytes_however_large_the_board() {
    const MOVES: u32 = 200;
    let rows = (0..32).map(|row| format!("{}.{}", "1".repeat(row), "1".repeat(31 - row)));
    let board = Board::parse(&Vec::from_iter(rows), 1, &BTreeMap::new()).unwrap();
    let mut attempt = Attempt::new(board, Energy(MOVES));
    let ((), added) = crate::allocations::during(|| {
        for _ in 0..MOVES {
            let step = attempt.position().legal_moves().next().unwrap();
            attempt.play(step).unwrap();
        }
    });
    // So 10,000 add under 20 MB.
    assert!(added.held < 2000 * MOVES as isize, "{added:?}");
}
