//! The robot puzzle: a field of pads, the H language that steers the robot, and a search for short programs.

mod award;
mod field;
mod golf;
mod hint;
mod interpreter;
mod judge;
mod mentions;
mod program;
mod run;
#[cfg(any(test, feature = "internals"))]
pub mod samples;

pub use award::stars;
#[cfg(any(test, feature = "internals"))]
pub use field::Heading;
pub use field::{Cell, Field, Grey, Pose, SIDE, Tile};
pub use golf::{Coverage, Findings, SKIM_PATIENCE, golf};
#[cfg(test)]
pub use hint::BLANK;
pub use hint::{Hint, PathPiece, Pattern, ladder};
#[cfg(test)]
pub use interpreter::MAX_STEPS;
pub use interpreter::{Halt, Interpreter};
pub use judge::{looks_like_field, read_judge_file};
#[cfg(any(test, feature = "internals"))]
pub use program::Command;
pub use program::{
    MAX_CHARACTERS, MAX_NUMBER, Program, ProgramError, ProgramFault, Typo, count_bytes,
};
pub use run::{Event, Run, Verdict, run};

#[cfg(test)]
mod tests;
