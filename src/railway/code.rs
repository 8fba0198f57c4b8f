//! Boards as short codes to paste into a chat. The format is released: a change needs a new version.
//!
//! docs/generator.md lays out the bits.

use super::board::Board;
use super::letters::{self, LETTERS};
use super::limits::MAX_SIDE;
use super::vehicle::{Cell, Direction, Kind, Vehicle};
use crate::score::Energy;

const PREFIX: &str = "VL";
const VERSION: char = '1';
/// Crockford's base 32: one case, no look-alikes, and nothing that a chat takes for markup.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_DIGITS: usize = 4;
/// No cell takes more than 22 bits.
const MAX_DIGITS: usize = 5 * MAX_SIDE * MAX_SIDE;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this is not a level code: those start with {PREFIX}{VERSION}-")]
    NotACode,
    #[error("this level code is from a newer version of the game")]
    Newer,
    #[error("this level code has a character wrong or missing; copy the whole of it again")]
    Damaged,
}

impl Board {
    pub fn code(&self) -> String {
        let mut bits = Writer::default();
        bits.number(self.height() - 1, 5);
        bits.number(self.width() - 1, 5);
        bits.number(self.gauge() - 1, 2);
        for cell in cells(self.height(), self.width()) {
            match self.at(cell).map(|id| self.vehicle(id)) {
                None => bits.number(0, 1),
                Some(vehicle) if vehicle.corner() == cell => bits.vehicle(vehicle),
                Some(_) => {}
            }
        }
        spell(bits.digits())
    }

    /// Ignores case, white space, and the quotes and punctuation that a message puts around a code.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let mut symbols = (text.chars())
            .filter(|symbol| symbol.is_alphanumeric())
            .map(|symbol| symbol.to_ascii_uppercase());
        if !symbols.by_ref().take(PREFIX.len()).eq(PREFIX.chars()) {
            return Err(CodeError::NotACode);
        }
        match symbols.next().map(unconfuse) {
            Some(VERSION) => {}
            Some('2'..='9') => return Err(CodeError::Newer),
            _ => return Err(CodeError::NotACode),
        }
        let digits = symbols.take(MAX_DIGITS).map(|c| DIGITS.find(unconfuse(c)));
        let digits: Option<Vec<_>> = digits.collect();
        digits
            .and_then(|digits| decode(&digits))
            .ok_or(CodeError::Damaged)
    }
}

fn unconfuse(symbol: char) -> char {
    match symbol {
        'O' => '0',
        'I' | 'L' => '1',
        _ => symbol,
    }
}

fn cells(height: usize, width: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell { row, column }))
}

fn spell(mut digits: Vec<usize>) -> String {
    digits.extend(check_digits(&digits));
    let spelt = digits
        .into_iter()
        .map(|at| char::from(DIGITS.as_bytes()[at]));
    format!("{PREFIX}{VERSION}-{}", String::from_iter(spelt))
}

/// The modulus is prime, so any one wrong digit, and any two neighbours swapped, change the sum.
fn check_digits(digits: &[usize]) -> [usize; CHECK_DIGITS] {
    let sum = (digits.iter()).fold(1, |sum, digit| (sum * 37 + digit) % 1_048_573);
    [15, 10, 5, 0].map(|shift| sum >> shift & 31)
}

fn decode(digits: &[usize]) -> Option<Board> {
    let (digits, check) = digits.split_last_chunk()?;
    if *check != check_digits(digits) {
        return None;
    }
    let mut bits = Reader {
        bits: digits.iter().flat_map(|&digit| bits_of(digit, 5)),
        next_letter: 0,
    };
    let (height, width) = (bits.number(5)? + 1, bits.number(5)? + 1);
    let gauge = bits.number(2)? + 1;
    let mut vehicles: Vec<Vehicle> = Vec::new();
    for cell in cells(height, width) {
        if !vehicles.iter().any(|vehicle| vehicle.covers(cell)) && bits.flag()? {
            vehicles.push(bits.vehicle(cell)?);
        }
    }
    let padding: Vec<bool> = bits.bits.collect();
    if padding.len() >= 5 || padding.contains(&true) {
        return None;
    }
    Board::new(height, width, gauge, vehicles).ok()
}

fn bits_of(number: usize, length: usize) -> impl Iterator<Item = bool> {
    (0..length).rev().map(move |place| number >> place & 1 == 1)
}

