//! What can be wrong with a program, and where.

use std::ops::Range;

use super::limits::{MAX_CHARACTERS, MAX_NUMBER};
use crate::text::{describe_stray, lines};

/// A fault and its byte offset in the source.
pub(super) type FaultAt = (ProgramFault, usize);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct ProgramError {
    pub fault: ProgramFault,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The bytes of the faulty character; empty at the end of the text.
    pub span: Range<usize>,
}

impl ProgramError {
    pub(super) fn new(fault: ProgramFault, source: &str, offset: usize) -> Self {
        let (before, rest) = source.split_at(offset);
        let (index, (_, line)) = lines(before).enumerate().last().unwrap_or_default();
        Self {
            fault,
            line: index + 1,
            column: line.chars().count() + 1,
            span: offset..offset + rest.chars().next().map_or(0, char::len_utf8),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgramFault {
    #[error("the program is longer than the limit of {MAX_CHARACTERS} characters")]
    TooLong,
    #[error("the program is empty")]
    Empty,
    #[error("the last line defines a procedure; add a line that says what to run")]
    NoMainLine,
    #[error("every line but the last defines a procedure, as in `a:ss` or `a(X,Y):XY`")]
    NotADefinition,
    #[error("{}{}", describe_stray(*.0), self.advice())]
    Unexpected(char),
    #[error("`{0}` is a command, so it cannot name a procedure")]
    ReservedName(char),
    #[error("the procedure `{0}` is defined twice")]
    DefinedTwice(char),
    #[error("a parameter is due here: one upper-case letter")]
    ParameterDue,
    #[error("the parameter `{0}` is listed twice")]
    RepeatedParameter(char),
    #[error("no procedure `{0}` is defined")]
    UnknownProcedure(char),
    #[error("this line has no parameter `{0}`{advice}", advice = self.advice())]
    UnknownParameter(char),
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("`{name}` takes {expected} argument{}, but is given {given}", if *.expected == 1 { "" } else { "s" })]
    ArgumentCount {
        name: char,
        expected: usize,
        given: usize,
    },
    #[error("a number must lie between -{MAX_NUMBER} and {MAX_NUMBER}")]
    NumberOutOfRange,
    #[error("a number or a parameter is due here")]
    TermDue,
    #[error("a number can stand only in an argument, with no commands beside it")]
    MisplacedNumber,
    #[error("the parameter `{0}` is used both as commands and as a number")]
    UsedBothWays(char),
    #[error("`{0}` takes a number here, not commands")]
    NumberDue(char),
    #[error("`{0}` takes commands here, not a number")]
    CommandsDue(char),
}

/// The slip of the keyboard that probably lies behind a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typo {
    CapitalCommand,
    OtherAlphabet,
}

impl ProgramFault {
    pub fn typo(&self) -> Option<Typo> {
        match *self {
            Self::UnknownParameter('S' | 'L' | 'R') => Some(Typo::CapitalCommand),
            Self::Unexpected(letter) if letter.is_alphabetic() && !letter.is_ascii() => {
                Some(Typo::OtherAlphabet)
            }
            _ => None,
        }
    }

    fn advice(&self) -> &'static str {
        match self.typo() {
            Some(Typo::CapitalCommand) => "; the commands are lower-case: `s`, `l` and `r`",
            Some(Typo::OtherAlphabet) => {
                "; H has only the letters a to z, so check the keyboard's layout"
            }
            None => "",
        }
    }
}
