//! The game: the only code that names Bevy. Each folder imports only those above it in docs/architecture.md.

// A system's parameters are its dependencies, and its queries are types.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod app;
mod art;
#[cfg(target_family = "wasm")]
mod browser;
mod core;
mod data;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod display;
mod editor;
mod errands;
mod input;
mod level;
mod platform;
mod puzzles;
mod screens;
mod speakers;
#[cfg(test)]
mod tests;
mod ui;
mod whereabouts;
mod world;

#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
