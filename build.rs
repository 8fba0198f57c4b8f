//! `include_dir` cannot tell Cargo which folders it read.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
