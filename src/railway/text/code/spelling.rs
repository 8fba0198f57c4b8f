//! Digits as characters, with a prefix in front and check digits behind.

use super::bits::{decode, encode};
use crate::railway::{Board, MAX_SIDE};

const RAILWAY: &str = "VL1";
/// From version 2 a letter names the kind of level. A game that knows only version 1 calls these newer.
const JUNCTION: &str = "VL2J";
/// Crockford's base 32: one case, no look-alikes, and nothing that a chat takes for markup.
pub const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const CHECK_DIGITS: usize = 4;
/// No cell takes more than 22 bits.
const MAX_DIGITS: usize = 5 * MAX_SIDE * MAX_SIDE;
/// How many things that start like a code are tried in one text.
const MAX_CANDIDATES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this is not a level code: those start with {RAILWAY}- or {JUNCTION}-")]
    NotACode,
    #[error("this level code is from a newer version of the game")]
    Newer,
    #[error("this level code has a character wrong or missing; copy the whole of it again")]
    Damaged,
}

impl Board {
    /// A junction's code has all its tracks, and does not say which trains have left.
    pub fn code(&self) -> String {
        let prefix = if self.is_junction() {
            JUNCTION
        } else {
            RAILWAY
        };
        spell(prefix, encode(self))
    }

    /// The first whole code in a text. Ignores case, and white space and punctuation within the code.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let symbols = symbols(text);
        let starts = (0..symbols.len()).filter(|&at| symbols[at].starts_word);
        let readings = starts.filter_map(|at| read(&symbols[at..]));
        let mut first_error = None;
        for reading in readings.take(MAX_CANDIDATES) {
            match reading {
                Ok(board) => return Ok(board),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(CodeError::NotACode))
    }
}

/// A letter, in upper case, or a figure.
struct Symbol {
    written: char,
    starts_word: bool,
}

impl Symbol {
    /// What a look-alike stands for.
    fn meant(&self) -> char {
        match self.written {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        }
    }
}

fn symbols(text: &str) -> Vec<Symbol> {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let symbols = words
        .flat_map(str::char_indices)
        .map(|(at, symbol)| Symbol {
            written: symbol.to_ascii_uppercase(),
            starts_word: at == 0,
        });
    symbols.collect()
}

/// The code that these symbols start with, unless they do not start like one.
fn read(symbols: &[Symbol]) -> Option<Result<Board, CodeError>> {
    let [v, l, version, rest @ ..] = symbols else {
        return None;
    };
    let board = match ([v.written, l.written], version.meant(), rest) {
        (['V', 'L'], '1', _) => read_digits(rest, false),
        (['V', 'L'], '2', [kind, rest @ ..]) if kind.written == 'J' => read_digits(rest, true),
        (['V', 'L'], '2'..='9', _) => return Some(Err(CodeError::Newer)),
        _ => return None,
    };
    Some(board.ok_or(CodeError::Damaged))
}

fn read_digits(symbols: &[Symbol], is_junction: bool) -> Option<Board> {
    let digits = symbols
        .iter()
        .map_while(|symbol| DIGITS.find(symbol.meant()));
    let digits = Vec::from_iter(digits.take(MAX_DIGITS));
    let (board, length) = decode(&digits, is_junction)?;
    let (body, rest) = digits.split_at(length);
    let ends_here = (symbols.get(length + CHECK_DIGITS)).is_none_or(|next| next.starts_word);
    (ends_here && rest.starts_with(&check_digits(body))).then_some(board)
}

pub fn spell(prefix: &str, mut digits: Vec<usize>) -> String {
    digits.extend(check_digits(&digits));
    let spelt = digits
        .into_iter()
        .map(|at| char::from(DIGITS.as_bytes()[at]));
    format!("{prefix}-{}", String::from_iter(spelt))
}

/// The modulus is prime, so any one wrong digit, and any two neighbours swapped, change the sum.
fn check_digits(digits: &[usize]) -> [usize; CHECK_DIGITS] {
    let sum = (digits.iter()).fold(1, |sum, digit| (sum * 37 + digit) % 1_048_573);
    [15, 10, 5, 0].map(|shift| sum >> shift & 31)
}
