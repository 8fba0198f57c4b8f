//! Reading, writing and playing boards.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::railway::samples::{board, boards};

fn step(board: &Board, row: usize, column: usize, direction: Direction) -> Move {
    let vehicle = board.at(Cell { row, column }).unwrap();
    Move { vehicle, direction }
}

#[test]
fn runs_and_letters_make_the_right_vehicles() {
    let board = Board::parse(&["2 2 2 2 0 A", "AAaa.A", "AA<#1."], 1, &[('a', 7)].into()).unwrap();
    let found: Vec<_> = (board.vehicles())
        .map(|(_, v)| (v.width, v.height, v.step_cost.0, v.is_heavy()))
        .collect();
    let [van, single] = [(2, 1, 2, false), (1, 1, 1, false)];
    let lettered = [(1, 2, 2, false), (2, 2, 4, false), (2, 1, 7, true)];
    assert_eq!(found, [&[van; 2][..], &lettered, &[single; 3]].concat());
    assert_eq!(board.rows(), ["2222.A", "AAaa.A", "AA<#1."]);
    assert_eq!(board.costs(), [('a', 7)].into());
}

#[test]
fn each_fault_names_its_place_and_cause() {
    let (wide, tall) = (".".repeat(33), ["."; 33].join("/"));
    for (rows, row, offset, cause) in [
        ("", None, None, "no cells"),
        ("1./1../1..", Some(0), None, "row 1 has 2 cells"),
        ("1./1..", Some(1), None, "row 2 has 3 cells"),
        ("../1 ?", Some(1), Some(2), "unknown cell '?'"),
        ("1\u{1b}", Some(0), Some(1), "'\\u{1b}'"),
        ("1o", Some(0), Some(1), "slip for '0'"),
        ("2 2 2 .", Some(0), Some(4), "length 2"),
        (".AA/.A.", Some(0), Some(1), "not a rectangle"),
        (".A./AA.", Some(0), Some(1), "not a rectangle"),
        ("A.A/AAA", Some(0), Some(0), "not a rectangle"),
        (&wide, Some(0), Some(32), "limit of 32"),
        (&tall, Some(32), None, "limit is 32"),
    ] {
        let rows: Vec<_> = rows.split('/').collect();
        let error = Board::parse(&rows, 1, &BTreeMap::new()).unwrap_err();
        assert_eq!((error.row(), error.offset()), (row, offset), "{rows:?}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn gauges_and_costs_keep_to_their_limits() {
    for (gauge, key, cost, cause) in [
        (0, 'A', 1, "must be 1 to 4"),
        (5, 'A', 1, "must be 1 to 4"),
        (4, 'A', 1, "does not fit"),
        (1, '1', 2, "not a vehicle's letter"),
        (1, 'O', 2, "not a vehicle's letter"),
        (1, 'A', 0, "must be 1 to 99"),
        (1, 'A', 100, "must be 1 to 99"),
    ] {
        let error = Board::parse(&["A.."], gauge, &[(key, cost)].into()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn vehicles_must_fit_the_board_each_other_and_their_kind() {
    let corner = Cell::default();
    let new = |kind, width| Vehicle::new(kind, corner, width, 1);
    let error = |vehicles| Board::new(1, 3, 1, vehicles).unwrap_err();
    assert_eq!(error(vec![new(Kind::Plain, 4)]), BoardError::NoRoom(corner));
    assert_eq!(
        error(vec![new(Kind::Plain, 1); 2]),
        BoardError::NoRoom(corner)
    );
    assert_eq!(
        error(vec![new(Kind::Rock, 2)]),
        BoardError::Misshapen(corner)
    );
}

#[test]
fn letters_are_shared_out_again_before_they_run_out() {
    let vehicle = |number: usize, cost: usize| {
        let (row, column) = (number / 32, number % 32);
        Vehicle {
            step_cost: crate::score::Energy(cost as u32),
            letter: Some(letters::nth(number)),
            ..Vehicle::new(Kind::Plain, Cell { row, column }, 1, 1)
        }
    };
    let new = |cost: fn(usize) -> usize| {
        Board::new(2, 32, 1, (0..60).map(|n| vehicle(n, cost(n))).collect())
    };
    let board = new(|number| 2 + number / 50).unwrap();
    assert_eq!(Board::parse(&board.rows(), 1, &board.costs()), Ok(board));
    assert_eq!(new(|number| 1 + number), Err(BoardError::OutOfLetters));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let start = board(".A.>.#/1A1...");
    let neighbour = start.at(Cell { row: 1, column: 2 }).unwrap();
    for (row, column, direction, refusal) in [
        (1, 0, Direction::Left, Refusal::Edge),
        (0, 1, Direction::Right, Refusal::Blocked(neighbour)),
        (0, 3, Direction::Left, Refusal::WrongWay),
        (0, 5, Direction::Left, Refusal::Rock),
    ] {
        let mut played = start.clone();
        let result = played.apply(step(&start, row, column, direction));
        assert_eq!((result, &played), (Err(refusal), &start));
    }
    assert_eq!(start.legal_moves().count(), 2);
}

#[test]
fn double_track_needs_two_columns() {
    let mut board = Board::parse(&["1.1.", "1..1"], 2, &BTreeMap::new()).unwrap();
    assert_eq!(board.clear_line(), None);
    board.apply(step(&board, 0, 2, Direction::Right)).unwrap();
    assert_eq!(board.clear_line(), Some(Column(1)));
}

#[test]
fn full_rows_are_found() {
    assert_eq!(board("1#/1./22").full_rows(), [0, 2]);
}

#[test]
fn mirror_images_and_other_letters_are_the_same_board() {
    let key = board("22.>/A1../A..#").canonical();
    assert_eq!(key, board("<.bb/..1Z/#..Z").canonical());
    assert_ne!(key, board(">.22/..1A/#..A").canonical());
    assert_ne!(key, board("11.>/A1../A..#").canonical());
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    /// Play brings vehicles with one letter together, and they must not be read back as one.
    #[test]
    fn fuzz_any_position_reads_back(
        mut board in boards(6, 9, 25),
        picks: [prop::sample::Index; 12],
    ) {
        for pick in picks {
            let moves: Vec<_> = board.legal_moves().collect();
            if !moves.is_empty() {
                board.apply(*pick.get(&moves)).unwrap();
            }
        }
        let read = Board::parse(&board.rows(), board.gauge(), &board.costs()).unwrap();
        prop_assert_eq!(read.canonical(), board.canonical());
    }

    #[test]
    fn fuzz_rows_are_read_as_written_or_faulted_in_place(
        rows in prop_oneof![
            prop::collection::vec("[.12AB<#]{4}", 0..4),
            prop::collection::vec("[ .0-9Aao]{0,6}.?", 0..4),
        ],
    ) {
        match Board::parse(&rows, 1, &BTreeMap::new()) {
            Ok(board) => {
                let tidy = |row: &String| row.replace(char::is_whitespace, "").replace('0', ".");
                prop_assert_eq!(board.rows(), rows.iter().map(tidy).collect::<Vec<_>>());
            }
            Err(error) => {
                if let (Some(row), Some(offset)) = (error.row(), error.offset()) {
                    prop_assert!(!rows[row].chars().nth(offset).unwrap().is_whitespace());
                }
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
