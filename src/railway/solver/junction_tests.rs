use proptest::prelude::*;

use super::exhaustive::cheapest_play;
use super::{Price, ask, exhaustive, priced_orders, solve};
use crate::railway::samples::{junction, junction_cases, junctions};
use crate::railway::{Board, Column};
use crate::score::Energy;

fn assert_moves_win_for_the_minimum(start: &Board) {
    let solution = solve(start);
    let (moves, figures) = (solution.moves(), solution.orders().iter());
    let is_won = |made| start.after_all(&moves[..made]).unwrap().is_won();
    assert!(!(0..moves.len()).any(is_won));
    let spent = is_won(moves.len()).then(|| start.cost_of(moves));
    assert_eq!(spent, figures.filter_map(|order| order.at_least).min());
    assert_eq!(spent, solution.minimum());
}

/// Holds each price against a search through every play that has the trains leave in that order.
fn assert_prices_are_true(board: &Board) {
    for order in priced_orders(board, &solve(board)) {
        let is_in_turn = |position: &Board| {
            let mut gone = order.tracks.iter().take(position.departed().len());
            gone.all(|&track| position.has_gone(track))
        };
        let most = order.price.figure().unwrap_or(Energy(u32::MAX));
        let allowed =
            |position: &Board, spent| (is_in_turn(position) && spent <= most).then_some(spent);
        let least = cheapest_play(board, usize::MAX, Board::is_won, allowed).cost();
        assert_eq!(order.price.exact(), least, "{order:?} {:?}", board.rows());
        let after = |made| board.after_all(&order.moves[..made]).unwrap();
        assert!((0..=order.moves.len()).all(|made| is_in_turn(&after(made))));
        assert_eq!(
            after(order.moves.len())
                .is_won()
                .then(|| board.cost_of(&order.moves)),
            least
        );
    }
}

#[test]
fn orders_cost_what_an_independent_solver_says() {
    for (board, case) in junction_cases() {
        let solution = solve(&board);
        let found = solution.orders().iter().map(|order| {
            let tracks = order.tracks.iter().map(|track| track.0 + 1);
            (tracks.collect(), order.at_least.map(|cost| cost.0))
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
        prop_assert_eq!(ask(&board).cost(), exhaustive(&board, usize::MAX).cost());
    }

    #[test]
    fn fuzz_orders_cost_what_a_search_over_real_moves_finds(board in junctions(2, 6, 6)) {
        assert_prices_are_true(&board);
    }

    #[test]
    fn fuzz_moves_are_legal_and_win_for_the_minimum(board in junctions(8, 16, 30)) {
        assert_moves_win_for_the_minimum(&board);
    }
}

#[test]
fn a_figure_is_only_a_bound_if_a_train_gets_away_before_its_turn() {
    // The left car cannot go until the right one has, and that frees track 2.
    let board = junction("11..", &[1, 2]);
    let prices = priced_orders(&board, &solve(&board))
        .into_iter()
        .map(|order| order.price);
    assert!(prices.eq([Price::AtLeast(Energy(3)), Price::Exactly(Energy(2))]));
}
