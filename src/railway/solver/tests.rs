use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::railway::samples::{board, boards, cases};
use crate::railway::{Board, Column, Move};
use crate::score::Energy;

fn searched_costs(start: &Board) -> Vec<Option<Energy>> {
    let clearing = |line| {
        let is_clear = |position: &Board| position.is_clear(line);
        super::exhaustive::cheapest_play(start, usize::MAX, is_clear, |_, spent| Some(spent)).cost()
    };
    start.lines().map(clearing).collect()
}

fn spent_clearing(start: &Board, line: Column, moves: &[Move]) -> Energy {
    assert!(start.after_all(moves).unwrap().is_clear(line));
    start.cost_of(moves)
}

fn assert_moves_spend_the_costs(board: &Board, solution: &Solution) {
    for (line, &cost) in board.lines().zip(solution.column_costs()) {
        let spent = moves_to_clear(board, line).map(|moves| spent_clearing(board, line, &moves));
        assert_eq!(spent, cost, "line {line} of {:?}", board.rows());
    }
    let best = solution.best_columns().first().copied();
    let spent = best.map(|line| spent_clearing(board, line, solution.moves()));
    assert_eq!(spent, solution.minimum());
}

#[test]
fn costs_equal_an_independent_solvers() {
    for (board, case) in cases(include_str!("../../../tests/cases/railway.jsonl")) {
        let solution = solve(&board);
        let expected: Vec<_> = case.column_costs.iter().map(|c| c.map(Energy)).collect();
        assert_eq!(solution.column_costs(), expected, "{:?}", board.rows());
        assert_moves_spend_the_costs(&board, &solution);
    }
}

#[test]
fn ties_are_listed_and_a_full_row_has_no_solution() {
    assert_eq!(
        solve(&board("1./.1")).best_columns(),
        [Column(0), Column(1)]
    );
    let stuck = solve(&board("11/.."));
    assert_eq!((stuck.minimum(), stuck.best_columns()), (None, vec![]));
    assert_eq!(moves_to_clear(&board("1."), Column(2)), None);
}

#[test]
fn a_line_may_have_a_blocker_in_every_cell() {
    let mut rows = vec!["....1111....".to_owned(); 32];
    rows[0].replace_range(..1, "A");
    rows[1].replace_range(..1, "A");
    let board = Board::parse(&rows, 4, &Default::default()).unwrap();
    assert_eq!(solve(&board).column_costs()[4], Some(Energy(32 * 8)));
}

#[test]
fn every_cheapest_way_is_listed_once() {
    // Two cars are free to go either way; the van is cheaper to the right.
    let start = board("..1../..1../..22.");
    let ways = Vec::from_iter(cheapest_ways(&start, Column(2)));
    for way in &ways {
        assert_eq!(spent_clearing(&start, way.track, &way.moves), Energy(4));
    }
    let different: HashSet<_> = ways.iter().map(|way| &way.moves).collect();
    assert_eq!((ways.len(), different.len()), (4, 4));
    assert_eq!(cheapest_ways(&board("#."), Column(0)).count(), 0);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_costs_equal_a_search_over_real_moves(board in boards(4, 7, 9)) {
        prop_assert_eq!(solve(&board).column_costs().to_vec(), searched_costs(&board));
    }

    #[test]
    fn fuzz_moves_are_legal_and_spend_the_cost(board in boards(12, 16, 70)) {
        assert_moves_spend_the_costs(&board, &solve(&board));
    }

    #[test]
    fn fuzz_the_linear_pass_agrees_with_the_cut(board in boards(1, 20, 14)) {
        assert_moves_spend_the_costs(&board, &solve(&board));
    }
}
