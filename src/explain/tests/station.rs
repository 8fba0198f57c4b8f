use std::collections::HashSet;

use proptest::prelude::*;

use super::oracle::explainers;
use crate::explain::Explainer;
use crate::explain::hints::LONGEST_HINT;
use crate::railway::insight::{Deed, Downfall, Fact, Hint, Shut, advise, first_waste, ladder};
use crate::railway::samples::{hold_the_signal, station_cases, stations};
use crate::railway::{Area, Board, Cell, Column, Direction, Move, VehicleId, ask, solve};
use crate::score::Energy;

fn step(board: &Board, row: usize, column: usize, direction: Direction) -> Move {
    Move {
        vehicle: board.at(Cell { row, column }).unwrap(),
        direction,
    }
}

/// Every position that any play leads to.
fn reachable(board: &Board) -> HashSet<Board> {
    let (mut seen, mut unexplored) = (HashSet::from([board.clone()]), vec![board.clone()]);
    while let Some(position) = unexplored.pop() {
        let next = position
            .legal_moves()
            .map(|step| position.after(step).unwrap());
        unexplored.extend(next.filter(|next| seen.insert(next.clone())));
    }
    seen
}

fn blocks(board: &Board, piece: VehicleId, track: Column) -> bool {
    let way = board.way(board.train(track).unwrap());
    !board.has_gone(track) && way.overlaps(board.vehicle(piece).area())
}

fn assert_is_shut(board: &Board, shut: Option<&Shut>) {
    for position in reachable(board) {
        assert!(!position.is_won());
        match shut {
            Some(&Shut::In { piece, track }) => assert!(blocks(&position, piece, track)),
            Some(Shut::Out { pieces, track }) => {
                assert!(pieces.len() > 1 && pieces.iter().any(|&id| blocks(&position, id, *track)));
            }
            _ => {}
        }
    }
}

/// Whether some best solution has no move that `does` it.
fn can_avoid(
    board: &Board,
    does: &impl Fn(&Board, &Board) -> bool,
    seen: &mut HashSet<Board>,
) -> bool {
    let minimum = ask(board).cost();
    let avoids = |step| {
        let next = board.after(step).unwrap();
        let is_best = ask(&next).cost().map(|rest| rest + board.step_cost(step)) == minimum;
        is_best && !does(board, &next) && seen.insert(next.clone()) && can_avoid(&next, does, seen)
    };
    board.is_won() || board.legal_moves().any(avoids)
}

fn assert_is_landmark(board: &Board, train: Column, piece: VehicleId, place: Area, deed: Deed) {
    let does = |before: &Board, after: &Board| {
        let (was, is) = (before.vehicle(piece), after.vehicle(piece));
        let goes = !before.has_gone(train) && after.has_gone(train);
        match deed {
            Deed::Holds(held) => !before.has_gone(train) && blocks(after, piece, held),
            Deed::TurnsBack(back) => {
                was.area() == place && was.corner().next(back) == Some(is.corner())
            }
            Deed::GoesBothWays(way) => was.corner().next(way) == Some(is.corner()),
            Deed::StandsAside(Direction::Left) => goes && is.columns().end <= train.0,
            Deed::StandsAside(_) => goes && is.column > train.0,
            Deed::Follows => before.has_gone(train) && was != is && is.columns().contains(&train.0),
            Deed::Precedes(other) => goes && !after.has_gone(other),
            Deed::StandsThere => goes && is.area() == place,
        }
    };
    assert!(
        !can_avoid(board, &does, &mut HashSet::new()),
        "{:?}",
        board.rows()
    );
}

fn assert_is_true(board: &Board, hint: &Hint) {
    let total =
        |moves: &[Move]| Some(board.cost_of(moves) + ask(&board.after_all(moves).unwrap()).cost()?);
    match &hint.fact {
        Fact::Tempting {
            moves, downfall, ..
        } => {
            let end = board.after_all(moves).unwrap();
            assert!(end.has_gone(hint.line) && !board.has_gone(hint.line));
            match downfall {
                Downfall::Fatal(shut) => assert_is_shut(&end, shut.as_ref()),
                Downfall::Dearer(extra) => {
                    assert!(total(moves) >= total(&[]).map(|it| it + *extra))
                }
            }
        }
        &Fact::Landmark { piece, place, deed } => {
            assert_is_landmark(board, hint.line, piece, place, deed);
            if let Deed::GoesBothWays(way) = deed {
                assert_is_landmark(
                    board,
                    hint.line,
                    piece,
                    place,
                    Deed::GoesBothWays(way.opposite()),
                );
            }
        }
        Fact::NoDirectStage => assert_eq!(
            crate::railway::assess(board, &solve(board)).knot,
            Some(true)
        ),
        Fact::Move { step, .. } => assert_eq!(total(&[*step]), total(&[])),
        Fact::DeadEnd { shut, .. } => assert_is_shut(board, shut.as_ref()),
        _ => {}
    }
    assert!(board.after_all(&hint.marks(board).wrong_moves).is_ok());
    for said in explainers().map(|explainer| explainer.hint(board, hint)) {
        assert!(said.chars().count() <= LONGEST_HINT, "{said}");
    }
}

