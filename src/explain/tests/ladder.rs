use std::collections::BTreeSet;

use proptest::prelude::*;

use super::oracle::*;
use super::reasons::check_reason;
use crate::explain::hints::LONGEST_HINT;
use crate::railway::insight::{Fact, Hint, Purpose, Room, Trap, ladder};
use crate::railway::samples::junction_cases;
use crate::railway::{Board, Column, Move, Solution, cheapest_ways, solve};
use crate::score::Energy;
use crate::seeded::seeded;

fn amount(energy: Option<Energy>) -> Option<u32> {
    energy.map(|energy| energy.0)
}

/// Checks each rung, and gives the move of the last.
fn check_ladder(board: &Board) -> Option<Move> {
    let (hints, solution) = (ladder(board), solve(board));
    let Some(minimum) = amount(solution.minimum()).filter(|_| !board.is_won()) else {
        assert_eq!(hints, []);
        return None;
    };
    let (nudges, [answer, last]) = hints.split_last_chunk().unwrap();
    assert!(nudges.len() <= 1 && nudges.iter().all(|it| it.is_nudge() && it.lit.len() <= 6));
    assert!(!answer.is_nudge() && answer.step().is_none() && answer.line == last.line);
    for hint in &hints {
        match &hint.fact {
            Fact::Nudge {
                trap,
                minimum: said,
            } => {
                assert_eq!(said.0, minimum);
                check_trap(board, &solution, hint, trap);
            }
            Fact::BestLine { cost, room } => {
                assert_eq!(
                    [Some(cost.0), line_cost(board, hint.line)],
                    [Some(minimum); 2]
                );
                check_room(board, &solution, hint.line, *room);
            }
            Fact::NextTrain {
                needs_more,
                is_last,
            } => {
                assert_eq!(
                    amount(cost_going_first(&solution, hint.line)),
                    Some(minimum)
                );
                assert_eq!(*is_last, board.waiting().len() == 1);
                let mut ways = cheapest_ways(board, hint.line);
                assert!(!needs_more || ways.all(|way| total(board, &way.moves) != Some(minimum)));
            }
            Fact::Move { step, purpose } => {
                assert_eq!(total(board, &[*step]), Some(minimum), "{:?}", board.rows());
                check_purpose(board, hint.line, *step, purpose);
            }
            other => panic!("only a station has {other:?}"),
        }
        for sentence in explainers().map(|explainer| explainer.hint(board, hint)) {
            assert!(sentence.chars().count() <= LONGEST_HINT, "{sentence}");
        }
    }
    last.step()
}

fn cost_going_first(solution: &Solution, track: Column) -> Option<Energy> {
    let orders = (solution.orders().iter()).filter(|order| order.tracks[0] == track);
    orders.filter_map(|order| order.at_least).min()
}

fn check_trap(board: &Board, solution: &Solution, hint: &Hint, trap: &Trap) {
    let minimum = amount(solution.minimum());
    match trap {
        Trap::DearLine { cost } => {
            assert_eq!(amount(*cost), cost_among(board, &hint.lit, hint.line));
            check_reason(board, hint.line, &hint.lit, minimum);
        }
        Trap::WrongTrain {
            moves,
            hinders,
            cost,
            total,
        } => {
            check_way(board, hint, moves, *cost);
            let is_dearer =
                |track| line_cost(&after(board, moves), track) > line_cost(board, track);
            assert!(hinders.is_none_or(is_dearer));
            assert_eq!(*total, cost_going_first(solution, hint.line));
            assert_ne!(amount(*total), minimum);
        }
        Trap::CheapWay {
            moves,
            culprit,
            cost,
            total: said,
        } => {
            check_way(board, hint, moves, *cost);
            assert_eq!(amount(*said), total(board, moves));
            assert!(amount(*said) != minimum && moves.contains(culprit));
        }
    }
}

/// That the moves are a cheapest way to clear the marked track, and that what they move is what is lit.
fn check_way(board: &Board, hint: &Hint, moves: &[Move], Energy(cost): Energy) {
    assert_eq!(
        (spent(board, moves), line_cost(board, hint.line)),
        (cost, Some(cost))
    );
    assert!(after(board, moves).departed().contains(&hint.line));
    let moved = BTreeSet::from_iter(moves.iter().map(|step| step.vehicle));
    assert!(moved.len() == hint.lit.len() && hint.lit.iter().all(|id| moved.contains(id)));
}

