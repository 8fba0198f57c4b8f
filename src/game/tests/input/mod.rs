//! Keys, the mouse and fingers.

mod holding;
mod keys;
mod pointer;
mod touch;
