//! Pieces that make no difference to a level's answer.

use crate::railway::solver::{Solution, solve};
use crate::railway::{Board, VehicleId};

/// The pieces that could go, each on its own, and leave the minimum and the best lines or orders as they are.
pub fn idle_pieces(board: &Board) -> Vec<VehicleId> {
    idle_in(board, &solve(board)).collect()
}

#[cfg(test)]
pub fn is_lean(board: &Board) -> bool {
    idle_in(board, &solve(board)).next().is_none()
}

/// A lean board with the same minimum and the same best lines or orders.
pub fn stripped(board: &Board) -> Board {
    let answer = solve(board);
    // Pieces are renumbered as others go, so they are remembered by their corners.
    let mut suspects = Vec::from_iter(unmoved(board, &answer).map(|id| board.vehicle(id).corner()));
    suspects.reverse();
    let mut board = board.clone();
    loop {
        // One at a time, since each of two pieces may be idle only while the other stands.
        let before = suspects.len();
        suspects.retain(|&corner| {
            let sparer = board.with_only(|id| board.at(corner) != Some(id));
            let is_idle = has_answer(&sparer, &answer);
            if is_idle {
                board = sparer;
            }
            !is_idle
        });
        if suspects.len() == before {
            return board;
        }
    }
}

fn idle_in(board: &Board, solution: &Solution) -> impl Iterator<Item = VehicleId> {
    unmoved(board, solution).filter(|&gone| has_answer(&board.with_only(|id| id != gone), solution))
}

/// The only pieces that can be idle: without one that a best solution moves, the minimum falls.
fn unmoved(board: &Board, solution: &Solution) -> impl Iterator<Item = VehicleId> {
    let stays = |id: &VehicleId| solution.moves().iter().all(|step| step.vehicle != *id);
    board.vehicles().map(|(id, _)| id).filter(stays)
}

fn has_answer(board: &Board, answer: &Solution) -> bool {
    let found = solve(board);
    found.minimum() == answer.minimum()
        && found.best_columns() == answer.best_columns()
        && found.best_orders() == answer.best_orders()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::railway::samples::{board, boards, junction, junctions};

    #[test]
    fn a_piece_that_only_keeps_another_line_dear_is_not_idle() {
        assert!(is_lean(&board("1./.1/.1")));
        let crowded = board("1./.1/.1/.1");
        assert_eq!(idle_pieces(&crowded).len(), 3);
        assert_eq!(stripped(&crowded), board("1./.1/.1/.."));
    }

    #[test]
    fn a_junction_keeps_its_tracks_and_loses_a_rock_out_of_reach() {
        let level = junction("#..11/..22.", &[3, 4]);
        assert_eq!(idle_pieces(&level)[0].index(), 0);
        let lean = stripped(&level);
        assert!(lean.tracks() == level.tracks() && !lean.rows()[0].contains('#'));
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(128))]

        #[test]
        fn fuzz_stripping_keeps_the_answer_and_leaves_nothing_idle(
            board in prop_oneof![boards(4, 7, 12), junctions(4, 7, 12)],
        ) {
            let answer = solve(&board);
            let ids = board.vehicles().map(|(id, _)| id);
            let idle = ids.filter(|&gone| has_answer(&board.with_only(|id| id != gone), &answer));
            prop_assert_eq!(idle_pieces(&board), Vec::from_iter(idle));
            let lean = stripped(&board);
            prop_assert!(is_lean(&lean) && has_answer(&lean, &answer));
        }
    }
}
