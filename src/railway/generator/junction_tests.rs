use super::tests::{RAILWAY_PIECES, levels, quality, request};
use super::*;
use crate::railway::samples::junction;
use crate::railway::{Board, DIFFICULTIES, TRAINS, is_lean};

fn junctions(trains: usize, difficulty: u8, with: &[Piece]) -> Request {
    Request {
        trains: Some(trains),
        ..request(difficulty, 2, with)
    }
}

fn assert_keeps_promises(level: &Board, difficulty: u8) {
    let (found, rows) = (quality(level), level.rows());
    assert!(found.is_known && found.unique, "{rows:?}");
    assert!(found.deceptive || difficulty < 3, "{rows:?}");
    assert!(found.deep || difficulty < 7, "{rows:?}");
    assert!(level.departed().is_empty(), "{rows:?}");
}

#[test]
fn a_junction_has_the_trains_and_pieces_asked_for() {
    for (trains, &piece) in TRAINS.cycle().zip(RAILWAY_PIECES) {
        for level in levels(&junctions(trains, 5, &[piece])) {
            assert_keeps_promises(&level, 5);
            assert_eq!(level.waiting().len(), trains);
            let present = Piece::ALL.into_iter().filter(|piece| piece.is_on(&level));
            assert_eq!(Vec::from_iter(present), [piece]);
        }
    }
}

#[test]
fn a_junction_is_deep_with_cars_alone() {
    for level in levels(&junctions(2, 7, &[])) {
        assert_keeps_promises(&level, 7);
    }
}

#[test]
fn lean_levels_of_either_kind_keep_their_promises() {
    for (trains, difficulty) in [(None, 1), (None, 4), (None, 7), (Some(3), 7)] {
        let request = Request {
            trains,
            lean: true,
            ..request(difficulty, 2, &[Piece::Tall])
        };
        for level in levels(&request) {
            assert_keeps_promises(&level, difficulty);
            assert!(is_lean(&level) == Some(true));
        }
    }
}

#[test]
fn dealt_junctions_are_lean_and_suit_their_difficulty() {
    for difficulty in DIFFICULTIES {
        let level = fresh_junction(difficulty.into(), difficulty).unwrap();
        assert_keeps_promises(&level, difficulty);
        assert!(level.is_junction() && is_lean(&level) == Some(true));
        assert!(quality(&level).difficulty.abs_diff(difficulty) <= 1);
    }
}

#[test]
fn variations_of_a_junction_keep_its_tracks_and_its_locked_pieces() {
    let start = junction("...11./..22../.1.1..", &[3, 4]);
    let locked = Vec::from_iter(start.vehicles().map(|(id, _)| id).take(3));
    let found = variations(&start, &locked, 1, true, 3);
    assert_eq!(found.len(), 3);
    for other in &found {
        assert!(other.waiting() == start.tracks() && quality(other).unique);
        assert!(quality(other).difficulty > quality(&start).difficulty);
        assert!((locked.iter()).all(|&id| other.pieces().contains(start.vehicle(id))));
    }
}
