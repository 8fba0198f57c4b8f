//! Pieces that make no difference to a level's answer.

use crate::railway::solver::{Answer, FULL_WORK, Solution, StationSolver, Terms, solve};
use crate::railway::{Board, VehicleId};

/// The pieces that could go, each on its own, and leave the minimum and the best lines or orders as they are.
/// One that would take too much work to judge is not listed.
pub fn idle_pieces(board: &Board) -> Vec<VehicleId> {
    let solution = solve(board);
    let is_idle = |&id: &VehicleId| is_idle(board, &solution, id) == Some(true);
    suspects(board, &solution).filter(is_idle).collect()
}

/// `None` if that is too much work to tell.
pub fn is_lean(board: &Board) -> Option<bool> {
    let solution = solve(board);
    let verdicts =
        Vec::from_iter(suspects(board, &solution).map(|id| is_idle(board, &solution, id)));
    match verdicts.contains(&Some(true)) {
        true => Some(false),
        false => (!verdicts.contains(&None)).then_some(true),
    }
}

/// A lean board with the same minimum and the same best lines or orders.
pub fn stripped(board: &Board) -> Board {
    let answer = solve(board);
    // Pieces are renumbered as others go, so they are remembered by their corners.
    let mut suspects =
        Vec::from_iter(suspects(board, &answer).map(|id| board.vehicle(id).corner()));
    suspects.reverse();
    let mut board = board.clone();
    loop {
        // One at a time, since each of two pieces may be idle only while the other stands.
        let before = suspects.len();
        suspects.retain(|&corner| {
            let idle = (board.at(corner)).filter(|&id| is_idle(&board, &answer, id) == Some(true));
            if let Some(idle) = idle {
                board = board.with_only(|id| id != idle);
            }
            idle.is_none()
        });
        if suspects.len() == before {
            return board;
        }
    }
}

/// The only pieces that can be idle. Without one that a best solution moves the minimum falls, except on a station,
/// where another may have to do its job.
fn suspects(board: &Board, solution: &Solution) -> impl Iterator<Item = VehicleId> {
    let stays = |id: &VehicleId| solution.moves().iter().all(|step| step.vehicle != *id);
    (board.vehicles().map(|(id, _)| id)).filter(move |id| board.is_station() || stays(id))
}

fn is_idle(board: &Board, solution: &Solution, piece: VehicleId) -> Option<bool> {
    let (sparer, minimum) = (board.with_only(|id| id != piece), solution.minimum());
    if solution.gave_up() {
        return None;
    } else if board.is_station() {
        let terms = Terms {
            most: minimum,
            ..Terms::within(FULL_WORK / board.vehicles().len())
        };
        let found = StationSolver::new(&sparer).ask(&sparer, terms);
        return (found != Answer::GaveUp).then(|| found.cost() == minimum);
    }
    let found = solve(&sparer);
    Some(
        found.minimum() == minimum
            && found.best_columns() == solution.best_columns()
            && found.best_orders() == solution.best_orders(),
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::railway::samples::{board, boards, hold_the_signal, junction, junctions, stations};

    #[test]
    fn a_piece_that_only_keeps_another_line_dear_is_not_idle() {
        assert_eq!(is_lean(&board("1./.1/.1")), Some(true));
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

    #[test]
    fn a_piece_that_makes_a_station_possible_is_not_idle() {
        assert_eq!(is_lean(&hold_the_signal()), Some(true));
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(128))]

        #[test]
        fn fuzz_stripping_keeps_the_answer_and_leaves_nothing_idle(
            board in prop_oneof![boards(4, 7, 12), junctions(4, 7, 12), stations(5, 5, 8)],
        ) {
            let answer = solve(&board);
            let has_answer = |other: &Board| {
                let found = solve(other);
                (found.minimum(), found.best_columns(), found.best_orders())
                    == (answer.minimum(), answer.best_columns(), answer.best_orders())
            };
            let ids = board.vehicles().map(|(id, _)| id);
            let idle = ids.filter(|&gone| has_answer(&board.with_only(|id| id != gone)));
            prop_assert_eq!(idle_pieces(&board), Vec::from_iter(idle));
            let lean = stripped(&board);
            prop_assert!(is_lean(&lean) == Some(true) && has_answer(&lean));
        }
    }
}
