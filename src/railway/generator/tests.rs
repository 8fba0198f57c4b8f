use std::collections::HashSet;

use super::*;
use crate::railway::samples::board;
use crate::railway::{Board, DIFFICULTIES, Quality, assess, solve};
use crate::score::Energy;

pub const RAILWAY_PIECES: &[Piece] = Piece::ALL.split_at(6).0;

pub fn request(difficulty: u8, count: usize, with: &[Piece]) -> Request {
    Request {
        seed: 7,
        count,
        size: None,
        difficulty,
        with: with.to_vec(),
        trains: None,
        lean: false,
    }
}

pub fn levels(request: &Request) -> Vec<Board> {
    generate(request, &|| {}).unwrap()
}

pub fn quality(board: &Board) -> Quality {
    assess(board, &solve(board))
}

fn minimum(board: &Board) -> Energy {
    solve(board).minimum().unwrap()
}

fn has_effect(piece: Piece, board: &Board) -> bool {
    piece.matters(board, solve(board).best_columns()[0], minimum(board))
}

#[test]
fn every_difficulty_keeps_its_promises_and_costs_more_than_the_last() {
    for with in [&[][..], &[Piece::Tall]] {
        let mut totals = Vec::new();
        for difficulty in DIFFICULTIES {
            let levels = levels(&request(difficulty, 3, with));
            for found in levels.iter().map(quality) {
                assert!(found.unique);
                assert!(found.deceptive || difficulty < 3);
                assert!(found.deep || difficulty < 7 || with.is_empty());
                assert!(found.difficulty.abs_diff(difficulty) <= 1);
            }
            totals.push(levels.iter().map(minimum).sum::<Energy>());
        }
        assert!(
            totals.windows(3).all(|three| three[0] < three[2]),
            "{totals:?}"
        );
    }
}

#[test]
fn each_piece_asked_for_is_there_and_no_other() {
    for &piece in RAILWAY_PIECES {
        for level in levels(&request(4, 3, &[piece])) {
            let present = Piece::ALL.into_iter().filter(|piece| piece.is_on(&level));
            assert_eq!(Vec::from_iter(present), [piece]);
            assert!(has_effect(piece, &level));
        }
    }
    for level in levels(&request(5, 3, RAILWAY_PIECES)) {
        assert!(RAILWAY_PIECES.iter().all(|piece| piece.is_on(&level)));
    }
}

#[test]
fn a_piece_matters_only_if_an_ordinary_one_would_be_cheaper() {
    for (piece, matters, idle) in [
        (Piece::Rocks, "#1./.11/.11", "#11./11.1"),
        (Piece::OneWay, ".>11./1.111/1.111", ".<11./1.111/1.111"),
        (Piece::Long, ".22./#.1#/#..#/#1.#", "22./.11"),
        (Piece::Tall, ".1A../..A1./##.##", ".A./.A./#.#"),
    ] {
        let [matters, idle] = [matters, idle].map(board);
        assert!(has_effect(piece, &matters), "{piece:?}");
        assert!(!has_effect(piece, &idle), "{piece:?}");
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    // So small a board has repeats to skip.
    let mut request = request(1, 30, &[]);
    request.size = Some((3, 4));
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| levels(&request))
    });
    assert_eq!(one, five);
    assert_eq!(
        HashSet::<_>::from_iter(one.iter().map(Board::canonical)).len(),
        30
    );
}

#[test]
fn the_best_column_is_spread_over_the_board() {
    let mut wins = [0; 7];
    for level in levels(&request(2, 70, &[])) {
        wins[solve(&level).best_columns()[0].0] += 1;
    }
    assert!(wins.iter().all(|count| (3..20).contains(count)), "{wins:?}");
}

#[test]
fn an_impossible_request_ends() {
    for (size, difficulty, count) in [((1, 1), 1, 1), ((2, 2), 9, 1), ((2, 3), 1, 500)] {
        let mut request = request(difficulty, count, &[]);
        request.size = Some(size);
        let error = generate(&request, &|| {}).unwrap_err();
        assert!(matches!(error, GenerateError::TooFew { .. }), "{error}");
    }
    assert_eq!(fresh_board(1, 11), Err(GenerateError::Difficulty(11)));
}

#[test]
fn a_large_board_can_be_deep() {
    let mut request = request(8, 1, &[Piece::Tall, Piece::Double]);
    request.size = Some((14, 20));
    assert!(quality(&levels(&request)[0]).deep);
}

#[test]
fn fresh_boards_suit_their_difficulty() {
    for difficulty in DIFFICULTIES {
        let found = quality(&fresh_board(difficulty.into(), difficulty).unwrap());
        assert!(found.unique && found.difficulty.abs_diff(difficulty) <= 1);
        assert!(found.deep || difficulty < 7);
    }
}

#[test]
fn variations_are_close_and_go_the_way_asked() {
    let start = fresh_board(3, 4).unwrap();
    for harder in [true, false] {
        let found = variations(&start, &[], 1, harder, 3);
        assert_eq!(found.len(), 3);
        for other in &found {
            let new = other
                .pieces()
                .iter()
                .filter(|v| !start.pieces().contains(v));
            assert!(new.count() <= 3);
            assert!(quality(other).unique);
            assert_eq!(
                quality(other).difficulty > quality(&start).difficulty,
                harder
            );
        }
    }
    assert_eq!(variations(&board("1"), &[], 1, true, 3), []);
    assert!(!variations(&board("11111/11.11/1.111"), &[], 1, true, 3).is_empty());
}
