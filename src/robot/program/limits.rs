//! How large a program and its numbers may be.

/// The longest program that is read.
pub const MAX_CHARACTERS: usize = 10_000;
/// Numbers, written or computed, lie between this and its negative.
pub const MAX_NUMBER: i32 = 255;
