//! Nothing of the player's is lost, and nothing that the game says of it is untrue.

mod attempts;
mod boards;
mod days;
mod leaving;
mod map;

use crate::pack::{Pack, SHIPPED};

/// Won by [`WIN`]. `fields` has any others, each with its comma.
fn level(id: &str, fields: &str) -> String {
    format!(r#"Railway(id: "{id}", {fields} rows: ["1..", ".11", ".1."]),"#)
}
const WIN: &str = "Space Right";

fn countries() -> Vec<Pack> {
    let read = |file: &include_dir::File| Pack::parse("", file.contents()).unwrap();
    SHIPPED.files().take(10).map(read).collect()
}
