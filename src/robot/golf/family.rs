//! The kinds of program that are searched exhaustively.

use std::fmt;

/// A kind of program, by the parameters that it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Plain,
    OneParameter,
    SeveralParameters,
    Numbers,
    /// One procedure with this many command parameters, which ends by calling itself and makes no other call.
    /// Most short programs that wander have this form, and there are few enough of them to run each for long.
    Wandering(u8),
}

impl Family {
    pub const ALL: [Self; 6] = [
        Self::Plain,
        Self::OneParameter,
        Self::SeveralParameters,
        Self::Numbers,
        Self::Wandering(1),
        Self::Wandering(2),
    ];

    pub fn includes(self, other: Self) -> bool {
        other == self
            || (self, other) == (Self::OneParameter, Self::Wandering(1))
            || (self, other) == (Self::SeveralParameters, Self::Wandering(2))
    }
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
            Self::Wandering(1) => "of the form a(X):…a(…)",
            Self::Wandering(_) => "of the form a(X,Y):…a(…,…)",
        })
    }
}
