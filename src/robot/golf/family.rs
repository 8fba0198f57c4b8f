//! The kinds of program that are searched exhaustively.

use std::fmt;

/// A kind of program, by the parameters that it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Plain,
    OneParameter,
    SeveralParameters,
    Numbers,
}

impl Family {
    pub const ALL: [Self; 4] = [
        Self::Plain,
        Self::OneParameter,
        Self::SeveralParameters,
        Self::Numbers,
    ];
}

impl fmt::Display for Family {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Plain => "without parameters",
            Self::OneParameter => "with one command parameter",
            Self::SeveralParameters => "with several command parameters (up to 3 a procedure)",
            Self::Numbers => {
                "with numbers (passed on as N, N-1, N-2 or N+1; up to 3 parameters a procedure)"
            }
        })
    }
}
