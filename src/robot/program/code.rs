//! A program as the interpreter takes it.

use super::command::Command;

/// A program whose every call is to a defined procedure, with the right number and kinds of arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub code: Vec<Instruction>,
    pub calls: Vec<Call>,
    /// Where each procedure starts in `code`, and last of all the main line.
    pub starts: Vec<usize>,
    pub(super) bytes: u32,
}

impl Program {
    pub fn bytes(&self) -> u32 {
        self.bytes
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// With its byte offset in the source.
    Command(Command, usize),
    Parameter(usize),
    /// An index into `calls`.
    Call(usize),
    /// Closes a line or an argument.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub procedure: usize,
    pub arguments: Vec<Argument>,
    /// The instruction after the call, past the code of its arguments.
    pub next: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Where they start in `code`.
    Commands(usize),
    Number(Sum),
}

/// A sum with its like terms collected, so that a long one costs no more to evaluate than a short one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    pub constant: i32,
    /// A parameter, and how many times it is added.
    pub terms: Vec<(usize, i32)>,
}

impl Sum {
    pub(super) fn add(&mut self, parameter: usize, times: i32) {
        match self.terms.iter_mut().find(|term| term.0 == parameter) {
            Some(term) => term.1 += times,
            None => self.terms.push((parameter, times)),
        }
    }
}
