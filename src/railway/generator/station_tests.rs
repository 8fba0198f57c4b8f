use super::tests::{levels, quality, request};
use super::*;
use crate::railway::insight::quality::needs_hold;
use crate::railway::samples::hold_the_signal;
use crate::railway::{Board, DIFFICULTIES, STATION_TRAINS, StationSolver, is_lean, solve};

fn assert_keeps_promises(level: &Board, difficulty: u8) {
    let rows = level.rows();
    assert!(
        level.is_station() && level.departed().is_empty(),
        "{rows:?}"
    );
    assert!(solve(level).minimum().is_some(), "{rows:?}");
    assert!(
        difficulty < 3 || quality(level).knot == Some(true),
        "{rows:?}"
    );
}

fn holds(level: &Board) -> bool {
    let minimum = solve(level).minimum().unwrap();
    needs_hold(&StationSolver::new(level), level, minimum).unwrap()
}

#[test]
fn a_station_has_the_trains_and_pieces_asked_for() {
    use Piece::*;
    let choices: [&[Piece]; 4] = [
        &[Wagons],
        &[Stops],
        &[Tall, Stops, Wagons],
        &[Long, Rocks, OneWay, Heavy, Stops],
    ];
    for (trains, with) in STATION_TRAINS.zip(choices) {
        for level in levels(&Request {
            trains: Some(trains),
            ..request(5, 2, with)
        }) {
            assert_keeps_promises(&level, 5);
            assert_eq!(level.waiting().len(), trains);
            assert_eq!(
                Vec::from_iter(Piece::ALL.into_iter().filter(|it| it.is_on(&level))),
                with
            );
        }
    }
}

#[test]
fn dealt_stations_are_lean_and_suit_their_difficulty() {
    for difficulty in DIFFICULTIES {
        let level = fresh_station(difficulty.into(), difficulty).unwrap();
        assert_keeps_promises(&level, difficulty);
        assert_eq!(is_lean(&level), Some(true));
        assert!(quality(&level).difficulty.abs_diff(difficulty) <= 1);
    }
}

#[test]
fn knots_are_small_and_some_do_without_the_hold() {
    let knots = levels(&Request {
        lean: true,
        ..request(4, 12, &[Piece::Stops, Piece::Tall])
    });
    assert!((3..=9).contains(&knots.iter().filter(|knot| holds(knot)).count()));
    let is_small = |knot: &&Board| knot.vehicles().len() <= 7 && solve(knot).moves().len() <= 14;
    assert!(knots.iter().filter(is_small).count() > 6);
}

#[test]
fn a_wish_is_promised_on_any_kind() {
    let wish = |board: &Board| u32::from(!holds(board));
    let stations = generate_wishing(
        &request(3, 4, &[Piece::Stops, Piece::Long]),
        Some(&wish),
        &|| {},
    );
    assert!(stations.unwrap().iter().all(holds));

    let wish = |board: &Board| board.full_rows().is_empty().into();
    let junctions = Request {
        trains: Some(2),
        ..request(1, 1, &[])
    };
    let error = generate_wishing(
        &Request {
            size: Some((2, 4)),
            ..junctions
        },
        Some(&wish),
        &|| {},
    );
    assert!(matches!(error, Err(GenerateError::TooFew { .. })));
}

#[test]
fn a_request_for_what_no_station_can_be_is_refused() {
    let stops = request(3, 1, &[Piece::Stops]);
    for (request, cause) in [
        (
            request(3, 1, &[Piece::Wagons, Piece::Double]),
            "no double track",
        ),
        (
            Request {
                size: Some((4, 11)),
                ..stops.clone()
            },
            "limit is 10x10",
        ),
        (
            Request {
                trains: Some(5),
                ..stops.clone()
            },
            "1 to 4 trains",
        ),
        (
            Request {
                size: Some((4, 1)),
                ..stops.clone()
            },
            "2 trains need 2 columns",
        ),
        (
            Request {
                size: Some((1, 2)),
                ..stops.clone()
            },
            "found 0 of 1",
        ),
    ] {
        let error = generate(&request, &|| {}).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn variations_of_a_knot_are_knots_with_its_trains() {
    let start = hold_the_signal();
    let found = variations(&start, &[], 1, true, 3);
    assert_eq!(found.len(), 3);
    for other in &found {
        assert_keeps_promises(other, 3);
        assert_eq!(other.trains(), start.trains());
        assert!(quality(other).difficulty >= quality(&start).difficulty);
    }
}
