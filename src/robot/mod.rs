//! The robot puzzle.
