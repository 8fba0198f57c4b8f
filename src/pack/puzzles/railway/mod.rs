//! Railway boards, junctions and stations in a pack.

mod fields;
mod level;
mod messages;
mod remarks;
mod station;

pub use fields::{fields, read_junction, read_railway};
pub use level::{RailwayLevel, Solved};
pub use messages::board_message;
pub use remarks::{obstacles, remarks};
pub use station::{TRAIN_FIELDS, read_station};
