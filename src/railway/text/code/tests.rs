use proptest::prelude::*;

use super::CodeError;
use super::spelling::{CHECK_DIGITS, DIGITS, spell};
use crate::railway::Board;
use crate::railway::samples::{boards, cases, hold_the_signal, junction, junctions, stations};

const RELEASED: &str = "VL1-26DY7436K3MZ0AE3CDAZ9";

fn every_piece() -> Board {
    let rows = ["1H..<.#", ".333.AA", "22..>AA"];
    Board::parse(&rows, 2, &[('H', 3)].into()).unwrap()
}

#[test]
fn a_released_code_never_changes() {
    assert_eq!(every_piece().code(), RELEASED);
}

#[test]
fn a_code_survives_a_chat() {
    let (start, end) = RELEASED.split_at(12);
    for pasted in [
        format!("  `{RELEASED}`.\r\n"),
        format!("\u{feff}“{start}\n \u{200b}{end}”"),
        RELEASED.to_lowercase().replace('-', "–"),
        RELEASED.replace('0', "O").replace('1', "l"),
    ] {
        assert_eq!(Board::from_code(&pasted), Ok(every_piece()), "{pasted}");
    }
}

#[test]
fn a_code_is_found_within_a_sentence() {
    for pasted in [
        format!("Try {RELEASED} and tell me how it went"),
        format!("Vlad, VL1-26DY was cut short; here it is again: {RELEASED}, 3 stars!"),
        format!("> ¿Probaste el nivel {RELEASED}? Está difícil."),
        format!("试试{RELEASED}吧"),
    ] {
        assert_eq!(Board::from_code(&pasted), Ok(every_piece()), "{pasted}");
    }
    let longer = format!("Try {RELEASED}7 today");
    assert_eq!(Board::from_code(&longer), Err(CodeError::Damaged));
    assert_eq!(Board::from_code("Try VL3-ABC"), Err(CodeError::Newer));
}

#[test]
fn a_junctions_code_never_changes() {
    let (level, code) = (junction("...11/..22.", &[3, 4]), "VL2J-140ME1GQKHV");
    assert_eq!(level.code(), code);
    assert_eq!(Board::from_code(&code.to_lowercase()), Ok(level));
}

#[test]
fn a_stations_code_never_changes() {
    assert_eq!(hold_the_signal().code(), "VL2S-342YJ8400P659JGZG1T");
}

#[test]
fn a_piece_that_this_version_lacks_makes_a_code_newer() {
    // One cell, and in it the piece with code 15.
    let code = spell("VL2R", vec![0, 0, 0b00111, 0b11100]);
    assert_eq!(Board::from_code(&code), Err(CodeError::Newer));
    assert_eq!(
        Board::from_code(&code[..code.len() - 1]),
        Err(CodeError::Damaged)
    );
}

#[test]
fn every_typo_and_truncation_is_caught() {
    for at in 4..RELEASED.len() {
        let (start, end) = (&RELEASED[..at], &RELEASED[at + 1..]);
        let typos = DIGITS.chars().map(|digit| format!("{start}{digit}{end}"));
        for wrong in typos.chain([start.to_owned(), format!("{start}{end}")]) {
            let caught = Board::from_code(&wrong) == Err(CodeError::Damaged);
            assert_eq!(caught, wrong != RELEASED, "{wrong}");
        }
    }
    assert_eq!(Board::from_code("hello"), Err(CodeError::NotACode));
    assert_eq!(Board::from_code("VL2-ABCDEF"), Err(CodeError::Newer));
}

#[test]
fn every_case_comes_back_from_its_code() {
    for (board, _) in cases(include_str!("../../../../tests/cases/railway.jsonl")) {
        assert_eq!(Board::from_code(&board.code()), Ok(board));
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_boards_come_back_from_their_codes(board in prop_oneof![boards(32, 32, 60), junctions(16, 16, 30), stations(10, 10, 30)]) {
        prop_assert_eq!(Board::from_code(&board.code()), Ok(board));
    }

    /// The check digits are right, so the bits themselves are put to the test.
    #[test]
    fn fuzz_forged_codes_give_a_valid_board_or_an_error(
        board in prop_oneof![boards(5, 7, 12), junctions(5, 7, 12), stations(5, 7, 12)],
        at: prop::sample::Index,
        digit in 0..32usize,
        text in "(VL1|VL2[JSRK])?.{0,40}",
    ) {
        let code = board.code();
        let (prefix, body) = code[..code.len() - CHECK_DIGITS].split_once('-').unwrap();
        let mut digits: Vec<_> = body.chars().filter_map(|symbol| DIGITS.find(symbol)).collect();
        *at.get_mut(&mut digits) = digit;
        for board in [spell(prefix, digits), text].iter().flat_map(|code| Board::from_code(code)) {
            let reread = Board::parse(&board.rows(), board.gauge(), &board.costs());
            prop_assert_eq!(reread, Ok(board.without_tracks()));
        }
    }
}
