//! What a level looks like: a level and a position give placed pictures, with no engine. The game spawns them and
//! `draw` writes them. Lengths are in cells, rightwards and down from the board's top left corner.

mod art;
mod bounds;
mod ground;
mod land;
mod livery;
pub mod pace;
mod placed;
mod plan;
pub mod postcard;
mod railway;
mod route;
mod samples;
pub mod survey;
#[cfg(test)]
mod tests;
mod track;
mod trains;
mod vehicles;
mod ways;
pub mod yard;

pub use art::{Art, CELL_UNITS};
pub use bounds::Bounds;
pub use ground::{EDGE_DEPTH, grounds, railway_ground};
pub use land::{Setting, land, stop_of, waters};
pub use livery::{LIVERIES, livery};
pub use placed::{INK, Placed, Scene, Shape, badge};
pub use plan::TrackPlan;
pub use railway::railway;
pub use route::Route;
pub use samples::samples;
pub use track::{ghost_rails, laid_rails, standing_track};
pub use trains::{TrainRun, signals, still_trains, train_runs};
pub use vehicles::{footprint, paint, vehicle, vehicle_art, vehicles};
pub use ways::{mark_slot, room_for_trains, train_bounds, ways};
