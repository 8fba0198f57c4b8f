//! Tests of the real program. They share one binary, since each would link the engine.

mod calls;
mod check;
mod draw;
mod explain;
mod field;
mod generate;
mod ideas;
mod import;
mod imports;
mod junctions;
mod landscapes;
mod lsp;
#[cfg(all(feature = "game", target_os = "linux"))]
mod play;
mod report;
mod robot;
#[cfg(all(feature = "game", target_os = "linux"))]
mod screen;
mod share;
mod slide;
mod solve;
mod stations;
mod structure;

use std::path::{Path, PathBuf};

/// The program, with its cached tables kept apart from the player's.
fn via_libre() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_via-libre"));
    command.env("VIA_LIBRE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// A file of the project, such as `tests/cases/typed/clean.txt`.
fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
