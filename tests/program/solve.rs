//! `via-libre solve`, as its users call it.
