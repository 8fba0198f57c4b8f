//! Handing a pack on, and keeping one that was handed over.

mod bundle;
mod keeping;
#[cfg(test)]
mod tests;

pub use bundle::{Bundle, LINK_LENGTH, MAX_LINK_LENGTH};
