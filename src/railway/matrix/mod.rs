//! The text matrix, as people type and save it.
