//! Boards as text: a pack's rows, a typed matrix, and a code for a chat.

mod code;
pub mod matrix;
mod notation;

pub use code::CodeError;
