//! Vía Libre, a puzzle game about clearing the way for a railway.
//!
//! The stable interface is the `via-libre` program, its commands and its file formats. The library offers
//! only [`run`].

// Some rules are used by the game alone, and some by the commands alone, which a browser lacks.
#![cfg_attr(
    any(not(feature = "game"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

#[cfg(test)]
mod allocations;
mod assets;
#[cfg(not(target_family = "wasm"))]
mod assist;
mod attempt;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod draw;
mod explain;
mod files;
#[cfg(feature = "game")]
mod game;
mod journey;
mod language;
mod link;
#[cfg(not(target_family = "wasm"))]
mod lsp;
mod opening;
mod pack;
mod railway;
mod report;
mod robot;
mod save;
mod scene;
mod score;
#[cfg(test)]
mod seeded;
mod slide;
mod sounds;
mod text;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;

/// The private modules, for the benchmarks. Nothing here is stable.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    open!(
        attempt, lsp, pack, railway, report, robot, save, score, slide
    );
}
