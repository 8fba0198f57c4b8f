//! H programs: read, checked and laid out flat, so that nothing that walks them needs to recurse.

mod code;
mod command;
mod error;
mod kinds;
mod limits;
mod parser;
mod tokens;

pub use code::Program;
pub(super) use code::{Argument, Instruction, Sum};
pub use command::Command;
pub use error::{ProgramError, ProgramFault, Typo};
pub use limits::{MAX_CHARACTERS, MAX_NUMBER};
pub use tokens::count_bytes;
