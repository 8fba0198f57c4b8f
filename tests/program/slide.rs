//! `via-libre slide`, as its users call it.
