//! Boards as short codes to paste into a chat. The format is released: a change needs a new version.
//!
//! docs/generator.md lays out the bits.

mod bits;
mod spelling;
#[cfg(test)]
mod tests;

pub use spelling::CodeError;
