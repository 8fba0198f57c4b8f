use super::scale::difficulty;
use super::*;
use crate::railway::samples::{board, cases, junction, junction_cases};
use crate::railway::solver::Lines;
use crate::railway::{Board, Column, solve};
use crate::score::Energy;

fn quality(board: &Board) -> Quality {
    assess(board, &solve(board))
}

#[test]
fn verdicts_equal_an_independent_judges() {
    for (board, case) in cases(include_str!("../../../../tests/cases/good-levels.jsonl")) {
        let found = quality(&board);
        let expected = ["unique", "deceptive", "deep"].map(|word| case.verdicts[word]);
        let rows = board.rows();
        assert_eq!(
            [found.unique, found.deceptive, found.deep],
            expected,
            "{rows:?}"
        );
    }
}

#[test]
fn pricing_alone_misses_the_move_that_serves_two() {
    let board = board("F1....AA./FG.I..AAE/FG1I...DE/.H.I1B.D./.H..JBC1./....J1C..");
    let mut lines = Lines::new(&board);
    let alone: Option<Vec<_>> = board.lines().map(|line| lines.priced_alone(line)).collect();
    assert_eq!(alone.unwrap(), [16, 15, 10, 9, 8, 8, 11, 7, 8].map(Energy));
    assert_eq!(solve(&board).best_columns(), [Column(5)]);
    assert!(quality(&board).deep);
}

#[test]
fn the_rating_adds_up_what_there_is_to_work_out() {
    // Two blockers, and three other columns within 2 of the minimum.
    let plain = board("111..11/1..1111/111.11./1.11.11");
    assert_eq!(quality(&plain).rating, 5);
    assert_eq!(quality(&plain).difficulty, 1);
    assert_eq!(quality(&plain).runner_up, Some(Energy(3)));
    for level in DIFFICULTIES {
        assert!(points_for(level).all(|points| difficulty(points) == level));
    }
    assert_eq!(difficulty(500), 10);
}

#[test]
fn a_tie_or_no_solution_is_not_unique() {
    assert!(!quality(&board("1./.1")).unique);
    assert!(!quality(&board("11/..")).unique);
}

#[test]
fn junctions_get_an_independent_judges_verdicts() {
    for (board, case) in junction_cases() {
        let found = quality(&board);
        let verdicts = (found.is_known, found.deceptive, found.deep);
        assert_eq!(
            verdicts,
            (true, case.deceptive, case.deep),
            "{:?}",
            board.rows()
        );
    }
}

#[test]
fn a_junctions_rival_is_its_next_best_order() {
    let found = quality(&junction("...11/..22.", &[3, 4]));
    assert!(found.unique && found.deep);
    assert_eq!(found.runner_up, Some(Energy(6)));
    assert!(!quality(&junction("#.1.", &[1, 3])).deceptive);
}

#[test]
fn too_many_ties_leave_a_junctions_quality_unknown() {
    // The cars of the added rows each leave either way for the same cost.
    let with_ties = |rows: usize| {
        let board = format!("...11#.../..22.#...{}", "/.......1.".repeat(rows));
        quality(&junction(&board, &[3, 4, 8]))
    };
    assert!(with_ties(3).is_known && with_ties(3).deep);
    let unknown = with_ties(14);
    assert!(!unknown.is_known && !unknown.deep);
}

#[test]
fn stations_are_knots_and_need_the_hold_where_another_solver_says() {
    for (board, case) in crate::railway::samples::station_cases() {
        let (solution, solver) = (solve(&board), crate::railway::StationSolver::new(&board));
        let (quality, rows) = (assess(&board, &solution), board.rows());
        assert_eq!(quality.knot, Some(case.knot), "{rows:?}");
        assert!(!quality.deceptive && !quality.deep && (quality.difficulty >= 3 || !case.knot));
        let hold = solution
            .minimum()
            .map_or(Some(false), |minimum| needs_hold(&solver, &board, minimum));
        assert_eq!(hold, Some(case.hold), "{rows:?}");
    }
}