fn check_room(board: &Board, solution: &Solution, line: Column, room: Room) {
    let moved = solution
        .moves()
        .iter()
        .map(|step| (step.vehicle, step.direction));
    let (blockers, helpers): (Vec<_>, Vec<_>) =
        (BTreeSet::from_iter(moved).into_iter()).partition(|&(id, _)| is_on(board, id, line));
    let served = helpers.iter().map(|&(vehicle, direction)| {
        let ways = (blockers.iter()).map(|&(id, way)| drive_off(board, line, id, way).unwrap());
        (ways.filter(|moves| moves.contains(&Move { vehicle, direction }))).count()
    });
    match room {
        Room::MadeBy(count) => assert_eq!(count, helpers.len()),
        Room::SharedBy(count) => assert!(count > 1 && served.max() == Some(count)),
    }
}

fn check_purpose(board: &Board, line: Column, step: Move, purpose: &Purpose) {
    let Move { vehicle, direction } = step;
    let prices = |id| [direction, direction.opposite()].map(|way| own_price(board, line, id, way));
    let cost_after = |line| line_cost(&after(board, &[step]), line);
    let is_detour =
        cost_after(line).map(|rest| rest + spent(board, &[step])) != line_cost(board, line);
    let holds = match *purpose {
        Purpose::Leaves { steps } => {
            let moves = drive_off(board, line, vehicle, direction).unwrap();
            moves.iter().filter(|&&own| own == step).count() == steps
        }
        Purpose::LetsGo | Purpose::KeepsWaiting(_) | Purpose::CannotWait => false,
        Purpose::OnlyWay => matches!(prices(vehicle), [Some(1..), None]),
        Purpose::CheaperWay { price, other } => {
            price < other && prices(vehicle) == [Some(price.0), Some(other.0)]
        }
        Purpose::MakesRoom {
            ref blockers,
            is_dearer,
        } => {
            let needs_it = |&id| {
                drive_off(board, line, id, direction)
                    .unwrap()
                    .contains(&step)
            };
            let goes_dear = |&id| matches!(prices(id), [Some(own), Some(other)] if own > other);
            !blockers.is_empty()
                && blockers.iter().all(needs_it)
                && blockers.iter().any(goes_dear) == is_dearer
        }
        Purpose::KeepsOff(track) => {
            let [own, other] = [direction, direction.opposite()]
                .map(|way| after(board, &drive_off(board, line, vehicle, way).unwrap()));
            board.waiting().contains(&track)
                && is_on(&other, vehicle, track)
                && !is_on(&own, vehicle, track)
        }
        Purpose::Helps(track) => {
            is_detour
                && board.waiting().contains(&track)
                && cost_after(track) < line_cost(board, track)
        }
        Purpose::PaysLater => is_detour && board.waiting().len() > 1,
    };
    assert!(
        holds,
        "{step:?} {purpose:?} on {line} of {:?}",
        board.rows()
    );
}

fn follow_to_the_end(mut board: Board) {
    while let Some(step) = check_ladder(&board) {
        board.apply(step).unwrap();
    }
    assert!(board.is_won());
}

#[test]
fn every_hint_is_true_all_the_way_through_each_shipped_level() {
    shipped_boards().for_each(follow_to_the_end);
}

#[test]
fn and_through_deceptive_junctions() {
    let deceptive = junction_cases().filter(|(_, case)| case.deceptive);
    (deceptive.take(20)).for_each(|(board, _)| follow_to_the_end(board));
}

#[test]
fn and_after_stray_moves_on_each_shipped_level() {
    for (number, board) in shipped_boards().enumerate() {
        check_ladder(&after(&board, &wander(&board, &[number, 3 * number + 1])));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn and_in_any_position(board in any_board(), picks in prop::collection::vec(0..99usize, 0..4)) {
        check_ladder(&after(&board, &wander(&board, &picks)));
    }
}
