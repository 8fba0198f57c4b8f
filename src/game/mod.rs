//! The game: the only code that names Bevy. Each folder imports only those above it in docs/architecture.md.

// A system's parameters are its dependencies, and its queries are types.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod app;
mod art;
mod core;
mod data;
mod desktop;
mod editor;
mod input;
mod level;
mod platform;
mod puzzles;
mod screens;
#[cfg(test)]
mod tests;
mod ui;
mod world;

pub use desktop::run;
