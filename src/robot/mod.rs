//! The robot puzzle: a field of pads, the H language that steers the robot, and a search for short programs.

mod field;
mod golf;
mod hint;
mod interpreter;
mod judge;
mod program;
mod run;
#[cfg(any(test, feature = "internals"))]
pub mod samples;

pub use field::{Cell, Field, Grey, Heading, Pose, SIDE, Tile};
pub use golf::{Coverage, Findings, SKIM_PATIENCE, golf};
pub use hint::{BLANK, Hint, PathPiece, Pattern, ladder};
pub use interpreter::{Halt, Interpreter, MAX_STEPS};
pub use judge::{looks_like_field, read_judge_file};
pub use program::{
    Command, MAX_CHARACTERS, MAX_NUMBER, Program, ProgramError, ProgramFault, count_bytes,
};
pub use run::{Event, Run, Verdict, run};

use crate::score::Stars;

/// The award for a working program: one star fewer for each byte over par.
pub fn stars(bytes: u32, par: u32) -> Stars {
    Stars::at_most(Stars::ALL.count().saturating_sub(bytes.saturating_sub(par)))
}

/// The lines of a text with their byte offsets, whether they end in LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    text.split(['\n', '\r']).filter_map(move |line| {
        let offset = start;
        start += line.len() + 1;
        let inside_crlf = text[..offset].ends_with('\r') && text[offset..].starts_with('\n');
        (!inside_crlf).then_some((offset, line))
    })
}

/// Names a character that has no place in a field or a program.
fn describe_stray(found: char) -> String {
    if found == crate::text::UNDECODED {
        "a byte does not decode; save the file as UTF-8".into()
    } else {
        format!("unexpected character {found:?}")
    }
}

#[cfg(test)]
mod tests;
