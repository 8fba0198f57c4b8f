//! Railway boards and junctions in a pack.

mod fields;
mod level;
mod messages;
mod remarks;

pub use fields::{fields, read_junction, read_railway};
pub use level::RailwayLevel;
pub use messages::board_message;
pub use remarks::{obstacles, remarks};