#[test]
fn the_hold_is_told_a_rung_at_a_time() {
    let (level, english) = (hold_the_signal(), Explainer::of("en"));
    let hints = ladder(&level);
    assert_eq!(
        Vec::from_iter(hints.iter().map(|hint| english.hint(&level, hint))),
        [
            "If train B goes next, the car is shut in on train A’s track for good.",
            "The van must stand on train B’s track before train A goes.",
            "Move the van left. Its job is to keep train B waiting.",
        ]
    );
    let (van, marks) = (
        step(&level, 3, 2, Direction::Left).vehicle,
        hints[1].marks(&level),
    );
    assert_eq!(marks.ghosts, [(van, Area::new(3..4, 1..3))]);
    assert_eq!(hints[0].marks(&level).arrivals, [Column(1)]);
}

#[test]
fn a_dead_end_offers_to_go_back_to_where_the_energy_wins() {
    let (level, english) = (hold_the_signal(), Explainer::of("en"));
    let (idle, fatal) = (
        step(&level, 3, 2, Direction::Right),
        step(&level, 0, 1, Direction::Right),
    );
    let (moves, end) = ([idle, fatal], level.after_all(&[idle, fatal]).unwrap());
    let advice = advise(&level, &moves, Some(Energy(7)));
    assert_eq!((advice.waste, advice.hints[0].go_back()), (None, Some(0)));
    assert_eq!(
        english.hint(&end, &advice.hints[0]),
        "The car is shut in on train A’s track for good. Take back 2 moves?"
    );
    assert_eq!(advise(&level, &moves, None).hints[0].go_back(), Some(1));
    assert_eq!(advise(&level, &[idle], Some(Energy(9))).hints, []);
    assert_eq!(
        english.waste(&first_waste(&level, &[fatal]).unwrap()),
        "Move 1, sending the tall vehicle right, let train B go, and left no way to win."
    );
}

#[test]
fn an_answer_tells_where_the_obvious_plan_fails() {
    let level = hold_the_signal();
    let said = Explainer::english()
        .answer(&level, &solve(&level))
        .join("\n");
    for part in [
        "order 1, 2, for 8",
        "a knot",
        "shut in on track 1",
        "row 2: the car in column 1",
        "Hold the train",
    ] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn true_hints_lead_through_every_knot_for_its_minimum() {
    for (level, case) in station_cases().filter(|(_, case)| case.knot) {
        let (mut board, mut spent) = (level.clone(), Energy(0));
        assert!(
            ladder(&level)
                .iter()
                .any(|hint| matches!(hint.fact, Fact::Landmark { .. }))
        );
        while !board.is_won() {
            let hints = ladder(&board);
            hints.iter().for_each(|hint| assert_is_true(&board, hint));
            let step = hints.last().unwrap().step().unwrap();
            spent += board.step_cost(step);
            board.apply(step).unwrap();
        }
        assert_eq!(Some(spent), case.minimum);
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_advice_is_true_wherever_a_player_wanders(
        level in prop_oneof![
            stations(4, 5, 8),
            prop::sample::select(Vec::from_iter(station_cases().filter(|(_, case)| case.knot).map(|(level, _)| level))),
        ],
        walk in prop::collection::vec(any::<prop::sample::Index>(), 0..12),
    ) {
        let (mut board, mut moves) = (level.clone(), Vec::new());
        for choice in walk {
            let legal = Vec::from_iter(board.legal_moves());
            if !legal.is_empty() && !board.is_won() {
                moves.push(*choice.get(&legal));
                board.apply(*choice.get(&legal)).unwrap();
            }
        }
        let advice = advise(&level, &moves, None);
        prop_assert_eq!(advice.hints.is_empty(), board.is_won() || ask(&level).cost().is_none());
        for hint in &advice.hints {
            assert_is_true(&board, hint);
            if let Some(kept) = hint.go_back() {
                let wins_after = |made| ask(&level.after_all(&moves[..made]).unwrap()).cost().is_some();
                prop_assert!(wins_after(kept) && !wins_after(kept + 1));
            }
        }
    }
}
