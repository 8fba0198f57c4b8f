//! Digits as characters, with a prefix in front and check digits behind.

use super::bits::{Layout, decode, encode};
use crate::railway::{Board, Goal, MAX_SIDE};

/// What follows `VL`. From version 2 a letter names the layout, and a game calls one that it does not know newer.
#[rustfmt::skip]
const TAGS: [(&str, Layout); 5] = [
    ("1",  Layout { goal: Goal::AnyLine,  names_pieces: false }),
    ("2J", Layout { goal: Goal::Junction, names_pieces: false }),
    ("2S", Layout { goal: Goal::Station,  names_pieces: true }),
    ("2R", Layout { goal: Goal::AnyLine,  names_pieces: true }),
    ("2K", Layout { goal: Goal::Junction, names_pieces: true }),
];
/// Crockford's base 32: one case, no look-alikes, and nothing that a chat takes for markup.
pub const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const CHECK_DIGITS: usize = 4;
/// No cell takes more than 30 bits.
const MAX_DIGITS: usize = 6 * MAX_SIDE * MAX_SIDE;
/// How many things that start like a code are tried in one text.
const MAX_CANDIDATES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this is not a level code: those start with VL1-, VL2J- or VL2S-")]
    NotACode,
    #[error("this level code is from a newer version of the game")]
    Newer,
    #[error("this level code has a character wrong or missing; copy the whole of it again")]
    Damaged,
}

impl Board {
    /// It has all the trains, and does not say which have gone.
    pub fn code(&self) -> String {
        let tag = TAGS.iter().find(|(_, layout)| *layout == Layout::of(self));
        let (tag, _) = tag.expect("every layout has a tag");
        spell(&format!("VL{tag}"), encode(self))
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
    let (start, rest) = symbols.split_first_chunk::<2>()?;
    let is_versioned = ('1'..='9').contains(&rest.first()?.meant());
    if start.each_ref().map(|symbol| symbol.written) != ['V', 'L'] || !is_versioned {
        return None;
    }
    let is_there = |tag: &str| {
        rest.iter()
            .map(Symbol::meant)
            .take(tag.len())
            .eq(tag.chars())
    };
    Some(match TAGS.iter().find(|(tag, _)| is_there(tag)) {
        Some(&(tag, layout)) => read_digits(&rest[tag.len()..], layout),
        None => Err(CodeError::Newer),
    })
}

fn read_digits(symbols: &[Symbol], layout: Layout) -> Result<Board, CodeError> {
    let digits = symbols
        .iter()
        .map_while(|symbol| DIGITS.find(symbol.meant()));
    let digits = Vec::from_iter(digits.take(MAX_DIGITS));
    let ends_after = |length: usize| {
        let (body, rest) = digits.split_at(length);
        let next = symbols.get(length + CHECK_DIGITS);
        next.is_none_or(|next| next.starts_word) && rest.starts_with(&check_digits(body))
    };
    // A word that is whole, and yet no board, has a piece that this version lacks.
    let word = symbols
        .iter()
        .skip(1)
        .take_while(|it| !it.starts_word)
        .count()
        + 1;
    let body = word.min(digits.len()).saturating_sub(CHECK_DIGITS);
    match decode(&digits, layout) {
        Some((board, length)) if ends_after(length) => Ok(board),
        None if layout.names_pieces && ends_after(body) => Err(CodeError::Newer),
        _ => Err(CodeError::Damaged),
    }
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
