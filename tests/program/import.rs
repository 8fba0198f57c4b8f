//! `via-libre import`, as its users call it.
