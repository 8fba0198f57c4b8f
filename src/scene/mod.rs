//! What a level looks like: a level and a position give placed pictures, with no engine. The game spawns them and
//! `draw` writes them. Lengths are in cells, rightwards and down from the board's top left corner.

mod art;
mod bounds;
mod ground;
mod placed;
mod plan;
mod railway;
mod route;
pub mod survey;
mod track;
mod trains;
mod vehicles;
pub mod yard;

pub use art::{Art, CELL_UNITS, shades};
pub use bounds::Bounds;
pub use ground::{EDGE_DEPTH, Sides, grounds, paving};
pub use placed::{INK, Placed, Scene, Shape, badge};
pub use plan::{MARGIN, TrackPlan};
pub use railway::railway;
pub use route::Route;
pub use track::{ghost_rails, laid_rails, planned_tracks, standing_track};
pub use trains::{LIVERIES, TrainRun, livery, signal, train_runs};
pub use vehicles::{footprint, paint, vehicle, vehicle_art, vehicles};
