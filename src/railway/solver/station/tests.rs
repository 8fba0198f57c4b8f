use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::*;
use crate::railway::samples::{hold_the_signal, junctions, station_cases, stations, stations_in};
use crate::railway::solver::{Answer, ask, exhaustive};
use crate::railway::{Board, Cell, Column, Kind, Move, Train, Vehicle};
use crate::score::Energy;

fn answer(board: &Board, terms: Terms) -> Answer {
    StationSolver::new(board).ask(board, terms)
}

fn assert_plays(board: &Board, answer: &Answer) {
    if let Some(cost) = answer.cost() {
        assert!(board.after_all(answer.moves()).unwrap().is_won());
        assert_eq!(board.cost_of(answer.moves()), cost);
    }
}

/// How far each piece has gone, in rows or columns.
fn shifts(start: &Board, end: &Board) -> Vec<isize> {
    let along = |piece: &Vehicle| (piece.row + piece.column) as isize;
    let shift = |(id, piece)| along(end.vehicle(id)) - along(piece);
    start.vehicles().map(shift).collect()
}

/// The direct stages as the manual defines them, from every stage without a turn.
fn direct_by_definition(start: &Board) -> HashSet<Vec<isize>> {
    let (mut seen, mut unexplored) = (HashMap::new(), vec![start.clone()]);
    while let Some(board) = unexplored.pop() {
        let so_far = shifts(start, &board);
        let goes_on = |step: &Move| so_far[step.vehicle.index()] * step.direction.offset() >= 0;
        for next in board
            .legal_moves()
            .filter(goes_on)
            .map(|step| board.after(step).unwrap())
        {
            let ends = next.departed() != start.departed();
            if seen.insert(shifts(start, &next), ends).is_none() && !ends {
                unexplored.push(next);
            }
        }
    }
    seen.retain(|_, ends| *ends);
    let spares = |less: &Vec<isize>, more: &Vec<isize>| {
        less != more
            && less
                .iter()
                .zip(more)
                .all(|(a, b)| a * b >= 0 && a.abs() <= b.abs())
    };
    let is_direct = |stage: &&Vec<isize>| !seen.keys().any(|other| spares(other, stage));
    seen.keys().filter(is_direct).cloned().collect()
}

#[test]
fn the_cases_have_their_minimums() {
    for (board, case) in station_cases() {
        let found = StationSolver::new(&board).open(&board).0;
        assert_eq!(found.cost(), case.minimum, "{:?}", board.rows());
        assert_ne!(found, Answer::GaveUp);
        assert_plays(&board, &found);
    }
}

#[test]
fn the_large_cases_take_under_a_quarter_of_the_work() {
    for (board, case) in stations_in(include_str!("../../../../tests/cases/stations-large.jsonl")) {
        let (found, positions) = StationSolver::new(&board).open(&board);
        assert_eq!(found.cost(), case.minimum);
        assert!(4 * positions <= FULL_WORK, "{positions}");
    }
}

#[test]
fn a_search_stops_at_its_work_and_at_its_price() {
    let level = hold_the_signal();
    assert_eq!(answer(&level, Terms::within(3)), Answer::GaveUp);
    let for_at_most = |most| {
        answer(
            &level,
            Terms {
                most: Some(Energy(most)),
                ..Terms::PLAIN
            },
        )
    };
    assert_eq!(for_at_most(7), Answer::Unwinnable);
    assert_eq!(for_at_most(8).cost(), Some(Energy(8)));
}

#[test]
fn a_rule_can_be_lifted_or_a_move_forbidden() {
    let level = hold_the_signal();
    let solver = StationSolver::new(&level);
    let with_patient = |patient| {
        solver
            .ask(
                &level,
                Terms {
                    patient,
                    ..Terms::PLAIN
                },
            )
            .cost()
    };
    assert_eq!(with_patient(&[Column(0)]), Some(Energy(8)));
    assert_eq!(with_patient(&[Column(1)]), Some(Energy(4)));

    let van = level.at(Cell { row: 3, column: 2 }).unwrap();
    let needs =
        |thing: &dyn Fn(Sight, Sight) -> bool| solver.needs(&level, Energy(8), 1_000, thing);
    assert_eq!(needs(&|_, now| now.is_in_way(van, Column(1))), Some(true));
    assert_eq!(needs(&|_, now| now.area(van).column == 3), Some(false));
}

#[test]
fn the_largest_board_can_be_nearly_full() {
    let cells = (0..100).map(|index| Cell {
        row: index / 10,
        column: index % 10,
    });
    let cars = cells
        .filter(|cell| cell.column != 8)
        .map(|cell| Vehicle::new(Kind::Plain, cell, 1, 1));
    let level = Board::station(10, 10, cars.collect(), &[Train::new(Column(9))]).unwrap();
    assert_eq!(answer(&level, Terms::PLAIN).cost(), Some(Energy(10)));
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_any_position_costs_what_a_search_over_the_move_function_says(
        level in stations(5, 5, 8),
        walk in prop::collection::vec(any::<prop::sample::Index>(), 0..5),
    ) {
        let (solver, mut board) = (StationSolver::new(&level), level.clone());
        for choice in walk {
            let moves = Vec::from_iter(board.legal_moves());
            if !moves.is_empty() {
                board.apply(*choice.get(&moves)).unwrap();
            }
        }
        let (found, plain) = (solver.ask(&board, Terms::PLAIN), exhaustive(&board, usize::MAX));
        prop_assert_eq!(found.cost(), plain.cost());
        prop_assert_ne!(&found, &Answer::GaveUp);
        assert_plays(&board, &found);
        let is_won = |sight: Sight| level.tracks().iter().all(|&track| sight.has_gone(track));
        prop_assert_eq!(solver.can_reach(&board, &[], usize::MAX, is_won), Some(found.cost().is_some()));
    }

    #[test]
    fn fuzz_direct_stages_are_those_of_the_definition(level in stations(5, 6, 9)) {
        let solver = StationSolver::new(&level);
        let stages = Vec::from_iter(solver.direct_stages(&level, usize::MAX));
        prop_assert!(stages.is_sorted_by_key(|stage| level.cost_of(stage)));
        let found = stages.iter().map(|stage| shifts(&level, &level.after_all(stage).unwrap()));
        prop_assert_eq!(HashSet::from_iter(found), direct_by_definition(&level));
    }

    #[test]
    fn fuzz_with_trains_that_pass_a_station_has_the_junctions_minimum(junction in junctions(5, 7, 12)) {
        if junction.gauge() == 1 {
            let station = junction.as_station().unwrap();
            prop_assert_eq!(answer(&station, Terms::PLAIN).cost(), ask(&junction).cost());
        }
    }
}
