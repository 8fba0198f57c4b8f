//! H programs: read, checked and laid out flat, so that nothing that walks them needs to recurse.

mod error;
mod kinds;
mod parser;
mod tokens;

pub use error::{ProgramError, ProgramFault};

/// The longest program that is read.
pub const MAX_CHARACTERS: usize = 10_000;
/// Numbers, written or computed, lie between this and its negative.
pub const MAX_NUMBER: i32 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step,
    Left,
    Right,
}

impl Command {
    pub const ALL: [Self; 3] = [Self::Step, Self::Left, Self::Right];

    pub fn letter(self) -> char {
        ['s', 'l', 'r'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.letter() == letter)
    }
}

/// A program whose every call is to a defined procedure, with the right number and kinds of arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub(super) code: Vec<Instruction>,
    pub(super) calls: Vec<Call>,
    /// Where each procedure starts in `code`, and last of all the main line.
    pub(super) starts: Vec<usize>,
    bytes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instruction {
    /// With its byte offset in the source.
    Command(Command, usize),
    Parameter(usize),
    /// An index into `calls`.
    Call(usize),
    /// Closes a line or an argument.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Call {
    pub procedure: usize,
    pub arguments: Vec<Argument>,
    /// The instruction after the call, past the code of its arguments.
    pub next: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    /// Where they start in `code`.
    Commands(usize),
    Number(Sum),
}

/// A sum with its like terms collected, so that a long one costs no more to evaluate than a short one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sum {
    pub constant: i32,
    /// A parameter, and how many times it is added.
    pub terms: Vec<(usize, i32)>,
}

impl Sum {
    fn add(&mut self, parameter: usize, times: i32) {
        match self.terms.iter_mut().find(|term| term.0 == parameter) {
            Some(term) => term.1 += times,
            None => self.terms.push((parameter, times)),
        }
    }
}

impl Program {
    pub fn parse(source: &str) -> Result<Self, ProgramError> {
        parser::parse(source).map_err(|(fault, offset)| ProgramError::new(fault, source, offset))
    }

    pub fn bytes(&self) -> u32 {
        self.bytes
    }
}

/// One for each letter and each whole number. The text need not be a finished program.
pub fn count_bytes(source: &str) -> u32 {
    let counted = tokens::split(source, 0).filter(|token| token.symbol.is_counted());
    counted.count() as u32
}
