//! A whole railway level, with nothing in motion.

use super::ground::railway_ground;
use super::placed::Scene;
use super::plan::TrackPlan;
use super::track::standing_track;
use super::trains::{signals, still_trains, train_runs};
use super::vehicles::vehicles;
use crate::pack::Country;
use crate::railway::{Board, Column};

pub fn railway(board: &Board, plan: &TrackPlan, country: &Country) -> Scene {
    let pieces = vehicles(board, board, country)
        .into_iter()
        .map(|(_, piece)| piece);
    let mut scene = Scene::new(
        plan.shown(),
        railway_ground(board, country),
        pieces.collect(),
    );
    scene.track = standing_track(board, plan, country);
    scene.trains = still_trains(board, board.departed());
    if !board.has_trains() {
        scene.trains = signals(board, plan, Column(0), false);
        for run in train_runs(board, plan, Column(0)) {
            scene.trains.extend(run.cars(0.0));
        }
    }
    scene
}
