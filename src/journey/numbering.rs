//! What a level is called by its place, in the game and in the editor.

use std::fmt;

use crate::pack::Level;

/// Each is counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// `3`
    Main(usize),
    /// `3a`, `3b`: the main level that it leaves, and its place among that one's sidings.
    Siding(usize, usize),
    /// `D3`
    Depot(usize),
}

/// The number of each level of a pack.
pub fn numbers<'a>(levels: impl IntoIterator<Item = &'a Level>) -> impl Iterator<Item = Number> {
    let (mut main, mut siding, mut depot) = (0, 0, 0);
    levels.into_iter().map(move |level| {
        if level.depot {
            depot += 1;
            Number::Depot(depot)
        } else if level.siding {
            siding += 1;
            Number::Siding(main, siding)
        } else {
            (main, siding) = (main + 1, 0);
            Number::Main(main)
        }
    })
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Main(main) => write!(out, "{main}"),
            Self::Depot(depot) => write!(out, "D{depot}"),
            Self::Siding(main, siding) => match ('a'..='z').nth(siding - 1) {
                Some(letter) => write!(out, "{main}{letter}"),
                None => write!(out, "{main}.{siding}"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sidings_take_letters_while_those_last() {
        let written = [1, 26, 27].map(|siding| Number::Siding(3, siding).to_string());
        assert_eq!(written, ["3a", "3z", "3.27"]);
    }
}
