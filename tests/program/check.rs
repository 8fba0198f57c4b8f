//! `via-libre check`, as its users call it.
