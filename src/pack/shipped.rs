//! The packs that are built into the program.

pub static SHIPPED: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/levels");
