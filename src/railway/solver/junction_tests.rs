use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use proptest::prelude::*;

use super::{moves_in_order, solve};
use crate::railway::samples::{junction, junction_cases, junctions};
use crate::railway::{Board, Column};
use crate::score::Energy;

/// Dijkstra's search over real moves. `advance` counts the goals met, from those met before.
fn searched(
    start: &Board,
    goals: usize,
    advance: impl Fn(&Board, usize) -> usize,
) -> Option<Energy> {
    let mut states = vec![(start.clone(), advance(start, 0))];
    let mut queue = BinaryHeap::from([Reverse((Energy(0), 0))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((spent, index))) = queue.pop() {
        let (position, met) = states[index].clone();
        if met == goals {
            return Some(spent);
        }
        if !seen.insert((position.clone(), met)) {
            continue;
        }
        for step in position.legal_moves() {
            let mut next = position.clone();
            next.apply(step).unwrap();
            let spent = spent + next.vehicle(step.vehicle).step_cost;
            let met = advance(&next, met);
            queue.push(Reverse((spent, states.len())));
            states.push((next, met));
        }
    }
    None
}

fn assert_moves_win_for_the_minimum(start: &Board) {
    let solution = solve(start);
    let (mut position, mut spent) = (start.clone(), Energy(0));
    for &step in solution.moves() {
        assert!(!position.is_won());
        position.apply(step).unwrap();
        spent += position.vehicle(step.vehicle).step_cost;
    }
    assert_eq!(position.is_won().then_some(spent), solution.minimum());
}

#[test]
fn orders_cost_what_an_independent_solver_says() {
    for (board, case) in junction_cases() {
        let solution = solve(&board);
        let found = solution.orders().iter().map(|order| {
            let tracks = order.tracks.iter().map(|track| track.0 + 1);
            (tracks.collect(), order.cost.map(|cost| cost.0))
        });
        let expected = case.orders.into_iter().map(|it| (it.order, it.cost));
        let rows = board.rows();
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{rows:?}");
        assert_eq!(solution.minimum(), Some(Energy(case.minimum)));
        assert_moves_win_for_the_minimum(&board);
    }
}

#[test]
fn only_waiting_trains_count() {
    let mut position = junction("...11/..22.", &[3, 4]);
    let start = solve(&position);
    assert_eq!(start.best_orders(), [[Column(2), Column(3)]]);
    for (&step, left) in start.moves().iter().zip([3, 1, 0]) {
        position.apply(step).unwrap();
        let solution = solve(&position);
        assert_eq!(solution.minimum(), Some(Energy(left)));
        assert_eq!(solution.orders()[0].tracks, position.waiting());
    }
    assert!(position.is_won());
}

#[test]
fn a_rock_on_a_track_leaves_no_solution() {
    let solution = solve(&junction("#.1.", &[1, 3]));
    assert_eq!((solution.minimum(), solution.orders().len()), (None, 2));
    assert!(solution.best_orders().is_empty() && solution.moves().is_empty());
}

proptest! {
    #![proptest_config(crate::seeded::seeded(192))]

    #[test]
    fn fuzz_the_minimum_equals_a_search_over_real_moves(board in junctions(3, 7, 8)) {
        let won = |position: &Board, _| usize::from(position.is_won());
        prop_assert_eq!(solve(&board).minimum(), searched(&board, 1, won));
    }

    #[test]
    fn fuzz_orders_cost_what_a_search_over_real_moves_finds(board in junctions(2, 6, 6)) {
        for order in solve(&board).orders() {
            let passed = |position: &Board, before: usize| {
                let rest = order.tracks[before..].iter();
                before + rest.take_while(|&&track| position.is_clear(track)).count()
            };
            prop_assert_eq!(order.cost, searched(&board.without_tracks(), order.tracks.len(), passed));
        }
    }

    #[test]
    fn fuzz_moves_are_legal_and_win_for_the_minimum(board in junctions(8, 16, 30)) {
        assert_moves_win_for_the_minimum(&board);
    }
}

#[test]
fn an_order_has_no_moves_if_a_train_would_get_away_before_its_turn() {
    // The left car cannot go until the right one has, and that frees track 2.
    let board = junction("11..", &[1, 2]);
    let [first, second] = [Column(0), Column(1)];
    assert!(
        solve(&board)
            .orders()
            .iter()
            .all(|order| order.cost.is_some())
    );
    assert_eq!(moves_in_order(&board, &[first, second]), None);
    let moves = moves_in_order(&board, &[second, first]);
    assert_eq!(moves.map(|moves| moves.len()), Some(2));
}
