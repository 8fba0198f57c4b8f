//! Boards that players already have. Each value comes from the released program, and must never be updated.

use super::tests::{levels, request};
use super::*;
use crate::railway::Board;

fn assert_is(board: &Board, code: &str) {
    assert_eq!(board.code(), code);
    assert_eq!(Board::from_code(code).as_ref(), Ok(board));
}

#[test]
fn seeds_give_the_packs_that_they_gave() {
    let heavy = [Piece::Tall, Piece::Heavy, Piece::Double];
    for (seed, size, difficulty, with, codes) in [
        (
            7,
            None,
            3,
            &[][..],
            ["VL1-474N18NAAN2NANAA0FW5E", "VL1-475AJNAN14MN585AB34B"],
        ),
        (
            4,
            Some((6, 11)),
            7,
            &heavy,
            [
                "VL1-5A8Y95F215F4Y9A83RGDWSWGY8F402Y43JAA80QGM8",
                "VL1-5ABSHA45WM3HF4Y8F4MY447JF4F67K0Y88898E326",
            ],
        ),
        (
            1,
            None,
            5,
            &Piece::ALL,
            [
                "VL1-5AB2QJ3TM5ER02TD17J7A0JATKME0HTMK",
                "VL1-5A9QWKRGFM3SH97JGJ5WH4YC7J3S02F41H0JJRK",
            ],
        ),
    ] {
        let request = Request {
            seed,
            size,
            ..request(difficulty, codes.len(), with)
        };
        for (board, code) in levels(&request).iter().zip(codes) {
            assert_is(board, code);
        }
    }
}

#[test]
fn endless_deals_the_boards_that_it_dealt() {
    for (seed, difficulty, code) in [
        (1, 1, "VL1-365AJN2H59940HPE"),
        (2, 2, "VL1-3659AK599AN48HPPS"),
        (3, 3, "VL1-474NANA4B2M8M4SA08W8G"),
        (77, 4, "VL1-477JCNWGKS7J0F4Y80Y92H0P1CA"),
        (
            1_798_761_600_000_000,
            5,
            "VL1-582NBS3S3S59WS2Y853S33S5WG580EQ8F",
        ),
        (6, 6, "VL1-583S4YCQJF45WHHWRMF4X2F4M15A0BGCX"),
        (u64::MAX, 7, "VL1-5A9T3S21MF69SME43S7J5WG1M0BJ429YF"),
        (8, 8, "VL1-593SKS5WM5EGXBSHR0Y43Y43Y98F4QH0Q0Y9F21MX01J5Q"),
        (
            9,
            9,
            "VL1-6A0F21STH9WKSHWM3Y84Y43GYCQJF4KS7H0RF90ZK74F2204EQH0R661B",
        ),
        (
            10,
            10,
            "VL1-6A3RGHF4Y9WJTTVKRGET2DVFSJ0F21AKS0BSKS4YCDZ4Y8Y9F43RGEGBZK5",
        ),
    ] {
        assert_is(&fresh_board(seed, difficulty).unwrap(), code);
    }
}

#[test]
fn each_day_of_a_week_keeps_its_puzzle() {
    let week = [
        (2026, 12, 28, "VL1-47215EM4JH4E9SAG38RR"),
        (2026, 12, 29, "VL1-474Q7J9S9WRJS2H4ET0SP5J"),
        (2026, 12, 30, "VL1-69DW89PG3D01P50JT82TANM56NPN9F22GJWHF"),
        (
            2026,
            12,
            31,
            "VL1-687H1FH0XAGWHA7H1F9RJ7MGGE47H0Z4HW86JNW8BF21GNCCF",
        ),
        (2027, 1, 1, "VL1-5815WKS53RGFS5W898Q9XCG3TJY9WG4E2E1"),
        (2027, 1, 2, "VL1-591BSKS70MY9WKHF40YCQA7JBS7JE7J5RGTXNF"),
        (2027, 1, 3, "VL1-583SHWJYCW4Y9440Y9B0A0H09ZSE"),
    ];
    for (days_from_monday, (year, month, day, code)) in (0..).zip(week) {
        let day = Day {
            year,
            month,
            day,
            days_from_monday,
        };
        assert_is(&daily_board(day).unwrap(), code);
    }
}
