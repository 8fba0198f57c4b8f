use proptest::prelude::*;

use super::oracle::{any_board, cost_among, explainers, shipped_boards};
use crate::railway::insight::reasons;
use crate::railway::samples::board;
use crate::railway::{Board, Column, VehicleId, solve};
use crate::seeded::seeded;

/// That the line is too dear among these pieces, and with any of them left out is not.
pub fn check_reason(board: &Board, line: Column, pieces: &[VehicleId], minimum: Option<u32>) {
    let is_too_dear = |pieces: &[VehicleId]| {
        cost_among(board, pieces, line).is_none_or(|cost| minimum.is_some_and(|least| cost > least))
    };
    assert!(is_too_dear(pieces), "{line} of {:?}", board.rows());
    for spared in 0..pieces.len() {
        let others = [&pieces[..spared], &pieces[spared + 1..]].concat();
        assert!(!is_too_dear(&others), "{line} of {:?}", board.rows());
    }
}

fn check_reasons(board: &Board) {
    let solution = solve(board);
    let (found, best) = (reasons(board, &solution), solution.best_columns());
    let others = (board.lines()).filter(|line| !board.is_junction() && !best.contains(line));
    assert!(found.iter().map(|reason| reason.line).eq(others));
    for reason in found {
        let cost = cost_among(board, &reason.pieces, reason.line);
        assert_eq!(reason.cost.map(|cost| cost.0), cost);
        let minimum = solution.minimum().map(|minimum| minimum.0);
        check_reason(board, reason.line, &reason.pieces, minimum);
    }
}

#[test]
fn every_shipped_line_has_a_reason_with_none_to_spare() {
    shipped_boards().for_each(|board| check_reasons(&board));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn so_has_every_line_of_any_board(board in any_board()) {
        check_reasons(&board);
        for explainer in explainers() {
            prop_assert!(!explainer.answer(&board, &solve(&board)).is_empty());
        }
    }
}

#[test]
fn a_rock_on_the_line_is_the_whole_reason() {
    let board = board("22.../#..../1.111/.1...");
    let first = &reasons(&board, &solve(&board))[0];
    assert_eq!((first.pieces.len(), first.cost), (1, None));
}

#[test]
fn one_dear_vehicle_is_preferred_to_several_cars() {
    let board = board("1..1../1..1../1...../1...../4444../.1111./....11");
    let solution = solve(&board);
    assert_eq!(reasons(&board, &solution)[0].pieces.len(), 1);
}
