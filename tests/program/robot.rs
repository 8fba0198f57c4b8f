//! `via-libre robot`, as its users call it.
