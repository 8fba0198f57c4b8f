//! `via-libre generate`, as its users call it.
