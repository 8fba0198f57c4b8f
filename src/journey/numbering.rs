//! What a level is called by its place: only main levels count, and a siding is named after the one that it leaves.

use std::fmt;

use crate::pack::Pack;

/// Written `3` for the third main level, and `3a`, `3b` for its sidings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Number {
    pub main: usize,
    /// Counted from 1, with 0 for the main level itself.
    pub siding: usize,
}

/// The number of each level of a pack.
pub fn numbers(pack: &Pack) -> impl Iterator<Item = Number> {
    (pack.levels.iter()).scan(Number::default(), |number, level| {
        (number.main, number.siding) = match level.siding {
            true => (number.main, number.siding + 1),
            false => (number.main + 1, 0),
        };
        Some(*number)
    })
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { main, siding } = *self;
        match siding.checked_sub(1).map(|place| ('a'..='z').nth(place)) {
            None => write!(out, "{main}"),
            Some(Some(letter)) => write!(out, "{main}{letter}"),
            Some(None) => write!(out, "{main}.{siding}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sidings_take_letters_while_those_last() {
        let written = [0, 1, 26, 27].map(|siding| Number { main: 3, siding }.to_string());
        assert_eq!(written, ["3", "3a", "3z", "3.27"]);
    }
}
