use std::collections::BTreeMap;

use super::*;
use crate::railway::{Board, Cell, Column, Direction, Move, solve};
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

const FIRST_LINE: [&str; 4] = ["111..11", "1..1111", "111.11.", "1.11.11"];

#[test]
fn undo_gives_the_energy_back_and_a_new_move_ends_redo() {
    let mut attempt = attempt(&FIRST_LINE);
    push(&mut attempt, (0, 5), Direction::Left).unwrap();
    assert_eq!(attempt.energy(), Energy(4));
    attempt.step_back().unwrap();
    assert_eq!((attempt.energy(), attempt.can_redo()), (Energy(5), true));
    push(&mut attempt, (1, 3), Direction::Left).unwrap();
    assert_eq!(attempt.step_forward(), None);
}

#[test]
fn undo_brings_a_train_back() {
    let board = Board::parse(&["...11", "..22."], 1, &BTreeMap::new()).unwrap();
    let tracks = [Column(2), Column(3)];
    let mut attempt = Attempt::new(board.with_tracks(&tracks).unwrap(), Energy(5));
    push(&mut attempt, (1, 2), Direction::Right).unwrap();
    assert_eq!(attempt.position().departed(), [Column(2)]);
    attempt.step_back().unwrap();
    assert_eq!(attempt.position().waiting(), tracks);
    for cell in [(1, 2), (1, 1), (0, 3)] {
        assert_eq!(attempt.outcome(), None);
        push(&mut attempt, cell, Direction::Left).unwrap();
    }
    assert_eq!(attempt.outcome(), Some(Outcome::Won(Stars::ALL)));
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
fn with_no_affordable_move_the_try_is_lost_for_good() {
    let vans = Board::parse(&["22..", "#..#", ".22."], 1, &BTreeMap::new()).unwrap();
    let mut attempt = Attempt::new(vans, Energy(0));
    push(&mut attempt, (0, 0), Direction::Right).unwrap();
    assert_eq!(attempt.energy(), Energy(1));
    assert_eq!(attempt.outcome(), Some(Outcome::Lost));
}

#[test]
fn history_resumes_with_its_undone_moves() {
    let mut attempt = attempt(&FIRST_LINE);
    push(&mut attempt, (0, 5), Direction::Left).unwrap();
    push(&mut attempt, (0, 6), Direction::Left).unwrap();
    attempt.step_back();
    let (moves, done) = attempt.history();
    assert_eq!(moves, ["1 6 left", "1 7 left"]);

    let mut resumed = attempt.resumed(&moves, done).unwrap();
    assert_eq!(resumed.position(), attempt.position());
    assert_eq!(resumed.step_forward(), attempt.step_forward());
    assert!(attempt.resumed(&moves, 3).is_none());
    assert!(attempt.resumed(&["1 1 left".into()], 1).is_none());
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
fn a_loss_can_be_stepped_back_from_even_after_resuming() {
    let vans = Board::parse(&["22..", "#..#", ".22."], 1, &BTreeMap::new()).unwrap();
    let mut attempt = Attempt::new(vans, Energy(0));
    push(&mut attempt, (0, 0), Direction::Right).unwrap();
    let (moves, done) = attempt.history();
    let mut resumed = attempt.resumed(&moves, done).unwrap();
    assert_eq!(resumed.outcome(), Some(Outcome::Lost));
    assert!(matches!(resumed.step_back(), Some(Change::Move(_))));
    assert_eq!((resumed.energy(), resumed.outcome()), (Energy(3), None));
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
    assert_eq!(attempt.history(), (vec!["2 4 left".into()], 1));
    assert_eq!((attempt.moves().len(), attempt.hinted), (1, true));

    attempt.step_back();
    assert_eq!(attempt.step_back(), Some(Change::Restart));
    assert_eq!(attempt.position(), before.position());
    assert_eq!(
        (attempt.history(), attempt.energy()),
        (before.history(), before.energy())
    );
    assert_eq!(attempt.step_forward(), Some(Change::Restart));
    assert_eq!(attempt.history(), (vec!["2 4 left".into()], 0));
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
    assert_eq!((attempt.step_back(), attempt.starts_won()), (None, false));

    let mut again = attempt.clone();
    again.restart();
    assert!(!again.hinted && !again.can_step_back());

    attempt.go_back_to(1);
    assert_eq!((attempt.spent(), attempt.outcome()), (Energy(1), None));
    let (moves, done) = attempt.history();
    let mut resumed = attempt.resumed(&moves, done).unwrap();
    resumed.step_forward();
    assert_eq!(resumed.outcome(), Some(Outcome::Won(Stars::ALL)));
    assert!(attempt.resumed(&moves, 2).is_none());
}

#[test]
fn a_board_with_an_empty_column_starts_won() {
    assert!(attempt(&["1.", "1."]).starts_won());
}