#[derive(Default)]
struct Writer {
    bits: Vec<bool>,
    /// The place in `LETTERS` after the last letter used, which takes one bit to write.
    next_letter: usize,
}

impl Writer {
    fn number(&mut self, number: usize, length: usize) {
        self.bits.extend(bits_of(number, length));
    }

    fn unusual(&mut self, number: Option<usize>, length: usize) {
        self.bits.push(number.is_some());
        if let Some(number) = number {
            self.number(number, length);
        }
    }

    fn length(&mut self, length: usize) {
        self.bits.extend((1..=length).map(|place| place < length));
    }

    fn vehicle(&mut self, vehicle: &Vehicle) {
        match vehicle.kind {
            Kind::Car => self.number(0b10, 2),
            Kind::Rock => self.number(0b1100, 4),
            Kind::OneWay(Direction::Left) => self.number(0b11010, 5),
            Kind::OneWay(Direction::Right) => self.number(0b11011, 5),
            Kind::Long => {
                self.number(0b1110, 4);
                self.length(vehicle.width - 1);
            }
            Kind::Lettered(letter) => {
                self.number(0b1111, 4);
                let place = LETTERS.find(letter).unwrap_or_default();
                self.unusual((place != self.next_letter).then_some(place), 6);
                self.next_letter = place + 1;
                self.length(vehicle.width);
                self.length(vehicle.height);
                let cost = Some(vehicle.step_cost).filter(|&cost| cost != vehicle.plain_cost());
                self.unusual(cost.map(|cost| cost.0 as usize), 7);
            }
        }
    }

    fn digits(mut self) -> Vec<usize> {
        self.bits.resize(self.bits.len().next_multiple_of(5), false);
        let digit = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| 2 * sum + usize::from(bit));
        self.bits.chunks(5).map(digit).collect()
    }
}

struct Reader<I> {
    bits: I,
    next_letter: usize,
}

impl<I: Iterator<Item = bool>> Reader<I> {
    fn flag(&mut self) -> Option<bool> {
        self.bits.next()
    }

    fn number(&mut self, length: usize) -> Option<usize> {
        (0..length).try_fold(0, |sum, _| Some(2 * sum + usize::from(self.flag()?)))
    }

    fn length(&mut self) -> Option<usize> {
        Some(1 + self.bits.position(|bit| !bit)?)
    }

    /// Reads what follows a vehicle's first bit.
    fn vehicle(&mut self, corner: Cell) -> Option<Vehicle> {
        let one_cell = |kind| Some(Vehicle::new(kind, corner, 1, 1));
        if !self.flag()? {
            return one_cell(Kind::Car);
        }
        match self.number(2)? {
            0b00 => one_cell(Kind::Rock),
            0b01 => one_cell(Kind::OneWay(Direction::BOTH[self.number(1)?])),
            0b10 => Some(Vehicle::new(Kind::Long, corner, self.length()? + 1, 1)),
            _ => {
                if self.flag()? {
                    self.next_letter = self.number(6)?;
                }
                let kind = Kind::Lettered(letters::nth(self.next_letter));
                self.next_letter += 1;
                let mut vehicle = Vehicle::new(kind, corner, self.length()?, self.length()?);
                if self.flag()? {
                    vehicle.step_cost = Energy(self.number(7)? as u32);
                }
                Some(vehicle)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::railway::samples::{boards, cases};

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
        for (board, _) in cases(include_str!("../../tests/cases/railway.jsonl")) {
            assert_eq!(Board::from_code(&board.code()), Ok(board));
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(256))]

        #[test]
        fn fuzz_boards_come_back_from_their_codes(board in boards(32, 32, 60)) {
            prop_assert_eq!(Board::from_code(&board.code()), Ok(board));
        }

        /// The check digits are right, so the bits themselves are put to the test.
        #[test]
        fn fuzz_forged_codes_give_a_valid_board_or_an_error(
            board in boards(5, 7, 12),
            at: prop::sample::Index,
            digit in 0..32usize,
            text in "(VL1)?.{0,40}",
        ) {
            let code = board.code();
            let body = code[4..code.len() - CHECK_DIGITS].chars();
            let mut digits: Vec<_> = body.filter_map(|symbol| DIGITS.find(symbol)).collect();
            *at.get_mut(&mut digits) = digit;
            for board in [spell(digits), text].iter().flat_map(|code| Board::from_code(code)) {
                prop_assert_eq!(Board::parse(&board.rows(), board.gauge(), &board.costs()), Ok(board));
            }
        }
    }
}
