use super::oracle::explainers;
use crate::explain::Explainer;
use crate::railway::insight::{first_waste, ladder};
use crate::railway::samples::{board, junction};
use crate::railway::{Board, Cell, Direction, Move};

fn said(board: &Board) -> [Vec<String>; 2] {
    let hints = ladder(board);
    explainers()
        .map(|explainer| Vec::from_iter(hints.iter().map(|hint| explainer.hint(board, hint))))
}

#[test]
fn a_deep_level_is_told_by_its_shared_move() {
    let [english, spanish] = said(&board(
        "F1....AA./FG.I..AAE/FG1I...DE/.H.I1B.D./.H..JBC1./....J1C..",
    ));
    assert_eq!(
        english,
        [
            "Clearing column 9 is tempting, but these 3 pieces alone make it cost 8. Another line costs 6.",
            "Clear column 6, for 6 energy. Look for one move that makes room for 2 vehicles at once.",
            "Move the car right. That side costs more, but it makes room for both the tall vehicle and another car."
        ]
    );
    assert_eq!(
        spanish[2],
        "Mueve el auto a la derecha. Es el lado caro, pero hace sitio para el vehículo alto y otro auto."
    );
}

#[test]
fn a_junction_is_told_by_what_its_cheap_way_does() {
    let [english, spanish] = said(&junction("...11/..22.", &[3, 4]));
    assert_eq!(
        english,
        [
            "Sending the van right clears train A’s track for 2, but you pay 7 from here, not 5.",
            "Train A goes next, but not the cheapest way: spend more on it, to save later.",
            "Move the van left. On the other side it would be in the way on train B’s track.",
        ]
    );
    assert_eq!(
        spanish[2],
        "Mueve la camioneta a la izquierda. Por el otro lado estorbaría en la vía del tren B."
    );
}

#[test]
fn there_is_no_nudge_where_nothing_tempts() {
    let [english, _] = said(&board("11.11/1.1.1/11.11"));
    assert_eq!(
        english,
        [
            "Clear column 3, for 1 energy. Only what stands there has to move.",
            "Move the car left, off column 3."
        ]
    );
}

#[test]
fn a_wasteful_move_is_told_with_its_number_and_its_cost() {
    let start = junction("...11/..22.", &[3, 4]);
    let step = Move {
        vehicle: start.at(Cell { row: 1, column: 2 }).unwrap(),
        direction: Direction::Right,
    };
    let (waste, english) = (first_waste(&start, &[step]).unwrap(), Explainer::of("en"));
    assert_eq!(
        english.waste(&waste),
        "Move 1, sending the van right, let train A go, but raised the level’s cost from 5 to 7."
    );
    assert_eq!(
        english.go_back(&waste, 3),
        "Three stars have been out of reach since move 1. Take back 3 moves?"
    );
}

#[test]
fn a_move_that_shuts_a_car_in_is_told_by_the_train_that_it_let_go() {
    let start = crate::railway::samples::hold_the_signal();
    let step = Move {
        vehicle: start.at(Cell { row: 0, column: 1 }).unwrap(),
        direction: Direction::Right,
    };
    assert_eq!(
        Explainer::english().waste(&first_waste(&start, &[step]).unwrap()),
        "Move 1, sending the tall vehicle right, let the train on track 2 go, and left no way to win."
    );
}
