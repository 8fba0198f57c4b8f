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
pub use field::{Cell, Field, Grey, Heading, Pose, SIDE, Tile};
pub use golf::{Coverage, Findings, SKIM_PATIENCE, golf};
pub use hint::{BLANK, Hint, PathPiece, Pattern, ladder};
pub use interpreter::{Halt, Interpreter, MAX_STEPS};
pub use judge::{looks_like_field, read_judge_file};
pub use program::{
    Command, MAX_CHARACTERS, MAX_NUMBER, Program, ProgramError, ProgramFault, Typo, count_bytes,
};
pub use run::{Event, Run, Verdict, run};

#[cfg(test)]
mod tests;
