//! Results for people to read.

use std::fmt::{self, Display};

use super::solved::{Solved, Trial};
use crate::text::printable;

impl Display for Solved<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Railway(_, answer) => answer.fmt(formatter),
            Self::Slide(_, Ok(moves)) => write!(formatter, "{} {moves}", moves.len()),
            Self::Slide(_, Err(unsolved)) => unsolved.fmt(formatter),
            Self::Robot(level, Trial::NoneGiven) => {
                write!(formatter, "Par {}, with no program given", level.bytes)
            }
            Self::Robot(_, Trial::Malformed(error)) => {
                write!(formatter, "Not solved: its program has an error: {error}")
            }
            Self::Robot(_, Trial::Ran { bytes, verdict }) => match verdict.is_solved() {
                true => write!(formatter, "Solved in {bytes} bytes"),
                false => write!(formatter, "Not solved: {verdict}"),
            },
        }
    }
}

/// Each line of the result, after the level's id if it needs one.
pub fn labelled(id: Option<&str>, result: &impl Display) -> String {
    let label = id.map_or_else(String::new, |id| format!("{}: ", printable(id)));
    let line = |line: &str| format!("{label}{}\n", printable(line.trim_end()));
    result.to_string().lines().map(line).collect()
}
